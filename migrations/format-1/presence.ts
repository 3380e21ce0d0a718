import { runSql, type Migrations } from '#platform/database';

export const presenceMigrations: Migrations = {
  // Unlogged: a row is out of date within seconds, so none needs to outlive a crash.
  '00-presence-001': runSql(`
    create unlogged table presence (
      health_service_id uuid not null,
      topic text not null,
      user_id uuid not null,
      tab uuid not null,
      name text not null,
      place text,
      seen_at timestamptz not null,
      primary key (health_service_id, topic, user_id, tab)
    );
  `),
};
