import { runSql, type Migrations } from '#platform/database';
import { FACT_COLUMNS } from '../read-model-columns.js';

export const auditMigrations: Migrations = {
  '18-audit-001': runSql(`
    create table event_index (
      ${FACT_COLUMNS},
      recorded_at timestamptz not null,
      stream_id uuid not null,
      patient_id uuid,
      actor_id uuid not null,
      version integer not null,
      stream_kind text not null,
      type text not null,
      event_id uuid not null,
      ward text,
      drug text
    );
    create index event_index_in_order on event_index (health_service_id, ordinal);
    create index event_index_by_patient on event_index (patient_id);
    create index event_index_in_time on event_index (health_service_id, recorded_at);
    create index event_index_by_stream on event_index (stream_id) where stream_kind <> 'chart';
    create index event_index_by_ward on event_index (health_service_id, ward) where ward is not null;
    create index event_index_by_drug on event_index (health_service_id, drug) where drug is not null;
  `),
};
