import { randomBytes } from 'node:crypto';
import { DatabaseError, escapeIdentifier, escapeLiteral } from 'pg';
import { Refusal } from '#kernel';
import { inTransaction, type Connection, type Database } from '#platform/database';

const REASONS: Partial<Record<string, string>> = {
  '42710': 'Postgres already has a role of that name. Choose another name.',
  '42501': "Wardlight's Postgres user may not manage roles. Give it CREATEROLE while you run this.",
};

function roleOf(name: string): string {
  if (/^[a-z][a-z\d_]{0,39}$/.test(name)) return `wardlight_${name}`;
  throw new Refusal('INVALID_NAME', 'Use up to 40 small letters, digits and underscores, starting with a letter.', 400);
}

const managing = <Result>(database: Database, work: (connection: Connection) => Promise<Result>) =>
  database
    .withConnection((connection) => inTransaction(connection, () => work(connection)))
    .catch((error: unknown) => {
      const reason = error instanceof DatabaseError && REASONS[error.code ?? ''];
      throw reason ? new Refusal('ROLE_REFUSED', reason) : error;
    });

/** Makes a Postgres role that can read one health service's `analytics`, and nothing else. Gives its address. */
export async function addAnalyst(database: Database, healthServiceId: string, name: string): Promise<string> {
  const [role, password] = [roleOf(name), randomBytes(24).toString('hex')];
  const quoted = escapeIdentifier(role);
  await managing(database, async (connection) => {
    await connection.query(`
      create role ${quoted} login password ${escapeLiteral(password)} connection limit 5;
      alter role ${quoted} set search_path = analytics;
      alter role ${quoted} set default_transaction_read_only = on;
      alter role ${quoted} set statement_timeout = '5min';
      alter role ${quoted} set idle_in_transaction_session_timeout = '5min';
      grant usage on schema analytics to ${quoted};
      grant select on all tables in schema analytics to ${quoted};
      alter default privileges in schema analytics grant select on tables to ${quoted}`);
    await connection.query('insert into answers.analysts values ($1, $2)', [role, healthServiceId]);
  });
  const { protocol, host, pathname } = new URL(database.url);
  return `${protocol}//${role}:${password}@${host}${pathname}`;
}

export async function removeAnalyst(database: Database, healthServiceId: string, name: string): Promise<void> {
  const role = roleOf(name);
  const quoted = escapeIdentifier(role);
  await managing(database, async (connection) => {
    const { rowCount } = await connection.query(
      'delete from answers.analysts where role = $1 and health_service_id = $2',
      [role, healthServiceId],
    );
    if (!rowCount) throw new Refusal('NO_SUCH_ANALYST', `This health service has no analyst "${name}".`, 404);
    await connection.query(`
      alter default privileges in schema analytics revoke select on tables from ${quoted};
      revoke all on all tables in schema analytics from ${quoted};
      revoke all on schema analytics from ${quoted};
      drop role ${quoted}`);
  });
}
