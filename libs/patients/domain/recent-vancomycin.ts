import type { DrugMatcher } from '#formulary/domain';
import { daysBefore, type Instant } from '#kernel';
import type { Result, WholeChart } from '#patients/contract';
import { endOf, isActive } from './orders.js';

/** Our own convention, set long because failing kidneys take days to clear one dose. */
const RECENT_DAYS = 7;
/** For a drug or a test that nobody has matched yet. */
const LIKE_ITS_NAME = /\bvanc/i;
const BY_VEIN = /\b(iv\b|intraven|infus|inject)/i;

/**
 * Why this patient may have vancomycin in their blood already, or null. It completes "The chart shows …". A dose or a
 * level counts even where too little of it is known to fit a model.
 */
export function recentVancomycin(
  { orders, administrations, results }: Pick<WholeChart, 'orders' | 'administrations' | 'results'>,
  matcher: DrugMatcher,
  { now, timeZone }: { now: Instant; timeZone: string },
): string | null {
  function reachesTheBlood(item: { drugText: string; route: string | null }): boolean {
    const { therapy, needsReview, route } = matcher.match(item.drugText, item.route);
    const isVancomycin =
      therapy.some(({ name }) => name === 'vancomycin') || (needsReview && LIKE_ITS_NAME.test(item.drugText));
    // By mouth or rectum it is not absorbed.
    const isLocal = (route === 'po' || route === 'PR') && !BY_VEIN.test(item.drugText);
    return isVancomycin && !isLocal;
  }
  const isLevel = ({ test, name }: Result) => test === 'vancomycin' || (test === null && LIKE_ITS_NAME.test(name));
  const since = daysBefore(now, RECENT_DAYS);
  // A day with no time may mean its very end.
  const isRecent = ({ at, hasTime }: { at: Instant; hasTime: boolean }) => (hasTime ? at : daysBefore(at, -1)) >= since;
  const ordered = orders.filter(reachesTheBlood);
  const lately = `in the last ${RECENT_DAYS} days`;

  if (ordered.some((order) => isActive(order, now, timeZone))) return 'an active vancomycin order';
  if (results.some((result) => isLevel(result) && isRecent(result.taken))) return `a vancomycin level ${lately}`;
  if (administrations.some((dose) => isRecent(dose.given) && reachesTheBlood(dose)))
    return `a vancomycin dose ${lately}`;
  // Many hospitals send orders and no doses.
  const hasJustEnded = ordered.some((order) => (endOf(order, timeZone) ?? '') >= since);
  return hasJustEnded ? `a vancomycin order that ended ${lately}` : null;
}
