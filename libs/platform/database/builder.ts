import { Kysely, PostgresDialect, PostgresQueryCompiler, type IdentifierNode, type PostgresPool } from 'kysely';
import type pg from 'pg';
import { LookUpBatcher, isQuickLookUp, runStatement } from './statements.js';

const camelCases = new Map<string, string>();

export function camelCase(name: string): string {
  const renamed = camelCases.get(name) ?? name.replace(/(?<=.)_(.)/g, (_, letter: string) => letter.toUpperCase());
  camelCases.set(name, renamed);
  return renamed;
}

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

function namingRows({ command, rowCount, fields, rows }: pg.QueryArrayResult<unknown[]>) {
  const names = rows.length > 0 ? fields.map(({ name }) => camelCase(name)) : [];
  // Copies of one object share its shape, and have room for every field from the start.
  const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
  const named = rows.map((cells) => {
    const row = { ...blank };
    names.forEach((name, index) => (row[name] = cells[index]));
    return row;
  });
  // The driver's result is still referred to from the old part of the heap. Left there, its rows would join it.
  rows.length = 0;
  return { command, rowCount, rows: named };
}

/** Lends something to query with. It takes a connection only when a statement needs one, and then keeps it, as a transaction must. */
export function lenderOf(pool: pg.Pool) {
  const batcher = new LookUpBatcher(pool);
  return () => {
    let own: pg.PoolClient | undefined;
    async function query(text: string, values: unknown[]) {
      if (!own && isQuickLookUp(text, values)) return namingRows(await batcher.run(text, values));
      own ??= await pool.connect();
      return namingRows(await runStatement(own, text, values));
    }
    return { query, release: () => own?.release() };
  };
}

export type Lender = ReturnType<typeof lenderOf>;

/** A query builder whose names are in camel case, over tables whose names are in snake case. */
export function builderOn(lend: Lender): Kysely<unknown> {
  // The cast leaves out cursors, which nothing here streams through, and the pool's end, which is the database's to call.
  const pool = { connect: () => Promise.resolve(lend()) } as unknown as PostgresPool;
  return new Kysely({ dialect: new SnakeCaseDialect({ pool }) });
}
