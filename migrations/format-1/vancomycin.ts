import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from '../read-model-columns.js';

const COURSE_COLUMNS = ['is_open boolean', 'similar_state text', 'embedding jsonb', 'forecasts jsonb'];

export const vancomycinMigrations: Migrations = {
  '10-vancomycin-001': runSql(`
    ${recordsTable('vancomycin_courses', ...COURSE_COLUMNS.map((column) => `${column} not null`))}
    create index vancomycin_courses_by_service on vancomycin_courses (health_service_id, is_open, ordinal);
    ${recordsTable('vancomycin_models')}
  `),
};
