import { escapeIdentifier } from 'pg';
import { inTransaction } from '#platform/database';
import { streamName } from '#platform/streams';
import { announce } from './checkpoints.js';
import type { ProjectorParts } from './parts.js';
import { Table } from './table.js';

interface Held {
  ordinal: number;
  version: number;
  replacedOrdinal: number | null;
}

/** Folds these streams again in each read model that holds personal fields in clear: for when their key has gone. */
export function reopenRecords(
  { database, log, vault, catalogue }: ProjectorParts,
  streams: readonly { kind: string; id: string }[],
) {
  const projections = catalogue.projections
    .filter((each) => each.kind === 'records')
    .filter(({ opensPersonal }) => opensPersonal);
  // A rebuild that is under way has read them with the key.
  return database.exclusively('rebuild', (connection) =>
    inTransaction(connection, async () => {
      for (const projection of projections) {
        await connection.query('select from checkpoints where name = $1 for update', [projection.name]);
        const table = new Table('public', projection.name);
        for (const { kind, id } of streams.filter((stream) =>
          Object.keys(catalogue.streamOfKind(stream.kind)?.events ?? {}).some((type) =>
            projection.types.includes(type),
          ),
        )) {
          const { rows } = await connection.query<Held>(
            `delete from ${escapeIdentifier(projection.name)} where id = $1 returning ordinal, version, replaced_ordinal as "replacedOrdinal"`,
            [id],
          );
          const events = await vault.open(catalogue.count(await log.readStream(streamName({ kind }, id)), 0));
          let state: unknown;
          for (const event of events.filter(({ type }) => projection.types.includes(type))) {
            state = projection.apply(state, event);
            const held = rows.find(({ version }) => version === event.version);
            const { healthServiceId, patientId } = event;
            if (held)
              await table.insert(connection, [
                { ...held, healthServiceId, id, patientId, state, ...projection.columns(state) },
              ]);
          }
        }
      }
      // Whatever a process has cached may have been opened with the key.
      await announce(connection, catalogue, null);
    }),
  );
}
