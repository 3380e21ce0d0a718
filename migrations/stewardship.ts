import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from './read-model-columns.js';

export const stewardshipMigrations: Migrations = {
  '11-stewardship-001': runSql(`
    ${recordsTable('interventions', 'drug_class text not null', 'recorded_at timestamptz not null', 'concluded_at timestamptz')}
    create index interventions_by_patient on interventions (patient_id);
    create index interventions_by_conclusion on interventions (health_service_id, concluded_at);
  `),
};
