import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from '../read-model-columns.js';

export const calculatorMigrations: Migrations = {
  '06-calculators-001': runSql(`${recordsTable('calculator_settings')} ${recordsTable('neonate_tables')}`),
};
