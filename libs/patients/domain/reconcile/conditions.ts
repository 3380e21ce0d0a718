import { keyOf } from '#formulary/domain';
import { daysBefore, type Instant } from '#kernel';
import type { Stay, ValueOf } from '#patients/contract';
import { conditionsIn } from '../conditions.js';
import { isTold, newestFirst, type Said } from './said.js';

const LONGEST_PREGNANCY_DAYS = 42 * 7;

function hasLapsed(words: string, saidAt: Instant, stays: readonly Stay[], now: Instant): boolean {
  const names = conditionsIn(words);
  if (names.includes('pregnancy')) return saidAt < daysBefore(now, LONGEST_PREGNANCY_DAYS);
  const isPassing = names.length > 0 && !names.includes('haemodialysis') && !names.includes('peritonealDialysis');
  const hasLeft = stays.some(({ discharged, isLeaving }) => discharged && !isLeaving && discharged.at > saidAt);
  return isPassing && hasLeft;
}

/**
 * A condition goes when its own source takes it back, or a person removes it. Neutropenia and haemofiltration also end
 * with their stay, and a pregnancy 42 weeks after it was last reported.
 */
export function reconcileConditions(
  said: readonly Said<ValueOf<'ConditionsReported'>>[],
  stays: readonly Stay[],
  now: Instant,
): string[] {
  const known = new Map<string, string>();
  for (const { value, source } of said.filter(isTold).sort((a, b) => newestFirst(b, a))) {
    for (const words of value.conditions) {
      if (value.ruledOut) known.delete(keyOf(words));
      else if (!hasLapsed(words, source.time, stays, now)) known.set(keyOf(words), words);
    }
  }
  return [...known.values()];
}
