import { runSql } from '#platform/database';

/** A row stands for `weight` like rows of the table `source`, in the month that starts on `day`. */
const monthly = (name: string, ownColumns: string) => `
  create table answers.${name} (
    health_service_id uuid not null, source text not null, day date not null, likeness uuid not null,
    weight integer not null, total numeric, site text, ward text, team text,
    ${ownColumns},
    primary key (health_service_id, source, day, likeness)
  );`;

const IN_PATTERNS = 'pattern uuid not null, turn integer not null, age_group text';

// They are filled when the answers are next made.
export const rollUps = runSql(`
  ${monthly('monthly_ward_days', `${IN_PATTERNS}, bed_days integer not null`)}
  ${monthly(
    'monthly_use',
    `${IN_PATTERNS}, drug text not null, route text, family text, category text not null, aware text, traffic_light text,
     is_incomplete boolean not null, is_maximum boolean not null, in_hospital boolean not null`,
  )}
  ${monthly('monthly_quantities', 'drug text not null, route text, quantity_unit text')}
  ${monthly('monthly_therapy', 'drug text not null, indication text, prescriber text, is_first boolean')}
`);
