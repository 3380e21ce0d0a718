import { runSql } from '#platform/database';

// A number may correct a result that was in words.
export const correctedWords = runSql(`
  drop index results_in_words_in_order;
  create index unrecognised_results_in_order on results (health_service_id, ordinal) where test is null;
`);
