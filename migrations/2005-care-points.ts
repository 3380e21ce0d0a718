import { runSql } from '#platform/database';
import { FACT_COLUMNS } from './read-model-columns.js';

export const carePoints = runSql(`
  create table care_points (
    ${FACT_COLUMNS},
    point_id uuid not null,
    patient_id uuid not null
  );
  create index care_points_by_point on care_points (health_service_id, point_id);
`);
