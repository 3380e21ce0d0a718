import { runSql, type Migrations } from '#platform/database';
import { FACT_COLUMNS, recordsTable } from '../read-model-columns.js';

export const toolkitMigrations: Migrations = {
  '13-toolkits-001': runSql(`
    ${recordsTable('toolkit_drafts')}

    create table toolkit_versions (
      ${FACT_COLUMNS},
      toolkit_id uuid not null,
      number integer not null,
      published_at timestamptz not null,
      edition jsonb not null
    );
  `),
};
