import { escapeIdentifier } from 'pg';
import { chatFeeds } from '#chat/contract';
import { ipuQueue } from '#ipu/contract';
import { pause, withDeadline } from '#platform/time';
import { ipuRecords } from '#projections/ipu';
import { runOn } from '#testing/services';
import { HANG_MS } from './ledger.js';
import type { Fault } from './process-faults.js';
import type { Run } from './run.js';
import { newIpu, read, wardList } from './work.js';

const expectReads = ({ ground, ledger }: Run) =>
  withDeadline(read(ground, ledger), HANG_MS).catch(() => ledger.faults.add('Reads stopped with the log.'));

/** Answers lost after the write; cut; stalled; and, for EventStoreDB, connections that never answer again. */
export const dropLog: Fault = async (run, round) => {
  const { toLog, standIn } = run.ground;
  const kind = round % 4;
  if (kind === 0) {
    // Three in a row are more than the adapter tries, so the user is told, and tries again.
    if (standIn) standIn.answersToLose = 12;
    else toLog.loseAnswersTo('"schemaVersion"', 6);
    await run.expect('the answers are lost', () => (standIn ?? toLog).answersToLose === 0);
    if (!run.isShort) return;
  }
  if (kind === 3 && standIn) toLog.abandon();
  else if (kind === 2) toLog.stall();
  else toLog.cut();
  // The Postgres log shares its connections with the read models.
  await Promise.all([run.expectNotSaved(), run.expectNotLive(), standIn && expectReads(run)]);
  await run.moment();
  toLog.mend();
};

/** Down, saying "try later", and silent. Other jobs must go on meanwhile. */
export const mailDown: Fault = async (run, round) => {
  const { ground, ledger } = run;
  const { mail, toMail, platform } = ground;
  const count = async (rows: string) => (await platform.database.pool.query(`select from ${rows}`)).rowCount ?? 0;
  // Not while a message is in flight: nobody can know whether one that is cut off was taken.
  mail.isBusy = true;
  await pause(500);
  if (round % 3 === 0) toMail.cut();
  if (round % 3 === 2) toMail.stall();
  await run.expect('an e-mail fails', () => count(`outbox where job = 'deliver-message' and failure is not null`));
  const { id } = await wardList(ground, ledger);
  const isApplied = () => count(`imports where id = '${id}' and status = 'applied'`);
  await run.expect('uploads go on without mail', isApplied, run.isShort ? undefined : HANG_MS);
  mail.isBusy = false;
  toMail.mend();
};

/** No disk is filled. Postgres answers every write with its disk-full error, and so in turn does the stand-in. */
export const diskFull: Fault = async (run, round) => {
  const { platform, standIn, mail } = run.ground;
  const { pool, url } = platform.database;
  if (standIn && round % 2 === 1) {
    standIn.isFull = true;
    await Promise.all([run.expectNotSaved(), expectReads(run), run.moment(1000, 4000)]);
    standIn.isFull = false;
    return;
  }

  await runOn(
    url,
    `create schema if not exists drill; create table if not exists drill.disk_is_full ();
     create or replace function drill.write() returns trigger language plpgsql as $$ begin
       if exists (select from drill.disk_is_full) then raise disk_full using message = 'No space left on device'; end if;
       return null;
     end $$`,
  );
  const tables = await pool.query<{ name: string }>(
    `select tablename as name from pg_tables where schemaname = 'public'`,
  );
  for (const { name } of tables.rows) {
    const when = `before insert or update or delete on ${escapeIdentifier(name)}`;
    await pool.query(`create or replace trigger disk ${when} execute function drill.write()`);
  }
  const sent = mail.taken.length;
  mail.nextAnswerAfterMs = 500;
  await run.expect('an e-mail is in flight', () => mail.taken.length > sent);
  await pool.query('insert into drill.disk_is_full default values');
  await Promise.all([run.expectNotSaved(), run.moment(2000, 8000)]);
  await pool.query('delete from drill.disk_is_full');
};

/** One read model is made to throw at one event, until it is "mended". It must stop alone, say so, and skip nothing. */
export const poisonEvent: Fault = async (run) => {
  const { ground, ledger, watchers } = run;
  const alter = (change: string) => ground.platform.database.pool.query(`alter table ${ipuRecords.name} ${change}`);
  await alter(`add constraint poison check (state ->> 'drug' <> 'Poison') not valid`);
  await newIpu(ground, ledger, { drug: 'Poison' });
  await run.expectNotLive(watchers.filter(({ list }) => list === ipuQueue));

  const others = watchers.filter(({ list }) => list === chatFeeds.service);
  const sequences = others.map(({ snapshot }) => snapshot.sequence);
  await run.expect('chat stays live, and goes on changing', () =>
    others.every(({ looksLive, snapshot }, index) => looksLive && snapshot.sequence !== sequences[index]),
  );
  await alter('drop constraint poison');
};
