import { statusKey, type StatusMeaning, type StatusSubject } from '#health-services/contract';
import { NONE_KNOWN } from '../uploads/cells.js';
import { statusReader } from '../uploads/statuses.js';
import type { FeedConventions } from './message.js';

// The plain words that senders put where a standard has codes.

const readers = new WeakMap<FeedConventions, Map<StatusSubject, (words: string) => unknown>>();

/** As an upload would read them. A standard's own codes are looked for first, since a file may use a letter otherwise. */
export function meaningOf<Subject extends StatusSubject>(
  subject: Subject,
  words: string | null,
  conventions: FeedConventions,
) {
  const known = readers.get(conventions) ?? new Map<StatusSubject, (words: string) => unknown>();
  const read = known.get(subject) ?? statusReader(subject, conventions.statusWords);
  readers.set(conventions, known.set(subject, read));
  return (words ? read(words) : undefined) as StatusMeaning<Subject> | undefined;
}

/** In a feed an order on hold is off the lists until it is released, unless the service says otherwise. */
export function orderMeaningOf(words: string | null, conventions: FeedConventions) {
  const isOwn = conventions.statusWords?.some(
    ({ of, word }) => of === 'order' && statusKey(word) === statusKey(words ?? ''),
  );
  const isHeld = /^((with)?held|(on.|mar )?hold|suspended|paused)$/i.test(words ?? '');
  return isHeld && !isOwn ? 'ended' : meaningOf('order', words, conventions);
}

/** Whether words in an allergen's place say that there is none, or say nothing about drugs. */
export function allergenKind(words: string): 'none' | 'silent' | 'allergen' {
  if (NONE_KNOWN.test(words) || /^(no|nil) known (active|medication|medicine) allerg(y|ies)$/i.test(words))
    return 'none';
  const isSilent =
    /^((no|nil) known \w+ allerg(y|ies)|unknown|not (on file|known|recorded|assessed|asked)|unable to (assess|obtain)|no allergy information( available)?)$/i;
  return isSilent.test(words) ? 'silent' : 'allergen';
}
