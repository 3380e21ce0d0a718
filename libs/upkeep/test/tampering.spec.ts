import { verify } from 'node:crypto';
import { checkChain, checkpointFile } from '#platform/chain';
import { eventually, startApp } from '#testing/app';

// Tampers as the database's owner could: with the triggers off, and the worker stopped.
let app, kept, last;
const COLUMNS = 'stream, revision, id, type, data, metadata';

const tamper = (statements) => app.sql(`begin; set local session_replication_role = replica; ${statements}; commit`);
const faultOf = async (checkpoints = []) => (await checkChain(app.platform, { kept: checkpoints })).fault;
const idAt = async (ordinal) =>
  (await app.sql('select event_id from saved_event_chain where ordinal = $1', [ordinal]))[0].event_id;
const at = (ordinal) => `(select position from saved_events order by position offset ${ordinal - 1} limit 1)`;

beforeAll(async () => {
  app = await startApp();
  await eventually(async () => expect(await checkChain(app.platform)).toMatchObject({ unchained: 0, fault: null }));
  await app.worker.close();
  kept = checkpointFile.parse(JSON.parse(await app.platform.maintenance.exportCheckpoints()));
  last = kept.checkpoints.at(-1).ordinal;
  // Positions are sparse, and play no part: spreading them leaves room to insert.
  await tamper(
    `alter table events alter position drop identity; update events set position = position * 1000 + 1000000000`,
  );
  for (const table of ['events', 'event_chain', 'chain_checkpoints'])
    await app.sql(`create table saved_${table} as table ${table}`);
});
afterEach(() =>
  tamper(
    ['events', 'event_chain', 'chain_checkpoints']
      .map((table) => `delete from ${table}; insert into ${table} table saved_${table}`)
      .join(';'),
  ),
);
afterAll(() => app.close());

it('passes an untouched log, whose checkpoints anyone can check with the public key', async () => {
  expect(await checkChain(app.platform, { kept: kept.checkpoints })).toMatchObject({ intact: last, fault: null });
  const { ordinal, digest, signedAt, signature } = kept.checkpoints.at(-1);
  expect(
    verify(
      null,
      Buffer.from(`wardlight ${ordinal} ${digest} ${signedAt}`),
      kept.publicKey,
      Buffer.from(signature, 'hex'),
    ),
  ).toBe(true);
});

it.each([
  ['data', `data = (data::jsonb || '{"x": 1}')::json`],
  ['actor', `metadata = replace(metadata::text, '"name":"', '"name":"X')::json`],
  ['type', `type = 'Other'`],
  ['id', `id = gen_random_uuid()`],
  ['stream', `stream = 'x' || stream`],
  ['revision', `revision = revision + 500`],
])('names an event whose %s was changed', async (_, change) => {
  await tamper(`update events set ${change} where position in (${at(20)}, ${at(25)})`);
  expect(await faultOf()).toMatch(new RegExp(`^Event 20 \\(${await idAt(20)},.* was changed`));
});

it('names an event that was removed, from the middle or from the end', async () => {
  await tamper(`delete from events where position = ${at(last)}`);
  expect(await faultOf()).toMatch(new RegExp(`${await idAt(last)}.* was removed`));
  await tamper(`delete from events where position = ${at(7)}`);
  expect(await faultOf()).toMatch(new RegExp(`^Event 7 \\(${await idAt(7)},.* was removed`));
});

it('names an event that was inserted, and one that was moved', async () => {
  await tamper(
    `insert into events (position, ${COLUMNS}) select position + 1, 'x' || stream, 0, gen_random_uuid(), type, data, metadata from events where position = ${at(11)}`,
  );
  expect(await faultOf()).toMatch(/^Event 12 .* was inserted/);
  await tamper(`update events set position = ${at(9)} + 5 where position = ${at(8)}`);
  expect(await faultOf()).toMatch(new RegExp(`^Event 8 \\(${await idAt(8)},.* was moved`));
});

it('needs checkpoints from elsewhere to see that the end was cut from the log, the chain and the checkpoints alike', async () => {
  await tamper(
    `delete from events where position > ${at(15)}; delete from event_chain where ordinal > 15; delete from chain_checkpoints`,
  );
  expect([await faultOf(), await faultOf(kept.checkpoints)]).toEqual([
    null,
    expect.stringMatching(/^Event 16 and all after it were removed/),
  ]);
});

it('is not fooled by dropping the chain from a change on, nor by a forged checkpoint', async () => {
  await tamper(
    `update events set type = 'Other' where position = ${at(last)}; delete from event_chain where ordinal = ${last}`,
  );
  expect(await faultOf()).toMatch(/is not what was signed/);
  await tamper(`update chain_checkpoints set signed_at = signed_at - interval '1 day'`);
  expect(await faultOf()).toMatch(/not signed by this installation/);
});
