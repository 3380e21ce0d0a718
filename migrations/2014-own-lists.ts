import { runSql } from '#platform/database';

// Every prescriber's own advice and IPUs are read again each minute.
export const ownLists = runSql(`
  create index interventions_by_prescriber on interventions (prescriber_id) where replaced_ordinal is null;
  create index ipus_by_requester on ipus (requested_by) where replaced_ordinal is null;
`);
