import { runSql } from '#platform/database';

// Unlogged, so that writing one never waits for the disk. A crash empties the table, which loses nothing.
export const snapshots = runSql(`
  create unlogged table snapshots (
    stream text primary key,
    patient_id uuid not null references patient_keys on delete cascade,
    packing_version integer not null,
    version integer not null,
    event_id uuid not null,
    sealed text not null
  );
  create index snapshots_by_patient on snapshots (patient_id);
  alter table snapshots alter sealed set storage external;
`);
