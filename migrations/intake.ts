import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from './read-model-columns.js';

export const intakeMigrations: Migrations = {
  '08-intake-001': runSql(`
    ${recordsTable('imports', 'status text not null', 'uploaded_at timestamptz not null')}
    create index imports_by_time on imports (health_service_id, uploaded_at);
  `),
};
