import { isA } from '#formulary/domain';
import { groupBy } from '#kernel';
import type { Interpretation } from '#patients/contract';
import type { Scope } from '#reports/contract';
import type { IsolateRow } from '../charts/index.js';
import { rowOf, by, count, dataSet, remembering, share, type DataSet, type Reading } from '../engine/index.js';

export const LEAST_ISOLATES = 30;
export const SMALL_SITES = 'Small sites, pooled';

interface FirstIsolate extends IsolateRow {
  /** Its site, or the pool of the sites that have too few of its species. */
  readonly pool?: string | null;
}

const rollTogether = (a: FirstIsolate, b: FirstIsolate) =>
  a.place === b.place &&
  a.organism === b.organism &&
  a.specimen === b.specimen &&
  a.bodySite === b.bodySite &&
  a.pool === b.pool;

const PART_OF = {
  site: ({ place }) => place.site,
  specimen: ({ specimen }) => specimen,
  year: ({ day }) => day.slice(0, 4),
} satisfies Record<NonNullable<Scope['by']>, (row: IsolateRow) => string | null>;

/** A patient's isolates stand together, earliest first. */
function firstOf<R extends IsolateRow>(rows: readonly R[], partOf: (row: R) => string | null | undefined): R[] {
  let own: R[] = [];
  return rows.filter((row) => {
    if (own[0]?.patientId !== row.patientId) {
      own = [row];
      return true;
    }
    const isRepeat = own.some((first) => first.organism === row.organism && partOf(first) === partOf(row));
    if (!isRepeat) own.push(row);
    return !isRepeat;
  });
}

/** Isolates that read alike share one `isolate`. Those of one step, place and specimen then become one row. */
export function rolledUp(rows: readonly FirstIsolate[], stepOf: Reading['stepOf'] | undefined): FirstIsolate[] {
  if (!stepOf) return [...rows];
  const stepAt = remembering(stepOf);
  const ofStep = (alike: FirstIsolate[]) => [...groupBy(alike, ({ day }) => stepAt(day)).values()];
  return [...groupBy(rows, ({ isolate }) => isolate).values()].flatMap(ofStep).flatMap((alike) => {
    const rolled: (FirstIsolate & { weight: number })[] = [];
    for (const row of alike) {
      const same = rolled.find((each) => rollTogether(each, row));
      if (same) same.weight++;
      else rolled.push(rowOf(row, { weight: 1 }));
    }
    return rolled;
  });
}

/** Each patient's first isolate of each species: in the period, or in each part that it is split into. */
export function firstIsolates(rows: readonly IsolateRow[], { by: split }: Pick<Scope, 'by'>) {
  let first: FirstIsolate[] = firstOf(rows, split ? PART_OF[split] : () => null);
  if (split === 'site') {
    const keyOf = ({ organism, place }: IsolateRow) => `${organism} ${place.site}`;
    const atSite = groupBy(first, keyOf);
    const isSmall = (row: IsolateRow) => (atSite.get(keyOf(row))?.length ?? 0) < LEAST_ISOLATES;
    const pooled = first.map((row) => rowOf(row, { pool: isSmall(row) ? SMALL_SITES : row.place.site }));
    first = firstOf(pooled, ({ pool }) => pool);
  }
  return { rows: first, leftOut: { 'Repeat isolates of a species from one patient': rows.length - first.length } };
}

export const ISOLATE_ROWS = {
  seenBy: ['amsTeam'],
  isFed: true,
  load: async (sources, reading) => ({
    ...(await sources.isolates(reading)),
    omissions: await sources.omissions('isolates', reading),
    stepOf: reading.stepOf,
  }),
  groupings: {
    organism: by('Organism', ({ organism }) => organism),
    specimen: {
      ...by('Specimen', ({ specimen }) => specimen),
      accepts: ({ specimen, knowledge }, words) =>
        specimen !== null && knowledge.specimens.read(words)?.name === specimen,
    },
    pool: { ...by('Site', ({ pool, place }) => pool ?? place.site), isHidden: true },
  },
} satisfies Partial<DataSet<FirstIsolate>>;

export const isolates = dataSet<FirstIsolate>({
  ...ISOLATE_ROWS,
  label: 'First isolates',
  select: firstIsolates,
  columns: ['organism', 'specimen'],
  measures: {
    firstIsolates: count(
      'First isolates',
      "Each patient's first isolate of each species in the period, whatever its specimen or results, from final reports and without screening specimens (CLSI M39).",
    ),
  },
});

/** Until `select` has run, a row is still a whole isolate. */
interface Susceptibility extends FirstIsolate {
  readonly antimicrobial?: string;
  readonly interpretation?: Interpretation;
}

/** A laboratory that has said MRSA may not test flucloxacillin. That must not leave the isolate out of its denominator. */
function resultsIn(isolates: readonly FirstIsolate[]): Susceptibility[] {
  const tested = new Map<string, Set<string>>();
  for (const { organism, results } of isolates) {
    const drugs = tested.get(organism) ?? new Set();
    for (const { antimicrobial } of results) drugs.add(antimicrobial);
    tested.set(organism, drugs);
  }
  return isolates.flatMap((row) => {
    const { isolate, knowledge, organism, results } = row;
    const isStated = isolate.markers.length > isolate.inferredMarkers.length;
    const defeated = [...((isStated && tested.get(organism)) || [])].filter(
      (drug) =>
        !results.some(({ antimicrobial }) => antimicrobial === drug) && knowledge.activities.isDefeated(isolate, drug),
    );
    const all = [...results, ...defeated.map((antimicrobial) => ({ antimicrobial, interpretation: 'R' as const }))];
    return all.map((result) => rowOf(row, result));
  });
}

const needsMore = ({ interpretation, knowledge }: Susceptibility) =>
  interpretation === 'SDD' || (interpretation === 'I' && knowledge.standard === 'EUCAST');

const percent = (label: string, how: string, test: (row: Susceptibility) => boolean) => ({
  ...share<Susceptibility>(label, how, test, 'tested'),
  decimals: 0,
  least: LEAST_ISOLATES,
});

const RESULT_ROWS = {
  ...ISOLATE_ROWS,
  groupings: {
    ...ISOLATE_ROWS.groupings,
    // Narrowing to a drug must not change which isolate is a patient's first, so it waits until they are chosen.
    drug: {
      ...by('Antimicrobial', (row) => row.antimicrobial ?? row.results.map((each) => each.antimicrobial)),
      through: [(row) => row.antimicrobial ?? row.results],
      appliesLast: true,
    },
    result: { ...by('Result', ({ interpretation }) => interpretation ?? null), isHidden: true },
  },
  columns: ['organism', 'specimen', 'drug', 'result'],
  measures: {
    susceptible: percent(
      'Susceptible',
      `First isolates that are S, of those tested against the drug. An MIC or zone with no interpretation is read by the breakpoint table. Fewer than ${LEAST_ISOLATES} are withheld. Intervals are Wilson's, at 95%.`,
      ({ interpretation }) => interpretation === 'S',
    ),
    increasedExposure: percent(
      'Susceptible at increased exposure',
      'Those that are SDD, or I under EUCAST.',
      needsMore,
    ),
    intermediate: percent(
      'Reported I',
      'Those that are I, where the laboratory is not known to use EUCAST.',
      (row) => row.interpretation === 'I' && !needsMore(row),
    ),
    treatable: percent(
      'Susceptible at standard or increased exposure',
      'Those that are S or SDD, or I under EUCAST.',
      (row) => row.interpretation === 'S' || needsMore(row),
    ),
  },
} satisfies Partial<DataSet<Susceptibility>>;

export const susceptibilities = dataSet<Susceptibility>({
  ...RESULT_ROWS,
  label: 'Susceptibility of first isolates',
  select(all, scope, stepOf) {
    const { rows, leftOut } = firstIsolates(all, scope);
    return { leftOut, rows: resultsIn(rolledUp(rows, stepOf)) };
  },
});

const STRAINS = {
  MRSA: ['MRSA'],
  VRE: ['VRE'],
  ESBL: ['ESBL'],
  CRE: ['CRE', 'CPE', 'KPC', 'NDM', 'VIM', 'IMP', 'OXA-48'],
};

/** Each patient's first isolate with a marker, though an earlier one of the species had none. */
export const resistantStrains = dataSet<Susceptibility>({
  ...RESULT_ROWS,
  label: 'Susceptibility of MRSA, VRE, ESBL and CRE',
  select(all, scope, stepOf) {
    const marked = all.flatMap((row) =>
      (row.isolate.markers.length === 0 ? [] : Object.entries(STRAINS)).flatMap(([strain, markers]) => {
        const isOne = row.isolate.markers.some((marker) => markers.includes(marker));
        const name =
          strain === 'CRE' && !isA(row.isolate.organism, 'Enterobacterales') ? 'carbapenem-resistant' : strain;
        return isOne ? rowOf(row, { organism: `${row.organism} (${name})` }) : [];
      }),
    );
    return { leftOut: {}, rows: resultsIn(rolledUp(firstIsolates(marked, scope).rows, stepOf)) };
  },
});
