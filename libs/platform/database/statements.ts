import { sql } from 'kysely';
import pg from 'pg';

const MARK = '/* planned once */';
const MOST_PREPARED = 300;
const RESULT_TYPE_CHANGED = '0A000';
/** A look-up of more ids than this is worth a plan, and a connection, of its own. */
export const FEW_IDS = 50;

/**
 * Anywhere in a query, this has each connection keep its plan, which takes longer to make than to run. It is for
 * frequent look-ups by id, whose best plan does not depend on the values, and never for use in a transaction.
 */
export const plannedOnce = sql.raw(MARK);

const statementNames = new Map<string, string>();
let statementsNamed = 0;

const isOfFew = (values: unknown[]) => values.every((value) => !Array.isArray(value) || value.length <= FEW_IDS);

export async function runStatement(client: pg.PoolClient, text: string, values: unknown[]) {
  if (!statementNames.has(text) && statementNames.size < MOST_PREPARED && text.includes(MARK))
    statementNames.set(text, `built ${++statementsNamed}`);
  const name = isOfFew(values) ? statementNames.get(text) : undefined;
  try {
    return await client.query<unknown[]>({ name, text, values, rowMode: 'array' });
  } catch (error) {
    if (!name || !(error instanceof pg.DatabaseError) || error.code !== RESULT_TYPE_CHANGED) throw error;
    // A newer release has added a column while this one is still running.
    statementNames.delete(text);
    return client.query<unknown[]>({ text, values, rowMode: 'array' });
  }
}

type Answer = ReturnType<typeof runStatement>;

export const isQuickLookUp = (text: string, values: unknown[]) =>
  text.startsWith('select ') && text.includes(MARK) && isOfFew(values);

/**
 * Sends the look-ups of one turn of the event loop down one connection, in one write. Waking Postgres costs more than
 * a look-up does. Each is still its own statement, and fails alone.
 */
export class LookUpBatcher {
  private waiting: { start(client: pg.PoolClient): Answer; fail(error: unknown): void }[] = [];

  constructor(private readonly pool: pg.Pool) {}

  run(text: string, values: unknown[]): Answer {
    return new Promise((resolve, fail) => {
      function start(client: pg.PoolClient) {
        const answer = runStatement(client, text, values);
        resolve(answer);
        return answer;
      }
      if (this.waiting.push({ start, fail }) === 1) setImmediate(() => void this.sendWaiting());
    });
  }

  private async sendWaiting(): Promise<void> {
    const statements = this.waiting.splice(0);
    try {
      const client = await this.pool.connect();
      const { stream } = client.connection;
      stream.cork();
      const answers = statements.map((statement) => statement.start(client));
      stream.uncork();
      await Promise.allSettled(answers);
      client.release();
    } catch (error) {
      for (const statement of statements) statement.fail(error);
    }
  }
}
