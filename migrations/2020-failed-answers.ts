import { runSql } from '#platform/database';

export const failedAnswers = runSql(`
  alter table answers.pending add failure text, add retry_at timestamptz;
  create index pending_failed on answers.pending (health_service_id, retry_at) where failure is not null;
`);
