// Released migrations use these, so they can never change. A read model has indexes but no constraints,
// which lets a rebuild copy its shape and add the indexes last.

export const FACT_COLUMNS = `
  ordinal bigint not null,
  health_service_id uuid not null`;

/** The table of a `records` projection, with the index by which the projector finds a stream's current row. */
export const recordsTable = (name: string, ...ownColumns: string[]) => `
  create table ${name} (
    ${FACT_COLUMNS},
    id uuid not null,
    patient_id uuid,
    version integer not null,
    replaced_ordinal bigint,
    ${['state jsonb not null', ...ownColumns].join(', ')}
  );
  create unique index ${name}_current on ${name} (id) where replaced_ordinal is null;`;
