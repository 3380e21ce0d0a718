import { notFound, type LiveList } from '#kernel';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { ALL_WARD_LISTS, type ListPart, type ListRow, type WardList } from '#stewardship/contract';
import { listRowOf } from '#stewardship/domain';
import { readCasebooks, type Wanted } from './casebooks.js';

export interface Placed {
  readonly part: ListPart | null;
  readonly row: ListRow;
}

/** A merged record's id gives its survivor's row. */
export async function placeRows(wanted: Wanted): Promise<Placed[]> {
  const { books, viewpoint } = await readCasebooks(wanted);
  return books.map((book) => listRowOf(book, viewpoint));
}

const naturally = new Intl.Collator('en', { numeric: true }).compare;

export function asList(placed: Iterable<Placed>, wanted: ListPart) {
  const all = [...placed].flatMap(({ part, row }) => (part === wanted ? [row] : []));
  all.sort((a, b) => b.rank - a.rank || naturally(a.ward, b.ward) || naturally(a.patientNumber, b.patientNumber));
  return { rows: all.filter((row) => !row.isUntreated), untreated: all.filter((row) => row.isUntreated) };
}

/** A list as a function of the read models and the time. With `reads.asOf(ordinal)` and that instant, a past list. */
export const readWardList = async ({ drugClass, part }: WardList, { reads, now }: ListScope) =>
  asList(await placeRows({ reads, now, drugClass }), part);

export const ROWS_CHANGED_BY: LiveSource['changedBy'] = {
  chart: 'patientIds',
  intervention: 'patientIds',
  approval: 'patientIds',
  ipu: 'patientIds',
  round: 'patientIds',
  'vte-assessment': 'patientIds',
  'pharmacy-task': 'patientIds',
  'stewardship-settings': 'all',
  'health-service': 'all',
  'reference-data': 'all',
};

@Serves(ALL_WARD_LISTS.map(({ live }) => live))
export class WardListRows implements LiveSource<ListRow> {
  readonly changedBy = ROWS_CHANGED_BY;

  async rows(live: LiveList, { reads, now }: ListScope, patientIds?: string[]): Promise<ListRow[]> {
    const list = ALL_WARD_LISTS.find((candidate) => candidate.live === live);
    if (!list) throw notFound('list');
    const placed = await placeRows({ reads, now, drugClass: list.drugClass, patientIds });
    return placed.flatMap(({ part, row }) => (part === list.part ? [row] : []));
  }
}
