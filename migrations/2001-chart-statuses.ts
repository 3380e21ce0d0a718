import { runSql } from '#platform/database';

export const chartStatuses = runSql(`
  alter table order_reports add column has_ended boolean, add column in_error boolean;
  alter table administrations add column not_given text, add column in_error boolean;
  alter table results add column specimen text, add column in_error boolean;
  alter table body_measures add column in_error boolean;
  alter table cultures
    add column is_pending boolean, add column unread text, add column adds_to text, add column in_error boolean;
`);
