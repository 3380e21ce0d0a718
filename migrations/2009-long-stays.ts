import { runSql } from '#platform/database';

export const longStays = runSql(`
  drop index results_by_chart, administrations_by_chart;
  create index results_by_key on results (chart_id, key);
  create index results_in_time on results (chart_id, taken_at);
  create index administrations_by_key on administrations (chart_id, key);
  create index administrations_in_time on administrations (chart_id, given_at);

  -- pg_trgm would do, but a managed Postgres may refuse an extension.
  create function trigrams_of(words text) returns text[] language sql immutable parallel safe
  return array(select substr(words, at, 3) from generate_series(1, length(words) - 2) as at);
  create index patients_by_trigram on patients using gin (trigrams_of(search_text)) where replaced_ordinal is null;
`);
