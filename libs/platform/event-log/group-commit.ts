import { isOutage, type Database } from '#platform/database';
import type { NewEvent } from './event-log.js';

const MOST_IN_GROUP = 100;

export interface Append {
  readonly stream: string;
  readonly expected: number;
  readonly events: readonly NewEvent[];
}

interface Waiting {
  readonly append: Append;
  resolve(position: number | null): void;
  reject(error: unknown): void;
}

/**
 * Appends take turns at one lock, which each holds until the disk has it. So those that arrive while one is on its way
 * go together, and share the next wait. Each is still checked, and answered, by itself.
 */
export class GroupCommit {
  private readonly waiting: Waiting[] = [];
  private isSending = false;

  constructor(private readonly database: Database) {}

  /** The position of the last event, or null if the stream was at another revision. */
  add(append: Append): Promise<number | null> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ append, resolve, reject });
      if (!this.isSending) void this.sendAll();
    });
  }

  private async sendAll(): Promise<void> {
    this.isSending = true;
    while (this.waiting.length > 0) await this.send(this.waiting.splice(0, MOST_IN_GROUP));
    this.isSending = false;
  }

  private async send(group: Waiting[]): Promise<void> {
    try {
      const { rows } = await this.database.pool.query<{ position: number | null }>({
        name: 'append together',
        text: `select append_events(stream, expected, events) as position
          from json_to_recordset($1) as r (stream text, expected integer, events json)`,
        values: [JSON.stringify(group.map(({ append }) => append))],
      });
      group.forEach((each, index) => each.resolve(rows[index]?.position ?? null));
    } catch (error) {
      // Those behind would each wait out the same outage in turn.
      if (isOutage(error)) for (const each of [...group, ...this.waiting.splice(0)]) each.reject(error);
      // Postgres refused one of them, which must not take the others with it.
      else if (group.length > 1) for (const each of group) await this.send([each]);
      else group[0]?.reject(error);
    }
  }
}
