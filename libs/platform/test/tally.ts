import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { SYSTEM, facts, personal, reaction, records, stream } from '#kernel';
import { migrations } from '#migrations';
import { Catalogue } from '#platform/catalogue';
import { Config, readSettings } from '#platform/config';
import { runSql } from '#platform/database';
import { openPlatform } from '#platform/runtime';
import { newMigratedDatabase, uniqueName } from '#testing/services';
import { FACT_COLUMNS, recordsTable } from '../../../migrations/read-model-columns.js';
import { silent } from './storage.js';

// The smallest area that uses all of the platform: a running total.
export const tally = stream({
  kind: 'tally',
  noun: 'tally',
  events: { Opened: z.object({ note: personal.nullable() }), Added: z.object({ n: z.int() }) },
  beginsWith: 'Opened',
  begin: ({ data }) => ({ ...data, total: 0 }),
  evolve: (state, { data }) => ({ ...state, total: state.total + data.n }),
  describe: ({ type }) => type.toLowerCase(),
});

export const totals = records({ name: 'totals', version: 1, of: tally, keepsVersions: true });
export const additions = (row = (n) => n, version = 1) =>
  facts({ name: 'additions', version, of: tally, on: { Added: ({ data }) => [{ n: row(data.n) }] } });
export const notify = reaction({
  name: 'notify',
  job: { name: 'notify', data: z.object({ n: z.int() }) },
  of: tally,
  on: { Added: ({ data }) => [{ data, dueAt: data.n > 100 ? '2100-01-01T00:00:00.000Z' : undefined }] },
});

const TABLES = runSql(`${recordsTable('totals')} create table additions (${FACT_COLUMNS}, n int not null)`);
export const SERVICE = randomUUID();

export const newConfig = async (settings = {}) =>
  new Config(
    readSettings({
      DATABASE_URL: await newMigratedDatabase(),
      WARDLIGHT_SECRET: randomUUID(),
      EVENTSTORE_PREFIX: uniqueName(),
      ...settings,
    }),
    false,
  );

/** One process's platform. Open it twice on the same config to be two. */
export async function openTallies(teardown, config, area = {}) {
  const catalogue = new Catalogue([{ streams: [tally], projections: [totals, additions()], ...area }]);
  const platform = teardown.closing(await openPlatform(config, catalogue, { ...migrations, tally: TABLES }, silent));
  const context = (more = {}) => ({
    healthServiceId: SERVICE,
    actor: SYSTEM,
    now: platform.clock.now(),
    correlationId: randomUUID(),
    ...more,
  });
  return {
    ...platform,
    context,
    reads: platform.readModels.of(SERVICE),
    open: ({ note = null, patientId = null, ...more } = {}) =>
      platform.streams.create(tally, { patientId }, context(more), () => [{ type: 'Opened', data: { note } }]),
    add: (id, n, more) => platform.streams.execute(tally, id, context(more), () => [{ type: 'Added', data: { n } }]),
  };
}
