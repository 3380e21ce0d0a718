import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from '../read-model-columns.js';

export const mediaMigrations: Migrations = { '04-media-001': runSql(recordsTable('media')) };
