import type { Knowledge } from '#formulary/domain';
import { groupBy } from '#kernel';
import type { DoseLine, PathwayDetails } from '#pathways/contract';
import { syndromesIn, type OrderRow } from './charts/index.js';

export interface PathwayDoses extends Pick<PathwayDetails, 'title' | 'audience'> {
  readonly doses: readonly Pick<DoseLine, 'drug' | 'frequency' | 'durationDays'>[];
}

type Judged = Pick<OrderRow, 'drug' | 'indication' | 'ageGroup'>;

/** The drugs and durations that a health service's pathways give for each syndrome that their titles name. */
export class PathwayChoices {
  private readonly bySyndrome;

  constructor(pathways: readonly PathwayDoses[], knowledge: Knowledge) {
    const lines = pathways.flatMap(({ title, audience, doses }) =>
      syndromesIn(title, knowledge).flatMap(({ name: syndrome }) =>
        doses.flatMap(({ drug: text, frequency, durationDays }) =>
          knowledge.matcher.match(text, null).drugs.map(({ name: drug }) => ({
            syndrome,
            drug,
            days: frequency === 'stat' ? 1 : durationDays,
            isForAdults: audience.includes('adult'),
            isForChildren: audience.some((group) => group !== 'adult'),
          })),
        ),
      ),
    );
    this.bySyndrome = groupBy(lines, ({ syndrome }) => syndrome);
  }

  /** Null if there is no pathway for this syndrome and age. */
  offers(order: Judged): boolean | null {
    const lines = this.linesFor(order);
    return lines.length > 0 ? lines.some(({ drug }) => drug === order.drug) : null;
  }

  /** The longest course that it gives with this drug, or with any if it has not the drug. Null if one has no number of days. */
  longestDays(order: Judged): number | null {
    const all = this.linesFor(order);
    const own = all.filter(({ drug }) => drug === order.drug);
    // A single dose that opens a course does not say how long the course is.
    const isOnlyOnce = own.every(({ days }) => days === 1);
    const lines = isOnlyOnce ? all : own;
    const days = lines.flatMap((line) => line.days ?? []);
    return lines.length > 0 && days.length === lines.length ? Math.max(...days) : null;
  }

  private linesFor({ indication, ageGroup }: Judged) {
    const lines = this.bySyndrome.get(indication) ?? [];
    return ageGroup ? lines.filter((line) => (ageGroup === 'Adult' ? line.isForAdults : line.isForChildren)) : lines;
  }
}
