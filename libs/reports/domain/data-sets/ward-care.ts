import { groupBy } from '#kernel';
import { BLEEDING_RISKS, PHARMACY_TASKS, THROMBOPROPHYLAXIS, VTE_RISKS } from '#stewardship/contract';
import type { PharmacyTask, VteAssessment } from '#stewardship/contract';
import { suitsRisk } from '#stewardship/domain';
import type { StayRow } from '../charts/index.js';
import {
  DAY_MS,
  HOUR_MS,
  by,
  byBands,
  byCode,
  byYesOrNo,
  count,
  dataSet,
  median,
  ratio,
  share,
} from '../engine/index.js';
import type { Loaded, Row } from '../engine/index.js';
import type { Placing, Sources } from '../sources.js';

// What every admission should get: an assessment of its risk of clots, and the pharmacist's attention.

interface Timed extends Row {
  readonly atMs: number;
}

export interface VteFact extends Timed, Pick<VteAssessment, 'risk' | 'bleedingRisk' | 'prophylaxis'> {
  readonly suitsRisk: boolean;
}

export function vteFactOf(state: VteAssessment, { clock, placeOf }: Placing): VteFact {
  const { patientId, risk, bleedingRisk, prophylaxis } = state;
  const atMs = Date.parse(state.recordedAt);
  return {
    day: clock.day(atMs),
    atMs,
    patientId,
    place: placeOf(state),
    risk,
    bleedingRisk,
    prophylaxis,
    suitsRisk: suitsRisk(state),
  };
}

/** Dated by its completion, or while it is open by when it was raised. */
export interface TaskFact extends Timed, Pick<PharmacyTask, 'task'> {
  readonly doneBy: string | null;
  readonly discrepancies: number | null;
}

export function taskFactOf(state: PharmacyTask, { clock, placeOf }: Placing): TaskFact {
  const { patientId, task, done, recordedAt } = state;
  const atMs = Date.parse(done?.at ?? recordedAt);
  const doing = { doneBy: done?.by.name ?? null, discrepancies: done?.discrepancies ?? null };
  return { day: clock.day(atMs), atMs, patientId, place: placeOf(state), task, ...doing };
}

interface Admission<Care> extends Row, Pick<StayRow, 'spell'> {
  /** What was recorded during the stay, earliest first. */
  readonly care: readonly Care[];
  readonly lastedADay: boolean;
}

/** Stays from before anyone recorded this kind of care here would all count as failures, so they are left out. */
async function admissionsWith<Care extends Timed>(
  sources: Sources,
  all: readonly Care[],
): Promise<Loaded<Admission<Care>, Row>> {
  const [survivorOf, admissions] = [await sources.survivors(), await sources.chartRows('admissions')];
  const firstMs = all.reduce((least, { atMs }) => Math.min(least, atMs), Infinity) - DAY_MS;
  const careOf = groupBy(all, ({ patientId }) => survivorOf(patientId));
  const rows = admissions
    .filter(({ spell }) => spell.startMs >= firstMs)
    .map((row) => {
      const { startMs, endMs, endsOnADate } = row.spell;
      const during = ({ atMs }: Care) => atMs >= startMs && atMs <= endMs + (endsOnADate ? DAY_MS : 0);
      const care = (careOf.get(row.patientId) ?? []).filter(during).sort((a, b) => a.atMs - b.atMs);
      const { day, patientId, place, spell } = row;
      return { day, patientId, place, spell, care, lastedADay: Math.min(endMs, sources.nowMs) - startMs >= DAY_MS };
    });
  const earlier = admissions.filter(({ spell }) => spell.startMs < firstMs);
  const reason = 'Admissions from before this care was first recorded in Wardlight';
  return { rows, omissions: earlier.map(({ day, patientId, place }) => ({ day, patientId, place, reason })) };
}

const hoursUntil = ({ spell }: Admission<Timed>, care: Timed | undefined) =>
  care ? (care.atMs - spell.startMs) / HOUR_MS : null;
const lastedADay = <Care>(row: Admission<Care>) => row.lastedADay;
const whyLeftOut = (row: Admission<unknown>) => (row.lastedADay ? null : 'Admissions that have not lasted 24 hours');
const WAITS = {
  'Up to 6 hours': 6,
  '6 to 12 hours': 12,
  '12 to 24 hours': 24,
  '1 to 2 days': 48,
  'Over 2 days': Infinity,
};

const hoursToVte = (row: Admission<VteFact>) => (row.lastedADay ? hoursUntil(row, row.care[0]) : null);

export const vteCover = dataSet<Admission<VteFact>>({
  label: 'Admissions, with their VTE assessments',
  seenBy: ['thromboticTeam'],
  isFed: true,
  load: async (sources) => admissionsWith(sources, await sources.facts('vteAssessments')),
  groupings: {
    assessed: byYesOrNo('Assessed', ({ care }) => care.length > 0),
    wait: byBands('Time until assessed', WAITS, hoursToVte),
  },
  columns: ['assessed', 'wait'],
  measures: {
    assessedInADay: share(
      'Assessed within 24 hours',
      'Admissions with a VTE assessment within 24 hours, of those that lasted that long.',
      (row) => (hoursToVte(row) ?? Infinity) <= 24,
      'admissions',
      lastedADay,
    ),
    neverAssessed: count(
      'Never assessed',
      'Admissions of 24 hours or more with no assessment.',
      (row) => row.lastedADay && row.care.length === 0,
    ),
    hoursToAssessment: median(
      'Median time until assessed',
      'From admission to the first assessment.',
      hoursToVte,
      'hours',
      'assessed',
    ),
  },
  whyLeftOut,
});

export const vteAssessments = dataSet<VteFact>({
  label: 'VTE assessments',
  seenBy: ['thromboticTeam'],
  load: async (sources) => ({ rows: await sources.facts('vteAssessments') }),
  groupings: {
    risk: byCode('Risk of clots', VTE_RISKS, ({ risk }) => risk),
    bleedingRisk: byCode('Risk of bleeding', BLEEDING_RISKS, ({ bleedingRisk }) => bleedingRisk),
    prophylaxis: by('Prophylaxis', ({ prophylaxis }) => THROMBOPROPHYLAXIS[prophylaxis].label),
  },
  columns: ['risk', 'bleedingRisk', 'prophylaxis'],
  measures: {
    vteAssessments: count('VTE assessments', 'Assessments recorded in the period, repeats included.'),
    suitsRisk: share(
      'Prophylaxis suits the risk',
      "Assessments whose choice of prophylaxis suits their risks of clots and of bleeding, by the same rule as the lists'. The rule is unverified.",
      (row) => row.suitsRisk,
      'assessments',
    ),
  },
});

const isDone = ({ doneBy }: TaskFact) => doneBy !== null;
const firstOf = (row: Admission<TaskFact>, kind: TaskFact['task']) => row.care.find(({ task }) => task === kind);
const hoursToReconcile = (row: Admission<TaskFact>) =>
  row.lastedADay ? hoursUntil(row, firstOf(row, 'reconciliation')) : null;

export const pharmacyCover = dataSet<Admission<TaskFact>>({
  label: 'Admissions, with their pharmacy care',
  seenBy: ['pharmacyTeam'],
  isFed: true,
  load: async (sources) => admissionsWith(sources, (await sources.facts('pharmacyTasks')).filter(isDone)),
  groupings: {
    wait: byBands('Time until reconciled', WAITS, hoursToReconcile),
    profile: byYesOrNo('Has a profile', (row) => firstOf(row, 'profile') !== undefined),
  },
  columns: ['wait', 'profile'],
  measures: {
    reconciledInADay: share(
      'Reconciled within 24 hours',
      'Admissions whose medicines were reconciled within 24 hours, of those that lasted that long.',
      (row) => (hoursToReconcile(row) ?? Infinity) <= 24,
      'admissions',
      lastedADay,
    ),
    withProfile: share(
      'With a medicines management profile',
      'Admissions for which a profile was completed, of those that lasted 24 hours.',
      (row) => firstOf(row, 'profile') !== undefined,
      'admissions',
      lastedADay,
    ),
  },
  whyLeftOut,
});

export const pharmacyTasks = dataSet<TaskFact>({
  label: 'Pharmacy tasks',
  seenBy: ['pharmacyTeam'],
  load: async (sources) => ({ rows: await sources.facts('pharmacyTasks') }),
  groupings: {
    task: byCode('Task', PHARMACY_TASKS, ({ task }) => task),
    pharmacist: by('Done by', ({ doneBy }) => doneBy ?? []),
  },
  columns: ['task', 'pharmacist'],
  measures: {
    tasksDone: count(
      'Tasks done',
      'Reconciliations, reviews, profiles and discharge medicines completed in the period.',
      isDone,
    ),
    tasksOpen: count('Tasks still open', 'Tasks raised in the period and not yet done.', (row) => !isDone(row)),
    discrepancies: ratio('Discrepancies per reconciliation', 'Over the tasks in which discrepancies were counted.', {
      top: ({ discrepancies }) => discrepancies,
      ...{ bottom: ({ discrepancies }) => (discrepancies === null ? null : 1), unit: '', outOf: 'reconciliations' },
    }),
  },
});
