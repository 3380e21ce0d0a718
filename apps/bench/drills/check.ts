import { isDeepStrictEqual } from 'node:util';
import { FEED_SIZE } from '#chat/contract';
import { messageStream } from '#chat/domain';
import { ipuQueue, type IpuRow } from '#ipu/contract';
import { ipuStream } from '#ipu/domain';
import { groupBy, unique, type Happened, type LiveRow } from '#kernel';
import { LOG_START, readBetween } from '#platform/event-log';
import { WORKER_CONCURRENCY } from '#platform/jobs';
import { compareWithFreshFold } from '#platform/projector';
import type { Platform } from '#platform/runtime';
import { compareAnswers } from '#reports/server';
import { wardLists } from '#stewardship/contract';
import { MARK, type Ledger } from './ledger.js';
import type { Run } from './run.js';

/** A message that arrived this close to a kill may have been in flight. */
const IN_FLIGHT_MS = 5000;

async function eventsIn({ log, catalogue, vault }: Platform): Promise<Happened[]> {
  const events: Happened[] = [];
  for await (const batch of readBetween(log, LOG_START, await log.head()))
    events.push(...(await vault.open(catalogue.count(batch, 0))));
  return events;
}

/** Whether every follower has caught up, and no job, message or answer waits. */
export async function isAtRest({ log, database }: Platform): Promise<boolean> {
  const { rowCount } = await database.pool.query(
    `select from checkpoints where position < $1 or failure is not null
     union all select from outbox where finished_at is null and (due_at <= now() or failure is not null)
     union all select from messages where status = 'waiting'
     union all select from answers.pending
     union all select from event_index e left join answers.services a using (health_service_id)
       where e.ordinal > coalesce(a.ordinal, 0) and health_service_id in (select id from health_services)`,
    [await log.head()],
  );
  return rowCount === 0;
}

function checkLog({ acknowledged }: Ledger, events: Happened[]): string[] {
  const sightings = events.flatMap(({ type, data }) =>
    unique(JSON.stringify(data).match(MARK) ?? []).map((mark) => ({ mark, type })),
  );
  const byMark = groupBy(sightings, ({ mark }) => mark);
  return [...acknowledged].flatMap(([mark, what]) => {
    const types = byMark.get(mark)?.map(({ type }) => type) ?? [];
    if (types.length === 0) return `${what} was acknowledged and is not in the log (${mark}).`;
    return unique(types).length < types.length ? `${what} is in the log twice (${mark}).` : [];
  });
}

function checkMail({ ledger, ground, firstMail }: Run): string[] {
  const { taken } = ground.mail;
  const faults = ledger.owedMail
    .filter((owed) => !taken.some(({ to, words }) => to === owed.to && owed.words.every((w) => words.includes(w))))
    .map(({ to }) => `An e-mail to ${to} was never sent.`);

  const excuses = ledger.killsAtMs.flatMap((atMs) => Array<number>(WORKER_CONCURRENCY).fill(atMs));
  for (const copies of groupBy(taken.slice(firstMail), ({ to, words }) => to + words).values()) {
    for (const { to, atMs } of copies.slice(0, -1)) {
      const excuse = excuses.findIndex((killAtMs) => Math.abs(killAtMs - atMs) < IN_FLIGHT_MS);
      if (excuse >= 0) excuses.splice(excuse, 1);
      else faults.push(`An e-mail to ${to} was sent twice, and was not in flight at a kill.`);
    }
  }
  return faults;
}

/** The IPU queue and chat are held against the log itself, and the antimicrobial list against its call. */
async function checkWatchers({ watchers, ground }: Run, events: Happened[]): Promise<string[]> {
  const versionsOf = (kind: string) =>
    new Map(events.filter(({ streamKind }) => streamKind === kind).map(({ streamId, version }) => [streamId, version]));
  const [ipus, messages] = [versionsOf(ipuStream.kind), [...versionsOf(messageStream.kind).keys()].slice(-FEED_SIZE)];
  const { call, live } = wardLists.antimicrobial.main;
  const byId = (rows: LiveRow[]) => new Map(rows.map((row) => [row.id, row]));
  const patients = byId((await ground.approver.call(call, {})).rows);

  return watchers.flatMap(({ list, looksLive, snapshot: { rows } }) => {
    const held = byId(rows);
    const isRight =
      list === ipuQueue
        ? isDeepStrictEqual(new Map(rows.map((row) => [row.id, (row as IpuRow).version])), ipus)
        : list === live
          ? isDeepStrictEqual(held, patients)
          : messages.every((id) => held.has(id));
    return looksLive && isRight ? [] : `A watcher of ${list.name} did not converge.`;
  });
}

/** All that is wrong, once the work has stopped. With `patienceMs`, watchers get only that long. */
export async function check(run: Run, patienceMs?: number): Promise<string[]> {
  const { ledger, ground } = run;
  const { platform, deployment } = ground;
  await run.expect('every follower catches up and every job is done', () => isAtRest(platform), patienceMs);
  const events = await eventsIn(platform);
  let astray: string[] = [];
  const haveConverged = async () => (astray = await checkWatchers(run, events)).length === 0;
  await run.expect('every watcher converges', haveConverged, patienceMs);

  return unique([
    ...checkLog(ledger, events),
    ...(await compareWithFreshFold(platform)),
    ...(await compareAnswers(platform)),
    ...astray,
    ...checkMail(run),
    ...deployment.members.flatMap(({ pid, role }) => (pid ? [] : `A process ended by itself: ${role}.`)),
    ...((await platform.database.pool.query('select from outbox where failure is not null')).rowCount
      ? ['A job was left failed.']
      : []),
    ...ledger.faults,
  ]);
}
