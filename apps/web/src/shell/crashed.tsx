import { useEffect, useState } from 'react';
import { Failed } from '../shared/states';

const ASK_EVERY_MS = 2000;
const ANSWER_WITHIN_MS = 5000;

const isServing = () =>
  fetch('/health/live', { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );

/** A screen's code is fetched when it is first opened. If the server was away then, only a reload fetches it again. */
export function Crashed() {
  const [misses, setMisses] = useState(0);
  useEffect(() => {
    async function ask() {
      if (!(await isServing())) setMisses(misses + 1);
      else if (misses > 0) location.reload();
    }
    const timer = setTimeout(() => void ask(), misses > 0 ? ASK_EVERY_MS : 0);
    return () => clearTimeout(timer);
  }, [misses]);

  const cause =
    misses > 0
      ? 'Wardlight did not answer. This page will load by itself once it is back.'
      : 'The page stopped working, or Wardlight was updated.';
  const error = new Error(`${cause} Half-filled forms are kept. In sepsis, do not delay the first dose.`);
  // With no server and no offline copy, a reload would leave the user on the browser's or the proxy's error page.
  const canReload = misses === 0 || ('serviceWorker' in navigator && navigator.serviceWorker.controller !== null);
  return (
    <main>
      <title>Wardlight</title>
      <Failed error={error} retry={canReload ? () => location.reload() : undefined} />
    </main>
  );
}
