import { runSql } from '#platform/database';

export const lastLetters = runSql(`
  alter table credentials add column last_letter_id uuid;
`);
