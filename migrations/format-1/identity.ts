import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from '../read-model-columns.js';

export const identityMigrations: Migrations = {
  '02-identity-001': runSql(`
    ${recordsTable('accounts')}
    create index accounts_by_service on accounts (health_service_id);

    create table credentials (
      account_id uuid primary key,
      health_service_id uuid not null,
      email text not null unique,
      password_hash text,
      password_set_at timestamptz,
      phone text,
      authenticator_key bytea,
      proposed_key bytea,
      authenticator_step integer not null default 0,
      recovery_digests text[] not null default '{}',
      sign_on_issuer text,
      sign_on_subject text,
      unique (health_service_id, sign_on_issuer, sign_on_subject)
    );

    create table devices (id uuid primary key, account_id uuid, name text not null, announced_at timestamptz not null);
    create index devices_by_account on devices (account_id);

    create table sessions (
      id uuid primary key,
      kind text not null,
      subject_id uuid not null,
      health_service_id uuid not null,
      device_id uuid,
      state_digest text not null,
      refreshes integer not null default 0,
      browser text not null,
      started_at timestamptz not null,
      expires_at timestamptz not null,
      ended_at timestamptz
    );
    create index sessions_by_subject on sessions (subject_id) where ended_at is null;

    create table one_time_codes (
      account_id uuid not null,
      purpose text not null,
      digest text,
      tries integer not null,
      expires_at timestamptz not null,
      primary key (account_id, purpose)
    );

    create table tallies (key text primary key, count integer not null, expires_at timestamptz);
    create index tallies_by_expiry on tallies (expires_at);

    create table api_tokens (
      id uuid primary key,
      health_service_id uuid not null,
      digest text not null unique,
      name text not null,
      scopes text[] not null,
      issued_by text not null,
      issued_at timestamptz not null,
      expires_at timestamptz not null,
      revoked_at timestamptz
    );

    create table sign_on_secrets (health_service_id uuid primary key, client_secret bytea not null);

    create table sign_on_attempts (
      id uuid primary key,
      health_service_id uuid not null,
      device_id uuid,
      secret_digest text not null,
      expires_at timestamptz not null,
      ticket_digest text,
      asserted jsonb
    );
  `),
};
