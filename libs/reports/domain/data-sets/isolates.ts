import { groupBy } from '#kernel';
import type { Interpretation } from '#patients/contract';
import type { Scope } from '#reports/contract';
import type { IsolateRow } from '../charts/index.js';
import { rowOf, by, count, dataSet, share, type DataSet } from '../engine/index.js';

export const LEAST_ISOLATES = 30;
export const SMALL_SITES = 'Small sites, pooled';

interface FirstIsolate extends IsolateRow {
  /** Its site, or the pool of the sites that have too few of its species. */
  readonly pool?: string | null;
}

const PART_OF = {
  site: ({ place }) => place.site,
  specimen: ({ specimen }) => specimen,
  year: ({ day }) => day.slice(0, 4),
} satisfies Record<NonNullable<Scope['by']>, (row: IsolateRow) => string | null>;

function firstOf<R extends IsolateRow>(rows: readonly R[], partOf: (row: R) => string | null | undefined): R[] {
  const groups = groupBy(rows, (row) => `${row.patientId} ${row.organism} ${partOf(row)}`);
  return [...groups.values()].flatMap((own) => own.slice(0, 1));
}

/** Each patient's first isolate of each species: in the period, or in each part that it is split into. */
function firstIsolates(rows: readonly IsolateRow[], { by: split }: Scope) {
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

const SHARED = {
  seenBy: ['amsTeam'],
  isFed: true,
  load: async (sources) => ({
    rows: await sources.chartRows('isolates'),
    omissions: await sources.chartRows('isolatesLeftOut'),
  }),
  groupings: {
    organism: by('Organism', ({ organism }) => organism),
    specimen: by('Specimen', ({ specimen }) => specimen),
    pool: { ...by('Site', ({ pool, place }) => pool ?? place.site), isHidden: true },
  },
} satisfies Partial<DataSet<FirstIsolate>>;

export const isolates = dataSet<FirstIsolate>({
  ...SHARED,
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

export const susceptibilities = dataSet<Susceptibility>({
  ...SHARED,
  label: 'Susceptibility of first isolates',
  select(all, scope) {
    const { rows, leftOut } = firstIsolates(all, scope);
    return { leftOut, rows: rows.flatMap((isolate) => isolate.results.map((result) => rowOf(isolate, result))) };
  },
  groupings: {
    ...SHARED.groupings,
    // Narrowing to a drug must not change which isolate is a patient's first, so it waits until they are chosen.
    drug: {
      ...by('Antimicrobial', (row) => row.antimicrobial ?? row.results.map((each) => each.antimicrobial)),
      appliesLast: true,
    },
    result: { ...by('Result', ({ interpretation }) => interpretation ?? null), isHidden: true },
  },
  columns: ['organism', 'specimen', 'drug', 'result'],
  measures: {
    susceptible: {
      ...share<Susceptibility>(
        'Susceptible',
        `First isolates reported S, of those tested against the drug. Intermediate and dose-dependent results are not susceptible, as CLSI has it; under EUCAST, I means susceptible at a higher exposure. Fewer than ${LEAST_ISOLATES} are withheld. Intervals are Wilson's, at 95%.`,
        ({ interpretation }) => interpretation === 'S',
        'tested',
      ),
      decimals: 0,
      least: LEAST_ISOLATES,
    },
  },
});
