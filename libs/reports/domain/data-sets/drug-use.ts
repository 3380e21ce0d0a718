import type { Drug, Route } from '#formulary/domain';
import { USE_SOURCES, type Scope, type UseSource } from '#reports/contract';
import type { DrugDay, WardDay } from '../charts/index.js';
import {
  START_OF,
  by,
  byCode,
  codedByDayAndPlace,
  eachRun,
  passing,
  placeTest,
  samePatientDay,
} from '../engine/index.js';
import type { Grouping, Row } from '../engine/index.js';

// What the use of antimicrobials and of opioids have in common.

const ROUTE_NAMES: Record<Route, string> = {
  ...{ iv: 'Intravenous', im: 'Intramuscular', sub: 'Subcutaneous', po: 'Oral', SL: 'Sublingual', PR: 'Rectal' },
  ...{ inhaled: 'Inhaled', patch: 'Patch', TOP: 'Topical', NOT: 'Other' },
};

export const drugOfRow = ({ drug }: DrugDay) => drug;
export const routeOfRow = ({ route }: DrugDay) => route;

export const byDrug = (label: string, of: (drug: Drug) => string | null): Grouping<DrugDay> => ({
  label,
  of: ({ drug }) => of(drug),
  through: [drugOfRow],
});

export const DRUG_GROUPINGS = {
  drug: byDrug('Drug', ({ name }) => name),
  route: { ...byCode<DrugDay, Route>('Route', ROUTE_NAMES, routeOfRow), order: undefined, through: [routeOfRow] },
  ageGroup: by<Pick<DrugDay, 'ageGroup'>>('Age group', ({ ageGroup }) => ageGroup),
};

export const eachDrugDay = eachRun<DrugDay>((a, b) => a.drug === b.drug && samePatientDay(a, b));
export const eachPatientDay = eachRun<DrugDay>(samePatientDay);

/** Like `eachRun`, among the rows in hospital. A day is wholly in hospital or wholly out. */
export const inHospital =
  (tally: typeof eachDrugDay): typeof eachDrugDay =>
  (row, previous) =>
    row.inHospital ? tally(row, previous) : null;

/** The one asked for, or else the first that has a row in this period and place. */
export function chooseSource<Source extends UseSource>(rows: Record<Source, readonly Row[]>, scope: Scope): Source {
  const offered = Object.keys(rows) as [Source, ...Source[]];
  const isHere = placeTest(scope);
  const hasRows = (source: Source) =>
    rows[source].some(({ day, place }) => day >= scope.from && day <= scope.to && isHere(place));
  return offered.find((source) => source === scope.source) ?? offered.find(hasRows) ?? offered[0];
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
export function baseFor(rows: readonly DrugDay[], wardDays: readonly WardDay[]) {
  const hasDrugData = monthsOf(rows, 'site');
  const base = passing(wardDays, codedByDayAndPlace(wardDays), hasDrugData);
  const note = 'A month in which a site has no drug data at all is left out of the denominators.';
  return { base, notes: base.length < wardDays.length ? [note] : [] };
}
