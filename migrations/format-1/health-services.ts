import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from '../read-model-columns.js';

export const healthServiceMigrations: Migrations = {
  '01-health-services-001': runSql(`
    ${recordsTable('health_services')}
    create index health_services_by_service on health_services (health_service_id);
  `),
};
