import { v4 as randomId } from 'uuid';
import { z } from 'zod';
import { HOUR_MS, Refusal } from '#kernel';
import { readStored } from '../storage';

const KEPT_FOR_MS = HOUR_MS;

const keptTry = z.object({ key: z.string(), atMs: z.number() });
const placeOf = (draftKey: string) => `${draftKey} try`;
const lastTry = (draftKey: string) => readStored(sessionStorage, placeOf(draftKey), keptTry);
const forget = (draftKey: string) => sessionStorage.removeItem(placeOf(draftKey));

/** For a form that is opened again. The same words much later, such as tomorrow's review, are a new entry. */
export function forgetOldTry(draftKey: string): void {
  if (Date.now() - (lastTry(draftKey)?.atMs ?? 0) > KEPT_FOR_MS) forget(draftKey);
}

const savedAfterAll = () =>
  new Refusal(
    'SAVED_AFTER_ALL',
    'An earlier try was saved after all, without what you have changed since. Check it first: sending this again saves it as well.',
    409,
  );

/**
 * A try that got no answer may have been recorded. Its key stays in the tab, so that after a reload or an edit the
 * server still knows the draft, and does not record it a second time.
 */
export async function sendDraft<Output>(draftKey: string, sendWith: (key: string) => Promise<Output>): Promise<Output> {
  const earlier = lastTry(draftKey);
  const key = earlier?.key ?? randomId();
  sessionStorage.setItem(placeOf(draftKey), JSON.stringify({ key, atMs: Date.now() }));
  try {
    const output = await sendWith(key);
    forget(draftKey);
    return output;
  } catch (error) {
    if (!(error instanceof Refusal) || error.status >= 500) throw error;
    const wasSaved = error.code === 'IDEMPOTENCY_KEY_REUSED';
    if (wasSaved || !earlier) forget(draftKey);
    throw wasSaved ? savedAfterAll() : error;
  }
}
