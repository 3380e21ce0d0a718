import { runSql, type Migrations } from '#platform/database';
import { FACT_COLUMNS, recordsTable } from './read-model-columns.js';

const CHART_FACT = `${FACT_COLUMNS}, patient_id uuid not null, source_time timestamptz not null, import_id uuid`;

export const patientMigrations: Migrations = {
  '07-patients-001': runSql(`
    ${recordsTable('patients', 'search_text text not null')}
    create index patients_by_service on patients (health_service_id, id);

    create table placements (${CHART_FACT}, at timestamptz not null, placement jsonb);
    create index placements_latest on placements (health_service_id, patient_id, source_time desc, ordinal desc);

    create table allergy_reports (${CHART_FACT}, allergies jsonb not null);
    create index allergy_reports_by_patient on allergy_reports (patient_id);

    create table body_measures (${CHART_FACT}, measure text not null, value double precision not null, at timestamptz);
    create index body_measures_by_patient on body_measures (patient_id);

    create table order_reports (
      ${CHART_FACT},
      order_key text not null,
      drug_text text not null,
      dose text,
      unit text,
      route text,
      frequency text,
      start_at timestamptz,
      start_has_time boolean not null,
      stop_at timestamptz,
      stop_has_time boolean not null,
      indication text,
      prescriber text
    );
    create index order_reports_by_patient on order_reports (patient_id);
    create index order_reports_by_time on order_reports (health_service_id, source_time);

    create table order_endings (${CHART_FACT}, order_key text not null, at timestamptz not null);
    create index order_endings_by_patient on order_endings (patient_id);
  `),
};
