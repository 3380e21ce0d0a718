import { runSql } from '#platform/database';
import { recordsTable } from './read-model-columns.js';

const answers = (name: string, key: 'patient_id' | 'id', ownColumns: string) => `
  create table answers.${name} (
    health_service_id uuid not null, ${key === 'id' ? 'id uuid not null,' : ''} patient_id uuid,
    day date, turn integer not null, site text, ward text, team text,
    ${ownColumns}
  );
  create index ${name}_by_source on answers.${name} (${key});
  create index ${name}_by_day on answers.${name} (health_service_id, day);`;

const charted = (table: string) => `
  alter table answers.${table} add indication text, add prescriber text, add is_first boolean,
    add quantity double precision, add quantity_unit text;`;

// The new columns are filled as the answers are made again.
export const programmeAnswers = runSql(`
  ${charted('antimicrobial_given')}
  ${charted('antimicrobial_ordered')}
  alter table answers.interventions add prescriber_id text, add acted_on date;
  ${answers(
    'orders',
    'patient_id',
    `last_day date not null, drug text not null, indication text not null, prescriber text, age_group text,
     is_injected boolean not null, aware text, is_initial boolean not null, leads_course boolean not null,
     course_days integer`,
  )}
  ${answers(
    'infections',
    'patient_id',
    `kind text not null, organism text not null, resistance text, onset text, cover text,
     hours_to_active double precision, items_done text[]`,
  )}
  ${answers('labels_removed', 'patient_id', 'by_hand boolean not null')}
  ${answers(
    'alerts',
    'id',
    'title text not null, drug_classes text[] not null, outcome text not null, minutes_to_look double precision',
  )}
  create table answers.backtests (
    id uuid primary key, health_service_id uuid not null, requested_at timestamptz not null,
    days_done integer not null, is_done boolean not null, tally jsonb
  );

  create index results_in_words_in_order on results (health_service_id, ordinal) where test is null and value is null;
  alter table ward_figures add cost_dollars double precision;
  ${recordsTable('price_lists')}
`);
