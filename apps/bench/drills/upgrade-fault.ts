import { formatNumber, plural } from '#kernel';
import { outdatedAmong, readCheckpoints } from '#platform/projector';
import { wardLists, type ListRow } from '#stewardship/contract';
import { holdRebuilds } from '#testing/services';
import { HANG_MS } from './ledger.js';
import type { Run } from './run.js';
import { wardList } from './work.js';

/** The read model that the pretended release adds. It has a row for every event, so none takes longer to fill. */
const ADDED = 'event_index';
const SHOWN_WITHIN_MS = 5000;

/** Uploads new orders, and says how long it was until every watcher of the antimicrobial list had them. */
async function timeNewOrders(run: Run): Promise<number> {
  const startedMs = performance.now();
  const { numbers } = await wardList(run.ground, run.ledger, 'West');
  const watchers = run.watchers.filter(({ list }) => list === wardLists.antimicrobial.main.live);
  const isShown = (number: string) =>
    watchers.every(({ snapshot }) => snapshot.rows.some((row) => (row as ListRow).patientNumber === number));
  await run.expect('a ward list shows a new order', () => numbers.every(isShown), HANG_MS);
  return performance.now() - startedMs;
}

/**
 * Starts the workers as a release that has changed every read model and added one. Their rebuild is first held back, as
 * a large log's would still be running, and then let go. All the while, new orders must reach the ward list.
 */
export async function upgradeUnderLoad(run: Run): Promise<void> {
  const { ground, ledger } = run;
  const { database, catalogue } = ground.platform;
  const { workers } = ground.deployment;
  const isRebuilt = async () => outdatedAmong(catalogue.projections, await readCheckpoints(database.pool)).length === 0;
  const names = catalogue.projections.map(({ name }) => name);

  await Promise.all(workers.map((worker) => worker.stop()));
  const rebuilds = await holdRebuilds(database);
  const timesMs: number[] = [];
  try {
    await database.pool.query('update checkpoints set version = version + 1 where name = any($1)', [names]);
    await database.pool.query(`delete from checkpoints where name = '${ADDED}'; delete from ${ADDED}`);
    await Promise.all(workers.map((worker) => worker.start()));
    await run.expectResumed();
    const failedBefore = ledger.failedTries.command + ledger.failedTries.query;
    do timesMs.push(await timeNewOrders(run));
    while (timesMs.length < (run.isShort ? 1 : 5));

    await rebuilds.close();
    await run.expect('every read model is rebuilt', async () => {
      timesMs.push(await timeNewOrders(run));
      return isRebuilt();
    });
    if (ledger.failedTries.command + ledger.failedTries.query > failedBefore)
      ledger.faults.add('Calls failed after an upgrade.');
  } finally {
    await rebuilds.close();
  }

  // The short form is part of the tests, which never judge by time.
  if (run.isShort) return;
  const worstMs = Math.max(...timesMs);
  const figure = `The slowest of ${plural(timesMs.length, 'upload')} after an upgrade was on the ward list in ${formatNumber(worstMs)} ms.`;
  if (worstMs > SHOWN_WITHIN_MS) ledger.faults.add(figure);
  else console.log(`     ${figure}`);
}
