import { runSql } from '#platform/database';

/** The barrier keeps a reader's own conditions and functions from meeting another health service's rows. */
const view = (name: string, columns: string, from: string, condition = 'true') => `
  create view analytics.${name} with (security_barrier) as select ${columns} from ${from} r
  where r.health_service_id = (select health_service_id from answers.analysts where role = current_user) and ${condition};`;

const PLACED = 'patient_id as patient, site, ward';

const drugDays = (drugClass: string, table: string, source: string) =>
  `select '${drugClass}' as drug_class, '${source}' as source, * from answers.${drugClass}_${table}`;

// No view holds a name, a patient's number, a team (which is often a doctor's name), or words that were not recognised.
export const analytics = runSql(`
  create table answers.analysts (role name primary key, health_service_id uuid not null);
  create schema analytics;

  ${view(
    'stays',
    `${PLACED}, day as admitted_on, starts_at as admitted_at,
     case when ending in ('discharged', 'died') then ends_at end as discharged_at,
     ending, length_days, is_planned, is_readmission, sequel, drugs as antimicrobials`,
    'answers.stays',
  )}
  ${view('ward_days', `${PLACED}, day, bed_days, age_group`, 'answers.ward_days')}
  ${view(
    'drug_days',
    `${PLACED}, day, source, drug_class, drug, family, category, aware, traffic_light, route,
     case when drug_class = 'antimicrobial' then amount end as ddd,
     case when drug_class = 'opioid' then amount end as oral_morphine_mg,
     is_incomplete, is_maximum, in_hospital, age_group`,
    `(${['antimicrobial', 'opioid']
      .flatMap((each) => [drugDays(each, 'given', 'administrations'), drugDays(each, 'ordered', 'orders')])
      .join(' union all ')})`,
  )}
  ${view(
    'courses',
    `${PLACED}, day as started_on, category, drugs, first_drug, shape, is_running, days, intravenous_days, oral_days,
     days_to_switch`,
    'answers.courses',
  )}
  ${view(
    'isolates',
    `${PLACED}, turn as isolate, day as collected_on, case when is_organism_known then organism end as organism,
     case when is_specimen_known then specimen end as specimen, body_site, markers`,
    'answers.isolates',
  )}
  ${view(
    'susceptibilities',
    'patient_id as patient, isolate_turn as isolate, day as collected_on, antimicrobial, interpretation',
    'answers.susceptibilities',
    'is_drug_known',
  )}
  ${view(
    'ipus',
    `coalesce((select survivor_id from answers.charts c where c.patient_id = r.patient_id), patient_id) as patient,
     day as requested_on, case when is_drug_known then drug end as drug, type, urgent as is_urgent, decision,
     hours_to_decide, cost_dollars, is_cost_whole, outcome`,
    'answers.ipus',
  )}
  ${view(
    'status',
    `today as counted_through,
     is_filled and not exists (select from answers.pending p where p.health_service_id = r.health_service_id) as is_settled`,
    'answers.services',
  )}
`);
