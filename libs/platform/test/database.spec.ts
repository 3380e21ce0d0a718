import { sql } from 'kysely';
import pg from 'pg';
import { isolatingFaults, plannedOnce } from '#platform/database';
import { Teardown } from '#platform/time';
import { temporaryFolder } from '#testing/services';
import { newConfig, openTallies } from './tally.js';

const teardown = new Teardown();
afterAll(() => teardown.run());

it('reads every time as an instant of three decimals', async () => {
  const { database } = await openTallies(teardown, await newConfig());
  const written = ['2027-02-03 14:05:06+08', '2027-02-03 06:05:06.5Z', '2027-02-03 06:05:06.999999Z'];
  const { rows } = await database.pool.query('select unnest($1::timestamptz[]) as at', [written]);
  expect(rows.map(({ at }) => at)).toEqual([
    '2027-02-03T06:05:06.000Z',
    '2027-02-03T06:05:06.500Z',
    '2027-02-03T06:05:06.999Z',
  ]);
});

it('gives look-ups that share a connection their own answers and failures, and outlives its loss', async () => {
  const { database } = await openTallies(teardown, await newConfig());
  const ask = async (what) =>
    (await sql`select ${what} as answer ${plannedOnce}`.execute(database.tables())).rows[0].answer;
  const outcomes = async (asked) => (await Promise.allSettled(asked.map(ask))).map((each) => each.value ?? 'failed');

  expect(await outcomes([1, 0, 3, 4].map((n) => sql`12 / ${n}::int`))).toEqual([12, 'failed', 4, 3]);
  const backend = sql`pg_backend_pid()`;
  expect(new Set(await outcomes([backend, backend, backend])).size).toBe(1);
  expect(await outcomes([sql`pg_terminate_backend(pg_backend_pid())`, backend])).toEqual(['failed', 'failed']);
  expect(await outcomes([sql`1`, sql`2`])).toEqual([1, 2]);
});

it('builds a frequent query once for each shape, and gives it each caller’s own values', async () => {
  const { database } = await openTallies(teardown, await newConfig());
  let builds = 0;
  const select = (what) => (builds++, database.tables().selectNoFrom(what.as('answer')));
  const difference = (a, b, isNegated) =>
    select(sql`(${b}::int - coalesce(${a ?? null}::int, 0)) * ${isNegated ? -1 : 1}::int`);
  const asked = [
    [1, 10, false],
    [2, 30, false],
    [2, 30, true],
    [undefined, 5, true],
    [null, 7, false],
  ];
  const answers = await Promise.all(asked.map((values) => database.run(difference, ...values)));
  expect([answers.map(([{ answer }]) => answer), builds]).toEqual([[9, 28, -28, -5, 7], 3]);
  expect(() => database.run((days) => select(sql`${days * 24}`), 2)).toThrow('not look at them');
});

it("blames no item when a stopped Postgres has taken its socket's file away", async () => {
  const host = teardown.closing(temporaryFolder()).path;
  await expect(isolatingFaults([1, 2], () => new pg.Client({ host }).connect())).rejects.toThrow('ENOENT');
});
