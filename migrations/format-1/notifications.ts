import { runSql, type Migrations } from '#platform/database';

export const notificationMigrations: Migrations = {
  '03-notifications-001': runSql(`
    create table notifications (
      id uuid primary key,
      health_service_id uuid not null,
      account_id uuid not null,
      title text not null,
      link text not null,
      at timestamptz not null,
      read boolean not null
    );
    create index notifications_by_account on notifications (account_id, read, at desc);

    create table email_choices (
      account_id uuid not null,
      topic text not null,
      by_email boolean not null,
      primary key (account_id, topic)
    );
  `),
};
