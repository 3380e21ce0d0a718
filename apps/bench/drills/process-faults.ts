import { Redis } from 'ioredis';
import type { Run } from './run.js';

/** Injects one fault, and takes it away again. Rounds count from 0, and go through the fault's kinds in turn. */
export type Fault = (run: Run, round: number) => Promise<unknown>;

/** One process, then the other, then both. */
const victimsOf = <Member>(pair: Member[], round: number) => pair.filter((_, index) => [index, 2].includes(round % 3));

export const killApi: Fault = async (run, round) => {
  const victims = victimsOf(run.ground.deployment.apis, round);
  await Promise.all(victims.map((api) => api.stop('SIGKILL')));
  if (victims.length > 1) await Promise.all([run.expectNotSaved(), run.expectNotLive()]);
  await Promise.all(victims.map((api) => api.start()));
};

export const killWorker: Fault = async (run, round) => {
  const { deployment, mail } = run.ground;
  const victims = victimsOf(deployment.workers, round);
  const sent = mail.taken.length;
  mail.nextAnswerAfterMs = 500;
  await run.expect('an e-mail is in flight', () => mail.taken.length > sent);
  run.ledger.killsAtMs.push(...victims.map(() => performance.now()));
  await Promise.all(victims.map((worker) => worker.stop('SIGKILL')));
  if (victims.length > 1) await run.expectNotLive();
  await Promise.all(victims.map((worker) => worker.start()));
};

/** A crash, then a clean stop, each with an e-mail in flight. Whatever started this Postgres starts it again. */
export const restartPostgres: Fault = async (run, round) => {
  const { postgresPid, mail } = run.ground;
  const [pid, sent] = [postgresPid(), mail.taken.length];
  mail.nextAnswerAfterMs = 200;
  await run.expect('an e-mail is in flight', () => mail.taken.length > sent);
  process.kill(pid, round % 2 === 0 ? 'SIGQUIT' : 'SIGINT');
  await run.expect('Postgres is started again', () => postgresPid() !== pid);
};

/** Stopped, flushed, and flushed under a job so slow that the outbox offers it again. */
export const loseRedis: Fault = async (run, round) => {
  const { redisUrl, mail } = run.ground;
  if (round % 3 === 0) return run.ground.withoutRedis(() => run.moment(1000, 6000));
  if (round % 3 === 2) {
    const sent = mail.taken.length;
    mail.nextAnswerAfterMs = 13_000;
    await run.expect('an e-mail is in flight', () => mail.taken.length > sent);
  }
  const redis = new Redis(redisUrl);
  for (let flushes = 0; flushes < 10; flushes++) await redis.flushall().then(() => run.moment(10, 300));
  redis.disconnect();
};
