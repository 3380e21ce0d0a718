import { runSql, type Migrations } from '#platform/database';
import { FACT_COLUMNS, recordsTable } from '../read-model-columns.js';

export const intakeMigrations: Migrations = {
  '08-intake-001': runSql(`
    ${recordsTable('imports', 'kind text not null', 'status text not null', 'uploaded_at timestamptz not null')}
    create index imports_by_time on imports (health_service_id, uploaded_at);

    create table ward_figures (
      ${FACT_COLUMNS},
      import_id uuid,
      key text collate "C" not null,
      month date not null,
      site text,
      ward text not null,
      drug_text text,
      strength text,
      route text,
      amount double precision not null
    );
    create index ward_figures_by_service on ward_figures (health_service_id);

    ${recordsTable('ward_checks', 'at timestamptz not null')}
    create index ward_checks_by_time on ward_checks (health_service_id, at);

    create table fhir_patients (id uuid primary key, health_service_id uuid not null, sealed_number text not null);

    create table feeds (
      id uuid primary key,
      health_service_id uuid not null,
      kind text not null,
      sender text not null,
      last_at timestamptz not null,
      quiet_after_minutes integer default 240
    );

    create table held_messages (
      id uuid primary key,
      health_service_id uuid not null,
      file_id uuid not null references files on delete cascade,
      kind text not null,
      sender text not null,
      label text not null,
      sealed_reason bytea not null,
      received_at timestamptz not null
    );
    create index held_messages_by_time on held_messages (health_service_id, received_at);
    create index held_messages_by_file on held_messages (file_id);
  `),
};
