import { isA } from '#formulary/domain';
import { dayOf, daysBetween, addToDay } from '#kernel';
import { endOf } from '#patients/domain';
import { activityOf, fails, isProphylaxis, syndromesOf } from './infections.js';
import { AUREUS, isInBlood, isSterile, type Growth } from './isolates.js';
import type { ClinicalState } from './clinical-state.js';

// The shortest usual courses, in days. They are model-written and unverified.
const [SLOW_DAYS, BONE_OR_HEART_DAYS, LONG_DAYS, MENINGITIS_DAYS] = [60, 28, 14, 10];

/** The antimicrobial orders that ran at any time after a growth's culture was taken. */
const linesAfter = ({ culture }: Growth, { lines, moment }: ClinicalState) =>
  lines.filter(
    ({ drug, order }) =>
      drug.drugClass === 'antimicrobial' && (endOf(order, moment.timeZone) ?? moment.now) >= culture.collected.at,
  );

export const hasHadAntimicrobials = (growth: Growth, clinical: ClinicalState) =>
  linesAfter(growth, clinical).length > 0;

/** How long a growth must be treated, where that is longer than for most. */
export function longCourseFor(growth: Growth, clinical: ClinicalState): number | null {
  if (!isSterile(growth)) return null;
  if (isA(growth.organism, 'Acid-fast bacilli', 'Mycobacterium', 'Nocardia')) return SLOW_DAYS;
  const named = isInBlood(growth)
    ? linesAfter(growth, clinical).flatMap((line) => syndromesOf({ drug: line.drug, active: [line] }, clinical))
    : [];
  const sites = [growth.site, ...named.map(({ bodySite }) => bodySite)];
  if (sites.includes('bone') || sites.includes('heart')) return BONE_OR_HEART_DAYS;
  if (isA(growth.organism, ...AUREUS, 'Fungi', 'Listeria')) return LONG_DAYS;
  return sites.includes('brain') && !isA(growth.organism, 'Neisseria', 'Haemophilus') ? MENINGITIS_DAYS : null;
}

/** The calendar days since its culture on which a drug that may treat it was charted, other than as prophylaxis. */
export function daysTreated(growth: Growth, clinical: ClinicalState): number {
  const { now, timeZone } = clinical.moment;
  const from = growth.culture.collected.at;
  const days = linesAfter(growth, clinical).flatMap((line) => {
    const given = { drug: line.drug, active: [line] };
    if (isProphylaxis(given, clinical) || fails(activityOf(given, growth, clinical))) return [];
    const [start, end] = [line.order.start?.at ?? from, endOf(line.order, timeZone) ?? now];
    const [first, last] = [dayOf(start > from ? start : from, timeZone), dayOf(end < now ? end : now, timeZone)];
    return Array.from({ length: daysBetween(first, last) + 1 }, (_, day) => addToDay(first, { days: day }));
  });
  return new Set(days).size;
}
