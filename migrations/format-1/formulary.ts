import { runSql, type Migrations } from '#platform/database';
import { FACT_COLUMNS, recordsTable } from '../read-model-columns.js';

export const formularyMigrations: Migrations = {
  '05-formulary-001': runSql(`
    create table reference_changes (
      ${FACT_COLUMNS},
      event_id uuid not null,
      revision integer not null,
      table_name text not null,
      key text not null,
      content jsonb
    );
    create index reference_changes_in_order on reference_changes (health_service_id, ordinal);

    ${recordsTable('monographs', 'drug text not null', 'has_draft boolean not null', 'live integer', 'review_due text')}
    create index monographs_by_service on monographs (health_service_id);
  `),
};
