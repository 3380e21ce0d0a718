import { runSql } from '#platform/database';

export const heldIdentities = runSql('alter table held_messages add column doubted_patient_id uuid');
