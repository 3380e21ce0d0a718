import { changesIn, liveVersionOf, monographStream, referenceStream } from '#formulary/domain';
import { facts, records } from '#kernel';

const changeRows = (event: Parameters<typeof changesIn>[0]) =>
  changesIn(event).map(({ table, key, revision, row }) => ({
    eventId: event.id,
    tableName: table,
    key,
    revision,
    /** Null for a row that was removed. */
    content: row,
  }));

export const referenceChangeFacts = facts({
  name: 'reference_changes',
  version: 1,
  of: referenceStream,
  on: { ReferenceRowsSaved: changeRows, ReferenceRowRemoved: changeRows },
});

export const monographRecords = records({
  name: 'monographs',
  version: 1,
  of: monographStream,
  columns: (monograph) => ({
    drug: monograph.drug,
    hasDraft: monograph.draft !== null,
    live: liveVersionOf(monograph)?.number ?? null,
    reviewDue: liveVersionOf(monograph)?.reviewDue ?? null,
  }),
});
