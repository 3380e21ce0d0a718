import { runSql, type Migrations } from '#platform/database';

export const platformMigrations: Migrations = {
  '00-platform-001-event-log': runSql(`
    create function refuse_change() returns trigger language plpgsql as $$
    begin
      raise exception '% is append-only', tg_table_name;
    end $$;

    -- json, not jsonb: the text is kept exactly as it was written.
    create table events (
      position bigint generated always as identity primary key,
      stream text not null,
      revision integer not null,
      id uuid not null,
      type text not null,
      data json not null,
      metadata json not null,
      unique (stream, revision)
    );
    create trigger append_only before update or delete or truncate on events execute function refuse_change();

    -- Returns the position of the last event, or null if the stream is not at the expected revision.
    create function append_events(target text, expected integer, proposed json) returns bigint
    language plpgsql set enable_seqscan = off as $$
    declare
      last_position bigint;
    begin
      -- Held until commit, so that positions become visible in order and a follower never skips one.
      perform pg_advisory_xact_lock(hashtextextended('event log', 0));

      if expected <> coalesce((select max(revision) from events where stream = target), -1) then
        -- A repeat of an append that succeeded gets the same answer.
        select max(e.position) into last_position
        from json_array_elements(proposed) with ordinality p (event, n)
        join events e on e.stream = target and e.revision = expected + p.n and e.id = (p.event ->> 'id')::uuid
        having count(*) = json_array_length(proposed);
        return last_position;
      end if;

      with added as (
        insert into events (stream, revision, id, type, data, metadata)
        select target, expected + n, (event ->> 'id')::uuid, event ->> 'type', event -> 'data', event -> 'metadata'
        from json_array_elements(proposed) with ordinality p (event, n)
        order by n
        returning position
      )
      select max(position) into last_position from added;
      perform pg_notify('appended', '');
      return last_position;
    end $$;
  `),

  '00-platform-002-plain-tables': runSql(`
    create table installation (name text primary key, value text not null);

    create table keyring (purpose text primary key, wrapped_key bytea not null);

    create table patient_keys (
      patient_id uuid primary key,
      health_service_id uuid not null,
      number_digest text not null unique,
      wrapped_key bytea not null
    );

    create table checkpoints (
      name text primary key,
      version integer not null,
      position bigint not null,
      ordinal bigint not null,
      generation integer not null default 0,
      failure text
    );

    create table outbox (
      id bigint generated always as identity primary key,
      event_id uuid not null,
      reaction text not null,
      recipient text not null,
      job text not null,
      data jsonb not null,
      health_service_id uuid not null,
      correlation_id uuid not null,
      due_at timestamptz not null,
      attempts integer not null default 0,
      enqueued_at timestamptz,
      finished_at timestamptz,
      failure text,
      unique (event_id, reaction, recipient)
    );
    create index outbox_unfinished on outbox (due_at) where finished_at is null;

    create table files (id uuid primary key, health_service_id uuid not null, expires_at timestamptz);
    create table file_chunks (
      file_id uuid not null references files on delete cascade,
      number integer not null,
      bytes bytea not null,
      primary key (file_id, number)
    );
    alter table file_chunks alter bytes set storage external;

    create table access_record (
      id bigint generated always as identity primary key,
      at timestamptz not null,
      health_service_id uuid not null,
      user_id uuid not null,
      kind text not null,
      viewed text not null,
      description text not null,
      patient_ids uuid[] not null
    );
    create index access_record_by_user on access_record (health_service_id, user_id, at);
    create index access_record_in_time on access_record (health_service_id, at);
    create index access_record_by_patient on access_record using gin (patient_ids);
    create trigger append_only before update or delete or truncate on access_record execute function refuse_change();
  `),

  '00-platform-003-messages': runSql(`
    create table messages (
      id uuid primary key,
      health_service_id uuid not null,
      queued_at timestamptz not null,
      expires_at timestamptz,
      status text not null,
      failure text,
      content bytea
    );
    create index messages_in_mailbox on messages (queued_at) where status = 'inMailbox';
  `),
};
