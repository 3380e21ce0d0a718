import { runSql } from '#platform/database';

const byPatientAndDay = (table: string) => `
  drop index answers.${table}_by_source;
  create index ${table}_by_source on answers.${table} (patient_id, day);`;

// Reports wait until the answers have been made again, with the new columns.
export const quickerAnswers = runSql(`
  alter table answers.stays add hours_to_vte_assessment double precision, add hours_to_reconciliation double precision,
    add has_profile boolean;
  alter table answers.consultations add pattern uuid;
  ${byPatientAndDay('antimicrobial_given')}
  ${byPatientAndDay('antimicrobial_ordered')}
  update answers.services set is_filled = false;
`);
