import { sql } from 'kysely';
import type { Knowledge } from '#formulary/domain';
import { groupBy, unique, type Instant } from '#kernel';
import { NOWHERE, placeAt, rowOf, type WallClock } from '#reports/domain';
import type {
  Admission,
  Answers,
  IpuFact,
  IsolateRow,
  Omission,
  Places,
  Reading,
  Row,
  Sources,
  Spell,
} from '#reports/domain';
import { columnsIn, type AnswerReads } from './answer-reads.js';
import { OF_A_DRUG_DAY } from './roll-ups.js';
import { IN_PATTERNS } from './tables.js';

const STAY = ['drugs', 'lengthDays', 'isReadmission', 'sequel', 'ending', 'isPlanned', 'wasJoined'] as const;
const USE = [...OF_A_DRUG_DAY, 'amount'] as const;
const BY_CLINICIAN = ['drugClass', 'clinicianId', 'clinician'] as const;

/** What reports read of each table, beside its day and place. The fewer values they take, the further rows roll up. */
export const COLUMNS: { [Table in keyof Answers]: readonly (keyof Answers[Table] & string)[] } = {
  stays: STAY,
  discharges: STAY,
  wardDays: ['bedDays', 'ageGroup'],
  antimicrobialGiven: USE,
  antimicrobialOrdered: USE,
  opioidGiven: USE,
  opioidOrdered: USE,
  courses: [
    'category',
    'drugs',
    'firstDrug',
    'shape',
    'isRunning',
    'days',
    'intravenousDays',
    'oralDays',
    'daysToSwitch',
  ],
  interventions: [...BY_CLINICIAN, 'drug', 'reason', 'isFromFlag', 'outcome', 'hoursToReview'],
  orders: ['drug', 'indication', 'ageGroup', 'isInjected', 'aware', 'isInitial', 'leadsCourse', 'courseDays'],
  infections: ['kind', 'organism', 'resistance', 'onset', 'cover', 'hoursToActive', 'itemsDone'],
  labelsRemoved: ['byHand'],
  alerts: ['title', 'drugClasses', 'outcome', 'minutesToLook'],
  reviews: [...BY_CLINICIAN, 'drugs'],
  approvals: ['drugs', 'source', 'result', 'minutesToAnswer', 'wasExtended', 'wasGranted'],
  assessments: ['drug', 'score', 'compliance', 'reasons', 'isSurgicalProphylaxis', 'auditId', 'assessor', 'answers'],
  vteAssessments: ['risk', 'bleedingRisk', 'prophylaxis', 'suitsRisk'],
  pharmacyTasks: ['task', 'doneBy', 'discrepancies'],
  consultations: [
    'pathwayId',
    'number',
    'pathway',
    'hour',
    'finished',
    'pageIds',
    'treatments',
    'drugs',
    'approvedDrugs',
  ],
};
const IPU = [
  'drug',
  'type',
  'urgent',
  'costDollars',
  'isCostWhole',
  'decision',
  'decidedBy',
  'hoursToDecide',
  'outcome',
];

const CARE = {
  vteAssessments: { counts: sql`true`, isAwaited: sql`true`, isProfile: sql`false` },
  pharmacyTasks: {
    counts: sql`done_by is not null`,
    isAwaited: sql`task = 'reconciliation'`,
    isProfile: sql`task = 'profile'`,
  },
};

const inMs = (column: string) => sql`(date_part('epoch', ${sql.ref(column)}) * 1000)::bigint`;
const singly = (reading: Reading): Reading => ({ ...reading, stepOf: null });

type Read = Pick<IsolateRow, 'isolate' | 'results'>;
type StoredIsolate = Omit<IsolateRow, keyof Read | 'knowledge'> & { pattern: string; reading: Read | null };

/** An antibiogram's three data sets get one list, and so share what has been worked out about it. */
const isolatesMade = new WeakMap<readonly StoredIsolate[], IsolateRow[]>();

function withReadings(rows: readonly StoredIsolate[], knowledge: Knowledge): IsolateRow[] {
  const readings = new Map<string, Read>();
  for (const { pattern, reading } of rows) if (reading) readings.set(pattern, reading);
  return rows.map(({ day, patientId, place, organism, specimen, bodySite, pattern }) => {
    const { isolate, results } = readings.get(pattern) as Read;
    return { day, patientId, place, organism, specimen, bodySite, isolate, results, knowledge };
  });
}

interface Context {
  readonly knowledge: Knowledge;
  readonly clock: WallClock;
  readonly places: Places;
  readonly now: Instant;
}

type Questions = Pick<
  Sources,
  'find' | 'days' | 'hasRows' | 'omissions' | 'isolates' | 'ipus' | 'restrictedDays' | 'admissionsWith'
>;

/** The SQL behind the data sets. */
export const questionsTo = (answers: AnswerReads, { knowledge, clock, places, now }: Context): Questions => ({
  days: (table) => answers.days(table),
  hasRows: (table, scope) => answers.hasRows(table, scope),

  find: async <Table extends keyof Answers>(table: Table, reading: Reading) => ({
    days: await answers.days(table),
    rows: await (IN_PATTERNS.includes(table)
      ? answers.readPatterns<Answers[Table]>(table, COLUMNS[table], reading)
      : answers.read<Answers[Table]>(table, answers.table(table), COLUMNS[table], reading)),
  }),

  omissions(topic, { scope }) {
    const shown = columnsIn(['reason']);
    return answers.placed<Omission>(sql`
      select min(day) as day, null as patient_id, count(*) as weight, ${shown} from ${answers.table('omissions')} r
      where topic = ${topic} and (day is null or day between ${scope.from} and ${scope.to})
      group by ${shown} order by reason`);
  },

  async isolates({ period }) {
    // Many isolates read alike, and only one of each pattern brings its reading.
    const rows = await answers.placed<StoredIsolate>(sql`
      with own as (
        select ctid as home, day, patient_id, turn, ${columnsIn(['organism', 'specimen', 'bodySite', 'pattern'])}
        from ${answers.table('isolates')} r where day between ${period.from} and ${period.to})
      select day, patient_id, ${columnsIn(['organism', 'specimen', 'bodySite', 'pattern'])},
        case when home in (select min(home) from own group by pattern)
          then (select reading from answers.isolates where ctid = home) end as reading
      from own r order by patient_id, turn`);
    const made = isolatesMade.get(rows) ?? withReadings(rows, knowledge);
    isolatesMade.set(rows, made);
    return { days: await answers.days('isolates'), rows: made };
  },

  async ipus(reading) {
    type Stored = IpuFact & { chartId: string };
    const from = answers.bySurvivor('ipus');
    const rows = await answers.read<Stored>('ipus', from, [...IPU, 'chartId', 'atMs'], singly(reading));
    const stays = await answers.run(sql<Pick<Spell, 'startMs' | 'endMs' | 'moves'> & { patientId: string }>`
      select patient_id, ${inMs('startsAt')} as start_ms, ${inMs('endsAt')} as end_ms, moves
      from ${answers.table('stays')} r where patient_id = any(${unique(rows.map(({ chartId }) => chartId))}) order by turn`);
    const staysOf = groupBy(stays, ({ patientId }) => patientId);
    return {
      days: await answers.days('ipus'),
      rows: rows.map((row) => {
        const place = placeAt(staysOf.get(row.chartId) ?? [], row.atMs, { clock });
        return rowOf(row, { place: place ? places.of(place) : NOWHERE });
      }),
    };
  },

  restrictedDays(table, first, reading) {
    const { from, to } = reading.period;
    const days = sql`(
      select distinct on (d.patient_id, d.day, d.drug)
        d.day, d.patient_id, d.turn, ${columnsIn(['drug'], 'd')}, a.id is not null as is_approved
      from ${answers.table(table)} d left join ${answers.bySurvivor('approvals')} a
        on a.chart_id = d.patient_id and d.day between a.in_force_from and a.in_force_to and d.drug = any(a.drugs)
      where d.traffic_light = 'red' and d.day between ${first > from ? first : from} and ${to}
      order by d.patient_id, d.day, d.drug, d.turn)`;
    return answers.read(table, days, ['drug', 'isApproved'], reading);
  },

  async admissionsWith(care, reading) {
    const { counts, isAwaited, isProfile } = CARE[care];
    const [earliest] = await answers.run(sql<{ ms: number | null }>`
      select min(at_ms) - 86400000 as ms from ${answers.table(care)} r where ${counts}`);
    const fromMs = earliest?.ms ?? Number.MAX_SAFE_INTEGER;
    const stays = sql`(select ctid as stay, day, patient_id, turn, site, ward, team, ends_on_a_date,
      ${inMs('startsAt')} as start_ms, ${inMs('endsAt')} as end_ms from ${answers.table('stays')} r
      where day between ${reading.period.from} and ${reading.period.to})`;
    const admissions = sql`(
      select s.*, (c.first_ms - start_ms)::float8 / 3600000 as hours_until, c.has_profile is true as has_profile,
        least(end_ms, ${Date.parse(now)}) - start_ms >= 86400000 as lasted_one_day, start_ms < ${fromMs} as is_early
      from ${stays} s left join (
        select stay, min(at_ms) filter (where ${isAwaited}) as first_ms, bool_or(${isProfile}) as has_profile
        from ${stays} s join ${answers.bySurvivor(care)} c on c.chart_id = s.patient_id
        where ${counts} and at_ms between start_ms and end_ms + ends_on_a_date::int * 86400000 group by stay
      ) c using (stay))`;
    const [rows, [first], days] = await Promise.all([
      answers.read<Admission>('stays', admissions, ['hoursUntil', 'hasProfile', 'lastedOneDay', 'isEarly'], reading),
      answers.run(sql<Partial<Row>>`select min(day) as day from ${answers.table('stays')} r
        where ${earliest?.ms ? sql`day >= ${clock.day(fromMs)} and ${inMs('startsAt')} >= ${fromMs}` : sql`false`}`),
      answers.days('stays'),
    ]);
    return { rows, days: days.filter((day) => first?.day && day >= first.day) };
  },
});
