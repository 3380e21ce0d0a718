import { formatNumber, plural } from '#kernel';
import { StartupError } from '#platform/config';
import { inTransaction, type Database } from '#platform/database';
import { LOG_START, contentOf, readAll, readBetween, type EventLog, type PortableEvent } from '#platform/event-log';
import { readCheckpoints } from '#platform/projector';

type OnProgress = (step: string) => void;

/** Gives events to a log in order. Those that it already begins with are passed over, so the work can be resumed. */
export class LogFiller {
  private count = 0;
  private held: ReturnType<typeof readAll> | undefined;

  constructor(
    private readonly target: EventLog,
    private readonly onProgress?: OnProgress,
  ) {
    this.held = readAll(target);
  }

  async add(events: readonly PortableEvent[]): Promise<void> {
    const fresh = [];
    for (const event of events) {
      this.count++;
      const { value: held } = (await this.held?.next()) ?? {};
      if (held && contentOf(held) !== contentOf(event)) throw this.foreign();
      if (held) continue;
      this.held = undefined;
      fresh.push(event);
    }
    await this.target.load(fresh);
    this.onProgress?.(`Copied ${plural(this.count, 'event')}`);
  }

  async finish(): Promise<number> {
    if (!(await this.held?.next())?.value) return this.count;
    this.count++;
    throw this.foreign();
  }

  private foreign() {
    return new StartupError(
      `The log to be filled holds other events, from event ${formatNumber(this.count)} on. Use an empty one.`,
    );
  }
}

/**
 * Copies a log, reads both back to see that they agree, and only then makes `target` the installation's. Until that
 * last step the source is still the log, so an interruption loses nothing.
 */
export async function copyLog(
  database: Database,
  source: EventLog,
  target: EventLog,
  targetName: string,
  onProgress?: OnProgress,
) {
  const head = await source.head();
  const filler = new LogFiller(target, onProgress);
  for await (const batch of readBetween(source, LOG_START, head)) await filler.add(batch);
  const count = await filler.finish();

  const places = [...(await readCheckpoints(database.pool)).values()].map(({ name, position }) => ({
    name,
    position,
    moved: LOG_START,
  }));
  const copies = readAll(target);
  let checked = 0;
  for await (const event of readAll(source)) {
    const { value: copy } = await copies.next();
    if (!copy || contentOf(copy) !== contentOf(event)) {
      throw new StartupError(
        `The copy differs from the log at event ${formatNumber(checked + 1)}. The log has not been switched.`,
      );
    }
    for (const place of places) if (event.position <= place.position) place.moved = copy.position;
    if (++checked % 1000 === 0) onProgress?.(`Verified ${plural(checked, 'event')}`);
  }
  await copies.return(undefined);

  await database.withConnection((connection) =>
    inTransaction(connection, async () => {
      for (const { name, moved } of places) {
        await connection.query('update checkpoints set position = $1, generation = generation + 1 where name = $2', [
          moved,
          name,
        ]);
      }
      await connection.query(`update installation set value = $1 where name = 'event log'`, [targetName]);
    }),
  );
  return count;
}
