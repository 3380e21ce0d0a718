import type { Route } from '#formulary/domain';
import { keysOf } from '#kernel';
import { USE_SOURCES, type Scope, type UseSource } from '#reports/contract';
import type { UseDay } from '../answers.js';
import type { CountedClass, WardDay } from '../charts/index.js';
import { START_OF, by, byCode, codedByDayAndPlace, eachRun, passing, samePatientDay } from '../engine/index.js';
import type { Reading, Row } from '../engine/index.js';
import type { Sources } from '../sources.js';

// What the use of antimicrobials and of opioids have in common.

const ROUTE_NAMES: Record<Route, string> = {
  iv: 'Intravenous',
  im: 'Intramuscular',
  sub: 'Subcutaneous',
  po: 'Oral',
  SL: 'Sublingual',
  PR: 'Rectal',
  inhaled: 'Inhaled',
  patch: 'Patch',
  TOP: 'Topical',
  NOT: 'Other',
};

export const DRUG_GROUPINGS = {
  drug: by<Pick<UseDay, 'drug'>>('Drug', ({ drug }) => drug),
  route: { ...byCode<Pick<UseDay, 'route'>, Route>('Route', ROUTE_NAMES, ({ route }) => route), order: undefined },
  ageGroup: by<Pick<UseDay, 'ageGroup'>>('Age group', ({ ageGroup }) => ageGroup),
};

export const eachDrugDay = eachRun<UseDay>((a, b) => a.drug === b.drug && samePatientDay(a, b));
export const eachPatientDay = eachRun<UseDay>(samePatientDay);

/** Like `eachRun`, among the rows in hospital. A day is wholly in hospital or wholly out. */
export const inHospital =
  (tally: typeof eachDrugDay): typeof eachDrugDay =>
  (row, previous) =>
    row.inHospital ? tally(row, previous) : null;

export const TABLE_OF = { administrations: 'Given', orders: 'Ordered' } as const;

/** The one asked for, or else the first that has a row in this period and place. */
export async function chooseSource(sources: Sources, drugClass: CountedClass, scope: Scope) {
  if (scope.source && scope.source !== 'dispensing') return scope.source;
  for (const source of keysOf(TABLE_OF))
    if (await sources.hasRows(`${drugClass}${TABLE_OF[source]}`, scope)) return source;
  return undefined;
}

/** A class's days on each drug, with their denominator and what was left out of them. */
export async function useFrom(
  sources: Sources,
  drugClass: CountedClass,
  source: keyof typeof TABLE_OF,
  reading: Reading,
) {
  const table = `${drugClass}${TABLE_OF[source]}` as const;
  const [{ rows, days }, wardDays, omissions] = await Promise.all([
    sources.find(table, reading),
    sources.find('wardDays', reading),
    sources.omissions(table, reading),
  ]);
  const { base, notes } = baseFor(rows, wardDays.rows);
  return { rows, days, base, omissions, source, notes: [sourceNote(source), ...notes] };
}

const CAVEATS: Record<UseSource, string> = {
  administrations: 'Patients who have orders but no recorded doses are not counted.',
  orders: 'These are estimates: doses are taken to be given as ordered, from the start until the stop or discharge.',
  dispensing: 'This is supply to wards, and not use. A month counts whole if its first day is in the period.',
};

export const sourceNote = (source: UseSource) =>
  `Counted from ${USE_SOURCES[source].toLowerCase()}. ${CAVEATS[source]}`;

/** Says of a row whether any of `rows` is of the same month and site, or ward. */
export function monthsOf(rows: readonly Row[], level: 'site' | 'wardAtSite'): (row: Row) => boolean {
  const months = new Map<string | null, Set<string>>();
  for (const { day, place } of codedByDayAndPlace(rows).samples)
    months.set(place[level], (months.get(place[level]) ?? new Set<string>()).add(START_OF.month(day)));
  return ({ day, place }) => months.get(place[level])?.has(START_OF.month(day)) ?? false;
}

/** A site's month with no drug data at all would only dilute a rate. */
function baseFor(rows: readonly UseDay[], wardDays: readonly WardDay[]) {
  const hasDrugData = monthsOf(rows, 'site');
  const base = passing(wardDays, codedByDayAndPlace(wardDays), hasDrugData);
  const note = 'A month in which a site has no drug data at all is left out of the denominators.';
  return { base, notes: base.length < wardDays.length ? [note] : [] };
}
