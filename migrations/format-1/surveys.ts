import { runSql, type Migrations } from '#platform/database';
import { FACT_COLUMNS } from '../read-model-columns.js';

export const surveyMigrations: Migrations = {
  '14-surveys-001': runSql(`
    create table survey_sittings (
      ${FACT_COLUMNS},
      patient_id uuid not null,
      survey text not null,
      answers jsonb not null,
      official boolean not null,
      at timestamptz not null
    );
    create index survey_sittings_by_patient on survey_sittings (patient_id);
  `),
};
