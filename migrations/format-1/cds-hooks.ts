import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from '../read-model-columns.js';

export const cdsHookMigrations: Migrations = {
  '17a-cds-hooks-001': runSql(recordsTable('cds_clients')),
};
