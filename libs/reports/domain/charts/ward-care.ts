import { DAY_MS, HOUR_MS } from '#kernel';
import type { CountedChart } from './setting.js';
import type { Spell } from './stays.js';

/** How soon a stay had the care that every admission should get. A discharge with no time lasts all its day. */
export function wardCareIn({ startMs, endMs, endsOnADate }: Spell, { wardCare = [] }: CountedChart) {
  function hoursUntil(kind: (typeof wardCare)[number]['kind']): number | null {
    const during = wardCare
      .flatMap((care) => (care.kind === kind ? Date.parse(care.at) : []))
      .filter((atMs) => atMs >= startMs && atMs <= endMs + (endsOnADate ? DAY_MS : 0));
    return during.length > 0 ? (Math.min(...during) - startMs) / HOUR_MS : null;
  }
  return {
    hoursToVteAssessment: hoursUntil('vteAssessment'),
    hoursToReconciliation: hoursUntil('reconciliation'),
    hasProfile: hoursUntil('profile') !== null,
  };
}
