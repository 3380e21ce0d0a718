import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { HEADERS } from '#kernel';
import { migrations } from '#migrations';
import { Database, migrate } from '#platform/database';
import { Logger } from '#platform/logging';
import { Teardown, inParallel } from '#platform/time';
import { getStewardshipSettings, recordIntervention, recordOutcome } from '#stewardship/contract';
import { newDatabase } from '#testing/services';
import { Caller } from './caller.js';
import { startDeployment, type Deployment } from './deployment/index.js';
import { admitWard } from './live.js';
import { alternate, median, repeated, timed } from './method.js';
import { openStateLog } from './state-log.js';

const WRITERS = 16;
const COMMANDS_PER_ROUND = 2000;
const RESTARTS = 3;
const TIMED_ALONE = 200;

const inTurn = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Gives the stewards' commonest pair of commands: an intervention, and then its outcome. */
async function stewardOn({ url, anonymous }: Deployment) {
  const user = await anonymous.signIn('sandbox');
  const patientIds = await admitWard(user);
  const caller = new Caller(url, user.headers);

  async function advise(serial: number) {
    const patientId = patientIds[serial % patientIds.length] ?? '';
    const advice = { patientId, drugClass: 'antimicrobial', reason: 'cease', note: `Advice ${serial}` } as const;
    const { id } = await caller.call(recordIntervention, advice);
    await caller.call(recordOutcome, { id, outcome: 'accepted', note: `Outcome ${serial}` });
  }
  async function untilProjected() {
    const headers = { [HEADERS.minPosition]: caller.position };
    while ((await user.send(getStewardshipSettings, {}, { headers })).headers.has(HEADERS.stale));
  }
  return { advise, untilProjected };
}

/** What must not grow with the log: the time until a process serves, and the time of one command alone. */
async function timesOn(deployment: Deployment, advise: (serial: number) => Promise<void>) {
  await inParallel(inTurn(COMMANDS_PER_ROUND / 2), WRITERS, advise);
  const commandMs = median(await repeated(TIMED_ALONE, advise)) / 2;
  const startsMs = [];
  for (const member of [...deployment.apis.slice(0, 1), ...deployment.workers.slice(0, 1)]) {
    const [start, stop] = [() => member.start(), () => member.stop()];
    startsMs.push(median(await repeated(RESTARTS, start, stop)));
  }
  const [apiStartMs = NaN, workerStartMs = NaN] = startsMs;
  return { commandMs, apiStartMs, workerStartMs };
}

/** The log's own function on an empty database, with the last event that a command recorded. */
async function bareAppends(teardown: Teardown, databaseUrl: string) {
  const source = teardown.closing(await Database.connect(databaseUrl, new Logger('error')));
  const { rows } = await source.pool.query('select type, data, metadata from events order by position desc limit 1');
  const ownUrl = await newDatabase(databaseUrl);
  teardown.add(() => source.pool.query(`drop database ${new URL(ownUrl).pathname.slice(1)} with (force)`));
  const own = teardown.closing(await Database.connect(ownUrl, new Logger('error')));
  await migrate(own, migrations);
  const pool = new pg.Pool({ connectionString: own.url, max: WRITERS });
  teardown.add(() => pool.end());
  return () =>
    inParallel(inTurn(COMMANDS_PER_ROUND), WRITERS, () => {
      const values = [`bare-${randomUUID()}`, JSON.stringify([{ ...rows[0], id: randomUUID() }])];
      return pool.query({ name: 'append', text: 'select append_events($1, -1, $2)', values });
    });
}

async function timesOnEmptyLog() {
  const teardown = new Teardown();
  try {
    const deployment = await startDeployment(teardown);
    return await timesOn(deployment, (await stewardOn(deployment)).advise);
  } finally {
    await teardown.run();
  }
}

export async function measure(teardown: Teardown) {
  const empty = await timesOnEmptyLog();
  const { count, storage } = await openStateLog(teardown);
  const deployment = await startDeployment(teardown, { settings: storage });
  const { advise, untilProjected } = await stewardOn(deployment);
  await advise(0);
  const appendAll = await bareAppends(teardown, storage.DATABASE_URL);
  const commandAll = () => inParallel(inTurn(COMMANDS_PER_ROUND / 2), WRITERS, advise).then(untilProjected);

  const { medianOf } = await alternate(
    () => timed(commandAll),
    () => timed(appendAll),
  );
  const large = await timesOn(deployment, advise);
  return {
    throughputRatio: medianOf(({ ours, floor }) => floor / ours),
    commandsPerSecond: medianOf(({ ours }) => (1000 * COMMANDS_PER_ROUND) / ours),
    appendsPerSecond: medianOf(({ floor }) => (1000 * COMMANDS_PER_ROUND) / floor),
    events: count,
    ...large,
    emptyCommandMs: empty.commandMs,
    emptyApiStartMs: empty.apiStartMs,
    emptyWorkerStartMs: empty.workerStartMs,
  };
}
