import { runSql, type Migrations } from '#platform/database';
import { FACT_COLUMNS, recordsTable } from '../read-model-columns.js';

const PLACE = 'site text, ward text, team text, admitted_at timestamptz';
const SIGNED = 'recorded_at timestamptz not null, recorded_by_id uuid not null, recorded_by_name text not null';

const entriesTable = (name: string, ...ownColumns: string[]) => `
  ${recordsTable(name, PLACE, SIGNED, 'in_error boolean not null', ...ownColumns)}
  create index ${name}_by_patient on ${name} (patient_id);
  create index ${name}_by_time on ${name} (health_service_id, recorded_at);`;

export const stewardshipMigrations: Migrations = {
  '11-stewardship-001': runSql(`
    ${entriesTable(
      'interventions',
      'drug_class text not null, drug text, reason text not null, rule text, hint_id integer, prescriber_id uuid',
      'outcome text, concluded_at timestamptz, reviewed_at timestamptz',
    )}
    create index interventions_by_conclusion on interventions (health_service_id, concluded_at);

    ${entriesTable(
      'appropriateness_assessments',
      'drug text not null, route text, score integer not null, compliance text not null, reasons text[] not null',
      'is_surgical_prophylaxis boolean not null, audit_id uuid, order_key text',
      'approved_under_policy boolean, reactions_recorded boolean, indication_recorded boolean, plan_recorded boolean',
      'reviewed_in_two_days boolean, prophylaxis_choice_right boolean, prophylaxis_dose_right boolean',
      'prophylaxis_timing_right boolean, prophylaxis_prolonged boolean',
    )}

    ${entriesTable(
      'vte_assessments',
      'risk text not null, bleeding_risk text not null, prophylaxis text not null, suits_risk boolean not null',
    )}

    ${entriesTable(
      'pharmacy_tasks',
      'task text not null, done_at timestamptz, done_by_id uuid, done_by_name text, discrepancies integer',
    )}

    ${recordsTable(
      'approvals',
      PLACE,
      'code text not null, reference_key text, drugs text[] not null, days integer not null, extensions integer not null',
      'source text not null, pathway_id text, consultation_id text',
      'requested_at timestamptz not null, requested_by_id uuid not null, granted_at timestamptz, expires_at timestamptz',
      'waits_for_team boolean not null, ended_at timestamptz, ended_how text',
    )}
    create index approvals_by_patient on approvals (patient_id);
    create index approvals_by_code on approvals (code);
    create index approvals_by_reference on approvals (reference_key);
    create index approvals_by_time on approvals (health_service_id, requested_at);

    ${recordsTable('rounds', 'drug_class text not null')}
    create index rounds_by_patient on rounds (patient_id);

    create table stewardship_reviews (
      ${FACT_COLUMNS}, patient_id uuid not null, drug_class text not null, drugs text[] not null, rules text[] not null,
      ${PLACE}, ${SIGNED}
    );
    create index stewardship_reviews_by_time on stewardship_reviews (health_service_id, recorded_at);

    ${recordsTable('stewardship_settings')}
  `),
};
