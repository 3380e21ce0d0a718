import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from './read-model-columns.js';

export const identityMigrations: Migrations = {
  '02-identity-001': runSql(`
    ${recordsTable('accounts')}
    create index accounts_by_service on accounts (health_service_id);

    create table credentials (account_id uuid primary key, health_service_id uuid not null, email text not null unique);

    create table sessions (
      id uuid primary key,
      account_id uuid not null references credentials,
      state_digest text not null,
      started_at timestamptz not null,
      expires_at timestamptz not null,
      ended_at timestamptz
    );
    create index sessions_by_account on sessions (account_id);
  `),
};
