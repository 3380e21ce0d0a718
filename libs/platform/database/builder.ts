import { Kysely, PostgresDialect, PostgresQueryCompiler, sql, type IdentifierNode, type PostgresPool } from 'kysely';
import pg from 'pg';

export const camelCase = (name: string) => name.replace(/(?<=.)_(.)/g, (_, letter: string) => letter.toUpperCase());

const snakeCases = new Map<string, IdentifierNode>();

/** Kysely's own plugin renames by copying the whole of every query, and every row. */
class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override compileUnwrappedIdentifier({ kind, name }: IdentifierNode): void {
    const renamed = snakeCases.get(name) ?? { kind, name: name.replace(/(?<=[^A-Z])[A-Z]/g, '_$&').toLowerCase() };
    snakeCases.set(name, renamed);
    super.compileUnwrappedIdentifier(renamed);
  }
}

class SnakeCaseDialect extends PostgresDialect {
  override createQueryCompiler() {
    return new SnakeCaseCompiler();
  }
}

const MARK = '/* planned once */';
const MOST_PREPARED = 300;
const RESULT_TYPE_CHANGED = '0A000';

/**
 * Anywhere in a query, this has each connection keep its plan, which takes longer to make than to run. It is for
 * frequent look-ups by id, whose best plan does not depend on the values, and never for use in a transaction.
 */
export const plannedOnce = sql.raw(MARK);

const statementNames = new Map<string, string>();
let statementsNamed = 0;

async function run(client: pg.PoolClient, text: string, values: unknown[]) {
  if (!statementNames.has(text) && statementNames.size < MOST_PREPARED && text.includes(MARK))
    statementNames.set(text, `built ${++statementsNamed}`);
  const name = statementNames.get(text);
  try {
    return await client.query<unknown[]>({ name, text, values, rowMode: 'array' });
  } catch (error) {
    if (!name || !(error instanceof pg.DatabaseError) || error.code !== RESULT_TYPE_CHANGED) throw error;
    // A newer release has added a column while this one is still running.
    statementNames.delete(text);
    return client.query<unknown[]>({ text, values, rowMode: 'array' });
  }
}

async function namingRows(client: pg.PoolClient, text: string, values: unknown[]) {
  const { command, rowCount, fields, rows } = await run(client, text, values);
  const names = rows.length > 0 ? fields.map(({ name }) => camelCase(name)) : [];
  // Copies of one object share its shape, and have room for every field from the start.
  const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
  const named = rows.map((cells) => {
    const row = { ...blank };
    names.forEach((name, index) => (row[name] = cells[index]));
    return row;
  });
  return { command, rowCount, rows: named };
}

/** A query builder whose names are in camel case, over tables whose names are in snake case. */
export function builderOn(pool: pg.Pool): Kysely<unknown> {
  async function connect() {
    const client = await pool.connect();
    return {
      query: (text: string, values: unknown[]) => namingRows(client, text, values),
      release: () => client.release(),
    };
  }
  return new Kysely({
    // The cast leaves out cursors, which nothing here streams through.
    dialect: new SnakeCaseDialect({ pool: { connect, end: () => pool.end() } as unknown as PostgresPool }),
  });
}
