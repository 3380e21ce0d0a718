import { runSql } from '#platform/database';

// The access record so far becomes the partition for every year up to this one. No line of it is copied.
export const pruning = runSql(`
  create index outbox_finished on outbox using brin (finished_at);

  alter table access_record rename to access_record_earliest;
  alter table access_record_earliest alter id drop identity, drop constraint access_record_pkey;
  alter index access_record_by_user rename to access_record_earliest_by_user;
  alter index access_record_in_time rename to access_record_earliest_in_time;
  alter index access_record_by_patient rename to access_record_earliest_by_patient;

  create table access_record (like access_record_earliest) partition by range (at);
  alter table access_record alter id add generated always as identity;
  select setval(pg_get_serial_sequence('access_record', 'id'), max(id)) from access_record_earliest;
  create index access_record_in_order on access_record (id);
  create index access_record_by_user on access_record (health_service_id, user_id, at);
  create index access_record_in_time on access_record (health_service_id, at);
  create index access_record_by_patient on access_record using gin (patient_ids);
  create trigger append_only before update or delete or truncate on access_record execute function refuse_change();

  do $$ begin
    execute format(
      'alter table access_record attach partition access_record_earliest for values from (minvalue) to (%L)',
      (select date_trunc('year', greatest(max(at), now()), 'UTC') + interval '1 year' from access_record_earliest));
  end $$;

  -- So that no line is ever refused for want of a partition.
  create table access_record_other partition of access_record default;
  create trigger append_only before update or delete or truncate on access_record_other execute function refuse_change();

  create function add_access_year(year integer) returns void language plpgsql set lock_timeout = '2s' as $$
  declare
    name text := 'access_record_' || year;
  begin
    if to_regclass(name) is not null then return; end if;
    execute format('create table %I partition of access_record for values from (%L) to (%L)',
      name, make_timestamptz(year, 1, 1, 0, 0, 0, 'UTC'), make_timestamptz(year + 1, 1, 1, 0, 0, 0, 'UTC'));
    execute format('create trigger append_only before update or delete or truncate on %I execute function refuse_change()', name);
  exception
    -- Another partition has this year or some lines of it, another worker was first, or a backup holds the table.
    when invalid_object_definition or check_violation or duplicate_table or unique_violation or lock_not_available then null;
  end $$;
`);
