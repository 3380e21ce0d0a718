import { runSql } from '#platform/database';

export const conditions = runSql(`
  create table condition_reports (like allergy_reports);
  create index condition_reports_by_chart on condition_reports (chart_id);
`);
