import type { DrugMatcher } from '#formulary/domain';
import { daysBefore, type Instant } from '#kernel';
import type { Result, WholeChart } from '#patients/contract';
import { endOf, isActive } from './orders.js';

/** Our own convention, set long because failing kidneys take days to clear one dose. */
const RECENT_DAYS = 7;
const BY_VEIN = /\b(iv\b|intraven|infus|inject)/i;

/**
 * Why this patient may have vancomycin, or another `drug` that is dosed by levels, in their blood already, or null. It completes "The chart shows …". A dose or a
 * level counts even where too little of it is known to fit a model.
 */
export function recentVancomycin(
  { orders, administrations, results }: Pick<WholeChart, 'orders' | 'administrations' | 'results'>,
  matcher: DrugMatcher,
  { now, timeZone }: { now: Instant; timeZone: string },
  drug = 'vancomycin',
): string | null {
  // For a drug or a test that nobody has matched yet.
  const likeItsName = new RegExp(`\\b${drug.slice(0, 4)}`, 'i');
  const named = `${drug.startsWith('a') ? 'an' : 'a'} ${drug}`;
  function reachesTheBlood(item: { drugText: string; route: string | null }): boolean {
    const { therapy, needsReview, route } = matcher.match(item.drugText, item.route);
    const isOfDrug = therapy.some(({ name }) => name === drug) || (needsReview && likeItsName.test(item.drugText));
    // By mouth or rectum it is not absorbed.
    const isLocal = (route === 'po' || route === 'PR') && !BY_VEIN.test(item.drugText);
    return isOfDrug && !isLocal;
  }
  const isLevel = ({ test, name }: Result) => test === drug || (test === null && likeItsName.test(name));
  const since = daysBefore(now, RECENT_DAYS);
  // A day with no time may mean its very end.
  const isRecent = ({ at, hasTime }: { at: Instant; hasTime: boolean }) => (hasTime ? at : daysBefore(at, -1)) >= since;
  const ordered = orders.filter(reachesTheBlood);
  const lately = `in the last ${RECENT_DAYS} days`;

  if (ordered.some((order) => isActive(order, now, timeZone))) return `an active ${drug} order`;
  if (results.some((result) => isLevel(result) && isRecent(result.taken))) return `${named} level ${lately}`;
  if (administrations.some((dose) => isRecent(dose.given) && reachesTheBlood(dose))) return `${named} dose ${lately}`;
  // Many hospitals send orders and no doses.
  const hasJustEnded = ordered.some((order) => (endOf(order, timeZone) ?? '') >= since);
  return hasJustEnded ? `${named} order that ended ${lately}` : null;
}
