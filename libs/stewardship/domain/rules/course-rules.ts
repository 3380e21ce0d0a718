import { plural, HOUR_MS, instantAt } from '#kernel';
import { isRepeated, type Therapy } from '../clinical-state/courses.js';
import { type ClinicalState } from '../clinical-state/clinical-state.js';
import { found, lacksStart, rule } from './rule.js';

const SURGICAL_PROPHYLAXIS = /(surg|\b(peri|pre|post).?op|procedur).*(prophyl|\bppx\b)|prophyl.*(surg|operat)/i;

export const courses = (clinical: ClinicalState) => clinical.of('antimicrobial').filter(isRepeated);
const isFor = ({ active }: Therapy, pattern: RegExp) =>
  active.some(({ order }) => pattern.test(order.indication ?? ''));
export const isIntravenous = ({ active }: Therapy) => active.some(({ route }) => route === 'iv');

/** The courses that the team reviews. */
export const reviewable = (clinical: ClinicalState) =>
  courses(clinical).filter((each) => each.drug.watched || isIntravenous(each));

export const reviewDue = rule({
  id: 'reviewDue',
  title: 'Review due',
  weight: 35,
  reason: 'other',
  hintID: 3,
  concern: 'other',
  thresholds: { hours: [48, 'Hours from the start'], earliest: [24, 'A review counts from this hour'] },
  check: (clinical, { hours, earliest }) =>
    reviewable(clinical).flatMap((therapy) => {
      const { start, drug } = therapy;
      const { review } = clinical.chart;
      if (review?.nextDueAt && review.nextDueAt <= clinical.moment.now) {
        return found(`the next review of ${drug.name} was due on ${clinical.on({ at: review.nextDueAt })}`, therapy);
      }
      if (!start) return review ? [] : lacksStart(therapy);
      const countsFrom = instantAt(Date.parse(start.at) + earliest * HOUR_MS);
      if (clinical.hoursSince(start) < hours || (review && review.at >= countsFrom)) return [];
      return found(`${drug.name} began on ${clinical.on(start)} and has had no ${hours}-hour review`, therapy);
    }),
});

export const COURSE_RULES = [
  reviewDue,
  rule({
    id: 'surgicalProphylaxis',
    title: 'Prolonged prophylaxis',
    weight: 45,
    reason: 'cease',
    hintID: 16,
    concern: 'unneeded',
    thresholds: { hours: [24, 'Hours of prophylaxis'] },
    check: (clinical, { hours }) =>
      courses(clinical)
        .filter((therapy) => isFor(therapy, SURGICAL_PROPHYLAXIS))
        .flatMap((therapy) => {
          const { drug, start } = therapy;
          if (!start) return lacksStart(therapy);
          if (clinical.hoursSince(start) <= hours) return [];
          return found(
            `${drug.name} for surgical prophylaxis began on ${clinical.on(start)}, over ${plural(hours, 'hour')} ago`,
            therapy,
          );
        }),
  }),
  rule({
    id: 'noIndication',
    title: 'No indication',
    weight: 15,
    reason: 'clarifyIndication',
    hintID: 17,
    thresholds: {},
    concern: 'other',
    check: (clinical) =>
      clinical.of('antimicrobial').flatMap((therapy) => {
        const { name } = therapy.drug;
        const isApproved = clinical.chart.approvals?.some(({ drugs }) => drugs.some(({ drug }) => drug === name));
        const isGiven = isFor(therapy, /^(?!\s*(n\/?a|nil|none|unknown|not (known|stated|recorded))\s*$).*\p{L}/iu);
        return isApproved || isGiven ? [] : found(`no indication is recorded for ${name}`, therapy);
      }),
  }),
  // A misspelt or unlisted antimicrobial is never matched by guesswork, but must not hide its patient either.
];

/** False for a planned switch, where one is ordered to stop before the next starts. */
export function overlap(therapies: readonly Therapy[]): boolean {
  const precedes = (first: Therapy, next: Therapy) =>
    first.active.every(
      ({ order: { stop } }) => stop && next.active.every(({ order: { start } }) => start && stop.at <= start.at),
    );
  return therapies.some((a) => therapies.some((b) => a !== b && !precedes(a, b) && !precedes(b, a)));
}
