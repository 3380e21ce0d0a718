import { runSql, type Migrations } from '#platform/database';
import { FACT_COLUMNS, recordsTable } from '../read-model-columns.js';

export const pathwayMigrations: Migrations = {
  '12-pathways-001': runSql(`
    ${recordsTable('pathway_drafts')}
    ${recordsTable('publications', 'subject text not null', 'live integer')}

    create table pathway_versions (
      ${FACT_COLUMNS},
      pathway_id uuid not null,
      number integer not null,
      title text not null,
      category text not null,
      for_patients boolean not null,
      published_at timestamptz not null,
      details jsonb not null,
      pages jsonb not null,
      media jsonb not null
    );
    create index pathway_versions_by_number on pathway_versions (pathway_id, number);

    ${recordsTable(
      'consultations',
      'pathway_id uuid not null',
      'number integer not null',
      'user_id uuid not null',
      'started_at timestamptz not null',
      'site text',
      'ward text',
      'finished boolean not null',
    )}
    create index consultations_by_time on consultations (health_service_id, started_at);
    create index consultations_by_user on consultations (user_id, started_at);
  `),
  '12-pathways-002': runSql(`
    create index consultations_by_patient on consultations ((state ->> 'patientId'));
  `),
};
