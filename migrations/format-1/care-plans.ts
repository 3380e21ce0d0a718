import { runSql, type Migrations } from '#platform/database';
import { FACT_COLUMNS, recordsTable } from '../read-model-columns.js';

export const carePlanMigrations: Migrations = {
  '15-care-plans-001': runSql(`
    ${recordsTable('care_plans')}
    create index care_plans_by_patient on care_plans (health_service_id, patient_id) where replaced_ordinal is null;

    ${recordsTable('care_templates')}

    create table care_alert_steps (
      ${FACT_COLUMNS},
      alert_id uuid not null,
      patient_id uuid not null,
      step text not null,
      at timestamptz not null,
      raised jsonb
    );
    create index care_alert_steps_by_alert on care_alert_steps (health_service_id, alert_id);
  `),
};
