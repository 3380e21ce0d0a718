import { runSql } from '#platform/database';

const OWN = 'health_service_id = (select health_service_id from answers.analysts where role = current_user)';
const ifInpatients = (place: string) =>
  `case when ${place} in (select ${place} from answers.ward_days where ${OWN}) then ${place} end as ${place}`;

export const analystsLimits = runSql(`
  -- A laboratory's place may be a doctor's rooms, so it is shown only if inpatients are there.
  create or replace view analytics.isolates with (security_barrier) as
  select patient_id as patient, ${ifInpatients('site')}, ${ifInpatients('ward')}, turn as isolate, day as collected_on,
    case when is_organism_known then organism end as organism,
    case when is_specimen_known then specimen end as specimen, body_site, markers
  from answers.isolates where ${OWN};

  insert into installation values ('channel suffix', '_' || replace(gen_random_uuid()::text, '-', ''));
`);
