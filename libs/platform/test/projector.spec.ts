import { randomUUID } from 'node:crypto';
import { rebuild, startProjector } from '#platform/projector';
import { Teardown } from '#platform/time';
import { eventually } from '#testing/client';
import { additions, newConfig, openTallies, totals } from './tally.js';

const teardown = new Teardown();
afterEach(() => teardown.run());

async function projecting(config, area?) {
  const app = await openTallies(teardown, config, area);
  return { ...app, projector: teardown.closing(startProjector(app)) };
}
const added = async ({ reads }) =>
  (await reads.from(additions()).select('n').orderBy('ordinal').execute()).map(({ n }) => n);
const totalIn = async (reads) => (await reads.from(totals).select('state').execute()).map(({ state }) => state.total);

it('shows a health service its own rows, now or as they were', async () => {
  const app = await projecting(await newConfig());
  const { id } = await app.open();
  for (const n of [1, 2, 3]) await app.add(id, n);
  await app.open({ healthServiceId: randomUUID() });
  await app.progress.catchUp();
  expect(await totalIn(app.reads)).toEqual([6]);
  expect(await totalIn(app.reads.asOf(3))).toEqual([3]);
  expect(await added({ reads: app.reads.asOf(3) })).toEqual([1, 2]);
});

it('stops a projection that throws, alone, and skips nothing once it is mended', async () => {
  const config = await newConfig();
  const superstitious = additions((n) => (n === 13 ? JSON.parse('{') : n));
  const broken = await projecting(config, { projections: [totals, superstitious] });
  const { id } = await broken.open();
  for (const n of [13, 2]) await broken.add(id, n);
  await eventually(async () => expect(await totalIn(broken.reads)).toEqual([15]));
  await eventually(() => expect(broken.progress.isStale(['additions'])).toBe(true));
  expect([await added(broken), broken.progress.isStale(['totals'])]).toEqual([[], false]);

  await broken.projector.close();
  const mended = await projecting(config);
  await mended.add(id, 3);
  await eventually(async () => expect(await added(mended)).toEqual([13, 2, 3]));
  await eventually(() => expect(mended.progress.isStale()).toBe(false));
});

it('has a standby take over, with nothing written twice', async () => {
  const config = await newConfig();
  const first = await projecting(config);
  const { id } = await first.open();
  await first.progress.catchUp();
  const second = await projecting(config);
  await first.add(id, 1);
  await first.projector.close();
  await second.add(id, 2);
  await second.progress.catchUp();
  expect(await added(second)).toEqual([1, 2]);
});

it('says that it is stale while no projector runs', async () => {
  const app = await openTallies(teardown, await newConfig());
  const { position } = await app.open();
  expect(await app.progress.reaches(BigInt(position), 50)).toBe(false);
  await eventually(() => expect(app.progress.isStale(['totals'])).toBe(true));
});

it('rebuilds while commands go on', async () => {
  const app = await projecting(await newConfig());
  const { id } = await app.open();
  const expected = [];
  let isRebuilding = true;
  const rebuilding = rebuild(app, app.catalogue.projections).finally(() => (isRebuilding = false));
  for (let n = 0; isRebuilding || n < 20; n++) {
    await app.add(id, n);
    expected.push(n);
  }
  await rebuilding;
  await app.add(id, -1);
  await app.progress.catchUp();
  expect(await added(app)).toEqual([...expected, -1]);
});

it('rebuilds by itself a projection whose version has risen', async () => {
  const config = await newConfig();
  const old = await projecting(config);
  await old.add((await old.open()).id, 2);
  await old.progress.catchUp();
  await old.projector.close();
  const next = await projecting(config, { projections: [totals, additions((n) => n * 10, 2)] });
  await eventually(async () => expect(await added(next)).toEqual([20]));
});

it('carries on after every database connection is cut', async () => {
  const app = await projecting(await newConfig());
  const { id } = await app.open();
  await app.progress.catchUp();
  await app.database.pool.query(
    'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
  );
  await eventually(() => app.add(id, 1, { request: { key: 'once', digest: '' } }));
  await eventually(async () => expect(await added(app)).toEqual([1]));
});
