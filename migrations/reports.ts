import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from './read-model-columns.js';

export const reportMigrations: Migrations = {
  '17-reports-001': runSql(`
    ${recordsTable('saved_reports')}
    ${recordsTable('report_settings')}
    ${recordsTable('prevalence_audits')}
  `),
};
