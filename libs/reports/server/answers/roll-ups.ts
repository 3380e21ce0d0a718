import { keysOf } from '#kernel';
import type { Queryable } from './basis.js';
import { PLACE, sqlNameOf, type TableName } from './tables.js';

// The largest tables are also kept added up by month, so that a long report reads single rows only for the months that it cuts.

interface RollUp {
  readonly sources: readonly TableName[];
  /** Rows of one month and place count as one if these agree, and either all or none have a value for `summed`. */
  readonly alike: readonly string[];
  readonly summed?: string;
}

const ANTIMICROBIALS = ['antimicrobialGiven', 'antimicrobialOrdered'] as const;

export const OF_A_DRUG_DAY = [
  'drug',
  'family',
  'category',
  'aware',
  'trafficLight',
  'route',
  'isIncomplete',
  'isMaximum',
  'inHospital',
  'ageGroup',
] as const;

export type RollUpName = 'monthlyWardDays' | 'monthlyUse' | 'monthlyQuantities' | 'monthlyTherapy';

export const ROLL_UPS: Record<RollUpName, RollUp> = {
  monthlyWardDays: { sources: ['wardDays'], alike: ['pattern', 'turn', 'bedDays', 'ageGroup'] },
  monthlyUse: {
    sources: [...ANTIMICROBIALS, 'opioidGiven', 'opioidOrdered'],
    alike: ['pattern', 'turn', ...OF_A_DRUG_DAY],
    summed: 'amount',
  },
  monthlyQuantities: { sources: ANTIMICROBIALS, alike: ['drug', 'route', 'quantityUnit'], summed: 'quantity' },
  monthlyTherapy: { sources: ANTIMICROBIALS, alike: ['drug', 'indication', 'prescriber', 'isFirst'] },
};

const alikeIn = (name: RollUpName) => [...PLACE, ...ROLL_UPS[name].alike].map(sqlNameOf).join();
const columnsOf = (name: RollUpName) => `health_service_id, source, day, likeness, weight, total, ${alikeIn(name)}`;

/** Totals are decimals, so that taking a chart's rows out again leaves no rounding behind. */
function addedUp(name: RollUpName, source: TableName, where: string, sign = 1): string {
  const [alike, value] = [alikeIn(name), `${ROLL_UPS[name].summed ?? 'null'}::numeric`];
  return `
    select health_service_id, '${source}', month, md5(row(is_blank, ${alike})::text)::uuid,
      ${sign} * count(*), ${sign} * sum(value), ${alike}
    from (select *, date_trunc('month', day::timestamp)::date as month, ${value} as value, ${value} is null as is_blank
      from answers.${sqlNameOf(source)} where ${where}) r
    group by health_service_id, month, is_blank, ${alike}`;
}

/** Adds these charts' rows in `source` to its roll-ups or, with a `sign` of -1, takes them out. */
export async function rollUp(on: Queryable, source: TableName, patientIds: readonly string[], sign: 1 | -1) {
  for (const name of keysOf(ROLL_UPS).filter((each) => ROLL_UPS[each].sources.includes(source))) {
    const { rows: emptied } = await on.query<{ ctid: string }>(
      `with changed as (
         insert into answers.${sqlNameOf(name)} as kept (${columnsOf(name)})
         ${addedUp(name, source, 'patient_id = any($1)', sign)}
         on conflict (health_service_id, source, day, likeness)
         do update set weight = kept.weight + excluded.weight, total = kept.total + excluded.total
         returning ctid, weight)
       select ctid from changed where weight = 0`,
      [patientIds],
    );
    if (emptied.length > 0)
      await on.query(`delete from answers.${sqlNameOf(name)} where ctid = any($1)`, [emptied.map(({ ctid }) => ctid)]);
  }
}

/** A query on what a roll-up should hold for health service $1. */
const afresh = (name: RollUpName) =>
  ROLL_UPS[name].sources.map((source) => addedUp(name, source, 'health_service_id = $1')).join(' union all ');

export async function rollUpAfresh(on: Queryable, healthServiceId: string): Promise<void> {
  for (const name of keysOf(ROLL_UPS)) {
    await on.query(`delete from answers.${sqlNameOf(name)} where health_service_id = $1`, [healthServiceId]);
    await on.query(`insert into answers.${sqlNameOf(name)} (${columnsOf(name)}) ${afresh(name)}`, [healthServiceId]);
  }
}

/** Those that are not the sum of their tables' rows. */
export async function rollUpsDiffering(on: Queryable, healthServiceId: string): Promise<RollUpName[]> {
  const differing: RollUpName[] = [];
  for (const name of keysOf(ROLL_UPS)) {
    const { rows } = await on.query(
      `with kept as (select ${columnsOf(name)} from answers.${sqlNameOf(name)} where health_service_id = $1),
         fresh (${columnsOf(name)}) as (${afresh(name)})
       (table kept except table fresh) union all (table fresh except table kept) limit 1`,
      [healthServiceId],
    );
    if (rows.length > 0) differing.push(name);
  }
  return differing;
}
