import { randomUUID } from 'node:crypto';
import { compareWithFreshFold, rebuild, startProjector } from '#platform/projector';
import { Teardown } from '#platform/time';
import { eventually } from '#testing/client';
import { holdRebuilds } from '#testing/services';
import { SERVICE, additions, newConfig, openTallies, tally, totals } from './tally.js';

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

describe('after an upgrade', () => {
  /** A stream with 1 and 2 added, as the release before left it. Nothing can be rebuilt until `release` is called. */
  async function upgraded(before, after) {
    const config = await newConfig();
    const old = await projecting(config, { projections: before });
    const { id } = await old.open();
    for (const n of [1, 2]) await old.add(id, n);
    await old.progress.catchUp();
    await old.projector.close();
    const { close: release } = teardown.closing(await holdRebuilds(old.database));
    const app = await openTallies(teardown, config, { projections: after });
    const isUpgrading = async () => (await app.maintenance.followers()).some((each) => each.isUpgrading);
    return { ...app, id, release, isUpgrading, start: () => teardown.closing(startProjector(app)) };
  }

  it('keeps changed read models current until they are rebuilt', async () => {
    const counting = {
      ...totals,
      version: 2,
      apply: (state, event) => ({ ...totals.apply(state, event), seen: [...(state ? state.seen : []), event.type] }),
    };
    const app = await upgraded([totals, additions()], [counting, additions((n) => n * 10, 2)]);
    app.start();
    await app.add(app.id, 3);
    await app.progress.catchUp();
    const state = { note: null, total: 6, seen: ['Opened', 'Added', 'Added', 'Added'] };
    expect(await app.reads.record(totals, app.id, 'tally')).toEqual({ state });
    expect([await added(app), app.progress.isStale(), await app.isUpgrading()]).toEqual([[1, 2, 30], false, true]);

    await app.release();
    await eventually(async () => expect(await app.isUpgrading()).toBe(false));
    await app.add(app.id, 4);
    await app.progress.catchUp();
    expect(await added(app)).toEqual([10, 20, 30, 40]);
    expect(await compareWithFreshFold(app)).toEqual([]);
  });

  it('fills a new read model while nobody waits for it, hears of its past, or decides from it', async () => {
    const app = await upgraded([additions()], [totals, additions()]);
    const other = await app.open();
    const heard = [];
    app.progress.onChange((changes = []) => heard.push(...changes.flatMap(({ streamIds }) => streamIds)));
    expect([app.progress.isStale(['totals']), app.progress.isStale(['additions'])]).toEqual([true, false]);
    app.start();
    await app.progress.catchUp();
    await eventually(() => expect(heard).toEqual([other.id]));

    await app.add(app.id, 3);
    await app.progress.catchUp();
    expect([await totalIn(app.reads), await added(app)]).toEqual([
      [0, 6],
      [1, 2, 3],
    ]);
    const deciding = app.readModels.forDeciding(SERVICE);
    await expect(totalIn(deciding)).rejects.toMatchObject({ code: 'UPGRADING', status: 503 });
    expect(await added({ reads: deciding })).toEqual([1, 2, 3]);

    await app.release();
    await eventually(() => expect(app.progress.isStale()).toBe(false));
    expect(await totalIn(deciding.asOf(3))).toEqual([3]);
    expect(await compareWithFreshFold(app)).toEqual([]);
  });

  it('goes on serving a changed read model whose rebuild fails, and fills the others', async () => {
    let hasFailed = false;
    const faulty = additions((n) => (n === 1 ? ((hasFailed = true), JSON.parse('{')) : n), 2);
    const app = await upgraded([additions()], [totals, faulty]);
    await app.release();
    app.start();
    await eventually(() => expect([hasFailed, app.progress.isUnfilled('totals')]).toEqual([true, false]));
    await app.add(app.id, 3);
    await app.progress.catchUp();
    expect([await added(app), await app.isUpgrading()]).toEqual([[1, 2, 3], true]);
  });
});

it('does not wait for a mended projection until it has caught up', async () => {
  const config = await newConfig();
  const broken = await projecting(config, { projections: [totals, additions(() => JSON.parse('{'))] });
  const { id } = await broken.open();
  const many = Array.from({ length: 1500 }, (_, n) => ({ type: 'Added', data: { n } }));
  await broken.streams.execute(tally, id, broken.context(), () => many);
  await broken.progress.catchUp();
  await broken.projector.close();

  // Its second batch waits for a lock, so it is held part of the way.
  const app = await openTallies(teardown, config);
  const lock = await holdRebuilds(app.database);
  await app.database.pool.query(
    `alter table additions add check (n < 1400 or pg_advisory_xact_lock_shared(hashtextextended('rebuild', 0))::text = '')`,
  );
  teardown.closing(startProjector(app));
  teardown.closing(lock);
  await eventually(async () => expect(await added(app)).not.toEqual([]));
  await app.add(id, 1);
  await app.progress.catchUp();
  expect(app.progress.isStale(['additions'])).toBe(true);
  await lock.close();
  await eventually(() => expect(app.progress.isStale()).toBe(false));
  expect(await added(app)).toHaveLength(1501);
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
