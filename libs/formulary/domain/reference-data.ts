import {
  REFERENCE_TABLES,
  referenceEvents,
  type ReferenceData,
  type ReferenceRow,
  type TableName,
} from '#formulary/contract';
import { Refusal, keysOf, plural, stream, type EventOf, type Happened } from '#kernel';
import { keyOf } from './words.js';

export type ReferenceEvent = EventOf<typeof referenceEvents>;

export interface Entry {
  readonly row: ReferenceRow;
  /** The version of the stream that last changed the row, or 0 for starter data. */
  readonly revision: number;
}

export interface Change {
  readonly table: TableName;
  readonly key: string;
  readonly revision: number;
  /** Null for a row that was removed. */
  readonly row: ReferenceRow | null;
}

const keyFields = (table: TableName, row: Record<string, unknown>) =>
  REFERENCE_TABLES[table].keyedBy.map((field) => row[field]).filter((value) => typeof value === 'string');

export const rowKey = (table: TableName, row: Record<string, unknown>) => keyFields(table, row).map(keyOf).join(' @ ');
export const rowTitle = (table: TableName, row: Record<string, unknown>) =>
  keyFields(table, row).join(table === 'doses' ? ': ' : ' at ');

export const rowsIn = (entries: ReadonlyMap<string, Entry>) => [...entries.values()].map(({ row }) => row);

export function changesIn({ type, data, version: revision }: Happened<ReferenceEvent>): Change[] {
  if (type === 'ReferenceDataAdopted') return [];
  if (type === 'ReferenceRowRemoved') return [{ ...data, revision, row: null }];
  return data.rows.map((row) => ({ table: data.table, key: rowKey(data.table, row), revision, row }));
}

export function applyChanges(starter: ReferenceData, changes: Iterable<Change>): Record<TableName, Map<string, Entry>> {
  const entriesOf = (table: TableName) =>
    new Map(starter[table].map((row) => [rowKey(table, row), { row, revision: 0 }]));
  const tables = Object.fromEntries(keysOf(REFERENCE_TABLES).map((table) => [table, entriesOf(table)])) as Record<
    TableName,
    Map<string, Entry>
  >;
  for (const { table, key, revision, row } of changes) {
    // A row that was saved before a column was added takes that column from the row that it replaced.
    if (row) tables[table].set(key, { row: { ...tables[table].get(key)?.row, ...row }, revision });
    else tables[table].delete(key);
  }
  return tables;
}

/** One for each health service, so that a change is checked against all the rest. */
export const referenceStream = stream({
  kind: 'reference-data',
  noun: 'reference data',
  events: referenceEvents,
  beginsWith: 'ReferenceDataAdopted',
  begin: (): Change[] => [],
  evolve: (changes, event) => changes.concat(changesIn(event)),
  describe({ type, data }) {
    if (type === 'ReferenceDataAdopted') return 'began to edit the starter reference data';
    const { title, noun } = REFERENCE_TABLES[data.table];
    if (type === 'ReferenceRowRemoved') return `removed ${data.key} from ${title}`;
    const [only, other] = data.rows;
    return `saved ${only && !other ? rowTitle(data.table, only) : plural(data.rows.length, noun)} in ${title}`;
  },
});

export const rowsSaved = (table: TableName, rows: readonly ReferenceRow[]): ReferenceEvent[] =>
  rows.length > 0 ? [{ type: 'ReferenceRowsSaved', data: { table, rows } } as ReferenceEvent] : [];

/** Rows are compared one by one, so two people can edit different rows at once. `seen` is null for a new row. */
export function checkRevision(
  key: string,
  entry: Entry | undefined,
  seen: number | null | undefined,
  by?: string,
): void {
  if (seen === undefined || seen === (entry?.revision ?? null)) return;
  const cause = seen === null ? `"${key}" is already there.` : `${by ?? 'Someone'} changed "${key}" before you.`;
  throw new Refusal('VERSION_CONFLICT', `${cause} Your change was not saved: look at that row again.`, 409);
}
