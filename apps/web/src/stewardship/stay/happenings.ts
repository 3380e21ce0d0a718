import { TESTS, formatUnit, type ClinicalTime } from '#patients/contract';
import type { StayTimeline } from '#stewardship/contract';
import { formatValues } from '../course';

export const MARK_LANES = { growth: 'Cultures', culture: 'Cultures', approval: 'Team', intervention: 'Team' };

/** Everything that the timeline draws, in words and newest first: its table, and what it says under the pointer. */
export function happeningsIn({
  courses,
  series,
  marks,
  from,
  to: now,
}: StayTimeline): (ClinicalTime & { lane: string; text: string })[] {
  return [
    ...courses.flatMap(({ drug: lane, orders, given, missed }) => [
      ...orders.flatMap(({ from: start, to, directions }) => [
        {
          lane,
          at: start ?? from,
          hasTime: start !== null,
          text: `${!start ? 'Start not recorded' : start > now ? 'Due to start' : 'Started'}: ${directions}`,
        },
        ...(to ? [{ lane, at: to, hasTime: true, text: `Ended: ${directions}` }] : []),
      ]),
      ...given.map((time) => ({ ...time, lane, text: 'Dose given' })),
      ...missed.map(({ why, ...time }) => ({ ...time, lane, text: why ? `Dose not given: ${why}` : 'Dose not given' })),
    ]),
    ...series.flatMap(({ test, points }) =>
      points.map(({ value, comparator, ...time }) => ({
        ...time,
        lane: TESTS[test].name,
        text: `${formatValues({ values: [value], comparator })} ${formatUnit(TESTS[test].unit)}`.trim(),
      })),
    ),
    ...marks.map(({ kind, ...mark }) => ({ ...mark, lane: MARK_LANES[kind] })),
  ].sort((a, b) => b.at.localeCompare(a.at));
}
