import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from '../read-model-columns.js';

export const upkeepMigrations: Migrations = {
  '00-platform-005-chain': runSql(`
    create table event_chain (
      ordinal bigint primary key,
      event_id uuid not null,
      stream text not null,
      revision integer not null,
      digest bytea not null
    );
    create table chain_checkpoints (
      ordinal bigint primary key,
      digest text not null,
      signed_at timestamptz not null,
      signature text not null
    );
    create trigger append_only before update or delete or truncate on event_chain execute function refuse_change();
    create trigger append_only before update or delete or truncate on chain_checkpoints execute function refuse_change();
    create index outbox_failed on outbox (id) where failure is not null;
  `),
  '19-upkeep-001': runSql(`
    ${recordsTable('disposals')}
    ${recordsTable('upkeep_tasks')}
  `),
};
