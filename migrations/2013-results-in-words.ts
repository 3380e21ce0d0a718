import { runSql } from '#platform/database';

// Every banner looks for a PCR that found a resistant organism.
export const resultsInWords = runSql(`
  create index results_in_words on results (chart_id) where test is null and value is null;
`);
