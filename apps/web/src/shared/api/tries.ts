import { v4 as randomId, v5 as uuidFrom } from 'uuid';
import { z } from 'zod';
import { HOUR_MS, Refusal } from '#kernel';
import { readStored } from '../storage';

const PREFIX = 'wardlight.try ';
/** The same words much later, such as tomorrow's review, are a new entry. */
const KEPT_FOR_MS = HOUR_MS;
/** The second press of a double click may come after the answer to the first. */
const DOUBLE_CLICK_MS = 500;

const keptTry = z.object({ key: z.string(), untilMs: z.number() });

function keyOf(place: string): string | undefined {
  const kept = readStored(sessionStorage, PREFIX + place, keptTry);
  return kept && kept.untilMs > Date.now() ? kept.key : undefined;
}

const keep = (place: string, key: string, forMs: number) =>
  sessionStorage.setItem(PREFIX + place, JSON.stringify({ key, untilMs: Date.now() + forMs }));

export const isTrying = (place: string) => keyOf(place) !== undefined;
export const forgetTry = (place: string) => sessionStorage.removeItem(PREFIX + place);

/** A lost answer, or a fault in the server, may come after the change was recorded. */
export const mayHavePassed = (error: unknown) => !(error instanceof Refusal) || error.status >= 500;

type Sender<Output> = (idempotencyKey: string) => Promise<Output>;

const savedAfterAll = () =>
  new Refusal(
    'SAVED_AFTER_ALL',
    'An earlier try was saved after all, without what you have changed since. Check it first: sending this again saves it as well.',
    409,
  );

/**
 * A try that got no answer may have been recorded. Its key stays in the tab, so that after a reload or an edit the
 * server still knows it, and does not record it a second time.
 */
export async function sendFrom<Output>(place: string, sendWith: Sender<Output>, thenKeptMs = 0): Promise<Output> {
  const earlier = keyOf(place);
  const key = earlier ?? randomId();
  keep(place, key, KEPT_FOR_MS);
  try {
    const output = await sendWith(key);
    keep(place, key, thenKeptMs);
    return output;
  } catch (error) {
    if (mayHavePassed(error)) throw error;
    const wasSaved = error instanceof Refusal && error.code === 'IDEMPOTENCY_KEY_REUSED';
    if (wasSaved || !earlier) forgetTry(place);
    throw wasSaved ? savedAfterAll() : error;
  }
}

const digest = (value: unknown) => uuidFrom(JSON.stringify(value), uuidFrom.URL);

/**
 * For a command that has no draft: the same request is the same try, until the user does something else to that record.
 * Claim, release and claim are three commands, even if the first answer was lost.
 */
export async function sendOnce<Output>(path: string, input: object, file: Blob | undefined, sendWith: Sender<Output>) {
  const ids = Object.entries(input).flatMap(([name, value]: [string, unknown]) =>
    /^id$|I[dD]$/.test(name) ? [value] : [],
  );
  const record = digest(file ? [path, 'file'] : ids.sort());
  const named = file instanceof File && [file.name, file.lastModified];
  const place = `${record} ${digest([path, input, file?.size, named])}`;
  const output = await sendFrom(place, sendWith, file ? 0 : DOUBLE_CLICK_MS);
  for (const name of Object.keys(sessionStorage).filter((each) => each.startsWith(PREFIX))) {
    const other = name.slice(PREFIX.length);
    if (!isTrying(other) || (!file && other !== place && other.startsWith(record))) forgetTry(other);
  }
  return output;
}
