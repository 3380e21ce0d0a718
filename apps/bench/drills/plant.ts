import { randomUUID } from 'node:crypto';
import { portable, readAll, type StoredEvent } from '#platform/event-log';
import { runOn } from '#testing/services';
import { addNote, newIpu } from './work.js';
import { isAtRest } from './check.js';
import type { Run } from './run.js';

/** Does one of each kind of harm behind Wardlight's back, to show that the checker sees it. */
export async function plant(run: Run): Promise<void> {
  const { ground, ledger, watchers } = run;
  const { platform, standIn, mail } = ground;
  for (const { socket } of watchers.slice(0, 1)) socket.off('patch');
  const { id } = await newIpu(ground, ledger);
  for (let notes = 0; notes < 2; notes++) await addNote(ground, ledger, id);
  await run.expect('the work is done', () => isAtRest(platform));

  const events: StoredEvent[] = [];
  for await (const event of readAll(platform.log)) if (event.stream.endsWith(id)) events.push(event);
  const [, lost, doubled] = events;
  if (!lost || !doubled) throw new Error('The notes were not recorded.');
  await platform.log.append(doubled.stream, doubled.revision, [{ ...portable(doubled), id: randomUUID() }]);
  await run.expect('the copy is folded', () => isAtRest(platform));

  if (standIn) standIn.forget(lost.id);
  else {
    const statement = `set session_replication_role = replica; delete from events where id = '${lost.id}'`;
    await runOn(platform.database.url, statement);
  }
  await platform.database.pool.query(`update answers.ipus set drug = 'Altered' where id = $1`, [id]);
  const last = mail.taken.findLast(({ words }) => words.includes(id));
  if (last) mail.taken.push(last);
  ledger.killsAtMs.length = 0;
  ledger.owedMail.push({ to: 'nobody@demo.example', words: [] });
}
