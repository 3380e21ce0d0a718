import { runSql } from '#platform/database';

const REPORTS = [
  'stay_reports',
  'allergy_reports',
  'body_measures',
  'order_reports',
  'order_endings',
  'administrations',
  'results',
  'cultures',
];

export const chartSources = runSql(`
  ${REPORTS.map((table) => `alter table ${table} add column list_since timestamptz;`).join('\n')}
  alter table chart_amendments add column checked_key text;
  alter table open_stays add column in_until timestamptz;
  create index open_stays_leaving on open_stays (health_service_id, in_until) where in_until is not null;
`);
