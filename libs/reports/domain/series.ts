import { groupBy, unique } from '#kernel';
import type { Figure, Group, MeasureInfo, Section } from '#reports/contract';

// What a chart draws of a section, on screen and on paper.

export const MOST_SERIES = 6;

/** The index of the first measure that has any value. */
export const leadingMeasure = ({ measures, groups }: Section) =>
  Math.max(
    0,
    measures.findIndex((_, index) => groups.some(({ figures }) => figures[index]?.value !== null)),
  );

export interface Series {
  readonly name: string;
  readonly measure: MeasureInfo;
  /** One for each step. */
  readonly points: { readonly group: Group; readonly figure: Figure }[];
}

/** A line for each of the largest groups of a second grouping, or else for each measure in the unit of the chosen one. */
export function seriesOf({ groupings, measures, groups }: Section, chosen = 0): { steps: string[]; series: Series[] } {
  const line = (name: string, index: number, own: readonly Group[]) =>
    measures.slice(index, index + 1).map((measure) => ({
      name,
      measure,
      points: own.flatMap((group) => group.figures.slice(index, index + 1).map((figure) => ({ group, figure }))),
    }));
  const series =
    groupings.length > 1
      ? [...groupBy(groups, ({ labels }) => labels[1] ?? '')].flatMap(([name, own]) => line(name, chosen, own))
      : measures.flatMap(({ label, unit }, index) =>
          unit === measures[chosen]?.unit ? line(label, index, groups) : [],
        );
  return { steps: unique(groups.map(({ labels }) => labels[0] ?? '')), series: series.slice(0, MOST_SERIES) };
}

/** What an axis must span: zero and every value. A saving can be below zero. */
export function extentOf(values: readonly (number | null | undefined)[]): [least: number, most: number] {
  const known = values.map((value) => value ?? 0);
  const [least, most] = [Math.min(0, ...known), Math.max(0, ...known)];
  return least === most ? [0, 1] : [least, most];
}
