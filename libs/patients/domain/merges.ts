import { Refusal } from '#kernel';
import type { ChartEvent, Source } from '#patients/contract';
import type { Chart } from './chart-state.js';
import { heldIn } from './chart.js';
import { takeIn } from './reporting.js';

const KEY = 'merge';

export const mergedInto = (chart: Chart) => heldIn(asOnePerson(chart, []), 'MergeReported')[0]?.value.intoId;

/** `above` is the record to merge into, and then each record that that one has itself been merged into. */
export function merge(chart: Chart, id: string, above: readonly [string, ...string[]], source: Source): ChartEvent[] {
  if (above.includes(id)) {
    throw new Refusal('MERGE_CIRCULAR', 'These are already one record. To swap them, undo their merge first.', 409);
  }
  if (source.kind === 'manual' && ![undefined, above[0]].includes(mergedInto(chart))) {
    throw new Refusal('ALREADY_MERGED', 'This record is merged into another. Undo that first.', 409);
  }
  return link(chart, { intoId: above[0] }, source);
}

export const unmerge = (chart: Chart, source: Source) => link(chart, null, source);

const link = (chart: Chart, value: { intoId: string } | null, source: Source) =>
  takeIn(chart, { number: chart.identity.number, reports: [{ type: 'MergeReported', key: KEY, value }] }, source);

/** A record with the same person's others behind it, so that a decision sees the whole. */
export const asOnePerson = (chart: Chart, others: readonly Chart[]): Chart => ({ ...chart, others });

/** Follows links to the surviving record. Two merges that raced into a circle meet at its least id. */
export function survivorIn(links: ReadonlyMap<string, string>, id: string): string {
  const path = [id];
  for (let next = links.get(id); next; next = links.get(next)) {
    if (path.includes(next)) return path.slice(path.indexOf(next)).sort()[0] ?? id;
    path.push(next);
  }
  return path.at(-1) ?? id;
}
