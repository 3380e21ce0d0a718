import { runSql } from '#platform/database';

/** A table of rows that reports count. `key` is the chart or record that a row comes of, and `turn` its place there. */
const answers = (name: string, key: 'patient_id' | 'id', ownColumns: string) => `
  create table answers.${name} (
    health_service_id uuid not null, ${key === 'id' ? 'id uuid not null,' : ''} patient_id uuid,
    day date, turn integer not null, site text, ward text, team text,
    ${ownColumns}
  );
  create index ${name}_by_source on answers.${name} (${key});
  create index ${name}_by_day on answers.${name} (health_service_id, day);`;

const STAY = `
  drugs text[] not null, length_days integer not null, is_readmission boolean not null, sequel text,
  ending text not null, is_planned boolean not null, was_joined boolean not null`;

const DRUG_DAY = `
  pattern uuid not null, amount double precision, is_incomplete boolean not null, is_maximum boolean not null,
  in_hospital boolean not null, drug text not null, route text, family text, category text not null, aware text,
  traffic_light text, age_group text`;

const BY_CLINICIAN = 'drug_class text not null, clinician_id text not null, clinician text not null';

// They stand outside `public`, so no backup holds them: a worker makes them again from the read models.
export const answerTables = runSql(`
  create schema answers;

  create table answers.services (
    health_service_id uuid primary key, ordinal bigint not null, basis text not null, generations text not null,
    today date not null, day_ends_at timestamptz not null, is_filled boolean not null
  );
  create table answers.pending (
    health_service_id uuid not null, subject text not null, id uuid not null, since bigint,
    primary key (health_service_id, subject, id)
  );
  create index pending_in_order on answers.pending (health_service_id, since);
  create table answers.spellings (health_service_id uuid not null, name text not null);
  create index spellings_by_service on answers.spellings (health_service_id);

  create table answers.charts (
    health_service_id uuid not null, patient_id uuid primary key, survivor_id uuid,
    changes_with_time boolean not null, digests jsonb
  );
  create index charts_merged on answers.charts (health_service_id) where survivor_id is not null;
  create index charts_changing on answers.charts (health_service_id) where changes_with_time;

  ${answers(
    'stays',
    'patient_id',
    `${STAY}, starts_at timestamptz not null, ends_at timestamptz not null, ends_on_a_date boolean not null, moves jsonb not null`,
  )}
  ${answers('discharges', 'patient_id', STAY)}
  ${answers('ward_days', 'patient_id', 'pattern uuid not null, bed_days integer not null, age_group text')}
  ${['antimicrobial_given', 'antimicrobial_ordered', 'opioid_given', 'opioid_ordered']
    .map((name) => answers(name, 'patient_id', DRUG_DAY))
    .join('')}
  ${answers(
    'courses',
    'patient_id',
    `category text not null, drugs text[] not null, first_drug text not null, shape text not null,
     is_running boolean not null, days double precision not null, intravenous_days double precision,
     oral_days double precision, days_to_switch double precision`,
  )}
  ${answers(
    'isolates',
    'patient_id',
    `pattern uuid not null, organism text not null, is_organism_known boolean not null, specimen text,
     is_specimen_known boolean not null, body_site text not null, markers text[] not null, reading json not null`,
  )}
  ${answers(
    'susceptibilities',
    'patient_id',
    'isolate_turn integer not null, antimicrobial text not null, is_drug_known boolean not null, interpretation text not null',
  )}
  ${answers('omissions', 'patient_id', 'topic text not null, reason text not null')}

  ${answers(
    'interventions',
    'id',
    `${BY_CLINICIAN}, drug text, reason text not null, is_from_flag boolean not null, outcome text,
     hours_to_review double precision`,
  )}
  ${answers('reviews', 'patient_id', `${BY_CLINICIAN}, drugs text[] not null`)}
  ${answers(
    'approvals',
    'id',
    `drugs text[] not null, source text not null, result text not null, minutes_to_answer double precision,
     was_extended boolean not null, was_granted boolean not null, in_force_from date, in_force_to date`,
  )}
  ${answers(
    'assessments',
    'id',
    `drug text not null, score integer not null, compliance text, reasons text[] not null,
     is_surgical_prophylaxis boolean, audit_id uuid, assessor text not null, answers jsonb not null`,
  )}
  ${answers(
    'vte_assessments',
    'id',
    'at_ms bigint not null, risk text, bleeding_risk text, prophylaxis text not null, suits_risk boolean not null',
  )}
  ${answers('pharmacy_tasks', 'id', 'at_ms bigint not null, task text not null, done_by text, discrepancies integer')}
  ${answers(
    'consultations',
    'id',
    `pathway_id uuid not null, number integer not null, pathway text not null, hour text not null,
     finished boolean not null, page_ids text[] not null, treatments jsonb not null, drugs text[] not null,
     approved_drugs text[] not null`,
  )}
  ${answers(
    'ipus',
    'id',
    `at_ms bigint not null, drug text not null, is_drug_known boolean not null, type text not null, urgent boolean,
     cost_dollars double precision, is_cost_whole boolean not null, decision text not null, decided_by text,
     hours_to_decide double precision, outcome text`,
  )}

  create index stewardship_reviews_of_patient on stewardship_reviews (patient_id);
  drop index ${[
    'stewardship_reviews',
    'interventions',
    'approvals',
    'appropriateness_assessments',
    'vte_assessments',
    'pharmacy_tasks',
    'consultations',
  ]
    .map((table) => `${table}_in_order`)
    .join()};
`);
