import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

/** True while the page is being printed, when a list must draw all of its rows. */
export function usePrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setIsPrinting(true)), listening);
    addEventListener('afterprint', () => setIsPrinting(false), listening);
    return () => listening.abort();
  }, []);
  return isPrinting;
}
