import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from '../read-model-columns.js';

export const reportMigrations: Migrations = {
  '17-reports-001': runSql(`
    ${recordsTable('saved_reports')}
    ${recordsTable('report_settings')}
    ${recordsTable('prevalence_audits')}
  `),
  // A ledger asks each of these for what has changed since it last looked.
  '17-reports-002': runSql(`
    create index stewardship_reviews_in_order on stewardship_reviews (health_service_id, ordinal);
    ${[
      'interventions',
      'approvals',
      'appropriateness_assessments',
      'vte_assessments',
      'pharmacy_tasks',
      'consultations',
    ]
      .map(
        (table) =>
          `create index ${table}_in_order on ${table} (health_service_id, ordinal) where replaced_ordinal is null;`,
      )
      .join('\n')}
  `),
};
