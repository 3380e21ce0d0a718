import { sql } from 'kysely';
import type { Knowledge } from '#formulary/domain';
import { groupBy, instantAt, unique, type Instant } from '#kernel';
import { NOWHERE, placeAt, rowOf, type WallClock } from '#reports/domain';
import type { Admission, Answers, IpuFact, Omission, Places, Reading, Row, Sources, Spell } from '#reports/domain';
import { columnsIn, type AnswerReads } from './answer-reads.js';
import { readIsolates } from './isolate-reads.js';
import { OF_A_DRUG_DAY } from './roll-ups.js';
import { IN_PATTERNS } from './tables.js';

const STAY = ['drugs', 'lengthDays', 'isReadmission', 'sequel', 'ending', 'isPlanned', 'wasJoined'] as const;
const USE = [...OF_A_DRUG_DAY, 'amount'] as const;
const BY_CLINICIAN = ['drugClass', 'clinicianId', 'clinician'] as const;

/** What reports read of each table, beside its day and place. The fewer values they take, the further rows roll up. */
export const COLUMNS: {
  [Table in Exclude<keyof Answers, 'consultations'>]: readonly (keyof Answers[Table] & string)[];
} = {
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
  vteAssessments: { counts: sql`true`, hoursUntil: sql`hours_to_vte_assessment`, hasProfile: sql`false` },
  pharmacyTasks: {
    counts: sql`done_by is not null`,
    hoursUntil: sql`hours_to_reconciliation`,
    hasProfile: sql`has_profile`,
  },
};

const inMs = (column: string) => sql`(date_part('epoch', ${sql.ref(column)}) * 1000)::bigint`;
const singly = (reading: Reading): Reading => ({ ...reading, stepOf: null });

function rowsOf(answers: AnswerReads, table: keyof Answers, reading: Reading): Promise<Row[]> {
  if (table === 'consultations') return answers.readConsultations(reading);
  if (IN_PATTERNS.includes(table)) return answers.readPatterns(table, COLUMNS[table], reading);
  return answers.read(table, answers.table(table), COLUMNS[table], reading);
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
    rows: (await rowsOf(answers, table, reading)) as Answers[Table][],
  }),

  omissions(topic, { scope }) {
    const shown = columnsIn(['reason']);
    return answers.placed<Omission>(sql`
      select min(day) as day, null as patient_id, count(*) as weight, ${shown} from ${answers.table('omissions')} r
      where topic = ${topic} and (day is null or day between ${scope.from} and ${scope.to})
      group by ${shown} order by reason`);
  },

  async isolates({ period }) {
    // An antibiogram's three data sets get one list, and so share what has been worked out about it.
    const rows = await answers.once(['isolates', period], () => readIsolates(answers, period, knowledge));
    return { days: await answers.days('isolates'), rows };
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
    const { counts, hoursUntil, hasProfile } = CARE[care];
    const [earliest] = await answers.run(sql<{ ms: number | null }>`
      select min(at_ms) - 86400000 as ms from ${answers.table(care)} r where ${counts}`);
    const from = earliest?.ms ? instantAt(earliest.ms) : 'infinity';
    const admissions = sql`(
      select day, patient_id, turn, site, ward, team, ${hoursUntil} as hours_until, ${hasProfile} as has_profile,
        least(ends_at, ${now}) - starts_at >= '24 hours' as lasted_one_day, starts_at < ${from} as is_early
      from ${answers.table('stays')} r)`;
    const [rows, [first], days] = await Promise.all([
      answers.read<Admission>('stays', admissions, ['hoursUntil', 'hasProfile', 'lastedOneDay', 'isEarly'], reading),
      answers.run(sql<Partial<Row>>`select min(day) as day from ${answers.table('stays')} r
        where ${earliest?.ms ? sql`day >= ${clock.day(earliest.ms)} and starts_at >= ${from}` : sql`false`}`),
      answers.days('stays'),
    ]);
    return { rows, days: days.filter((day) => first?.day && day >= first.day) };
  },
});
