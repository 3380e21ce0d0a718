import { PHARMACY_TASKS, type PharmacyTask } from '#stewardship/contract';
import { by, byBands, byCode, byYesOrNo, count, dataSet, ratio, share } from '../engine/index.js';
import type { TaskFact } from '../facts/pharmacy.js';
import type { Admission } from '../facts/ward-care.js';
import type { Placing } from '../sources.js';
import { WAITS, admissionsWith, hoursWaited, lastedADay, whyLeftOut, type Timed } from './ward-care.js';

export function taskFactOf(state: PharmacyTask, { clock, placeOf }: Placing): TaskFact & Timed {
  const { patientId, task, done, recordedAt } = state;
  const atMs = Date.parse(done?.at ?? recordedAt);
  const doing = { doneBy: done?.by.name ?? null, discrepancies: done?.discrepancies ?? null };
  return { day: clock.day(atMs), atMs, patientId, place: placeOf(state), task, ...doing };
}

const isDone = ({ doneBy }: TaskFact) => doneBy !== null;

export const pharmacyCover = dataSet<Admission>({
  label: 'Admissions, with their pharmacy care',
  seenBy: ['pharmacyTeam'],
  isFed: true,
  load: (sources, reading) => admissionsWith(sources, 'pharmacyTasks', reading),
  groupings: {
    wait: byBands('Time until reconciled', WAITS, hoursWaited),
    profile: byYesOrNo('Has a profile', ({ hasProfile }) => hasProfile),
  },
  columns: ['wait', 'profile'],
  measures: {
    reconciledInADay: share(
      'Reconciled within 24 hours',
      'Admissions whose medicines were reconciled within 24 hours, of those that lasted that long.',
      (row) => (hoursWaited(row) ?? Infinity) <= 24,
      'admissions',
      lastedADay,
    ),
    withProfile: share(
      'With a medicines management profile',
      'Admissions for which a profile was completed, of those that lasted 24 hours.',
      ({ hasProfile }) => hasProfile,
      'admissions',
      lastedADay,
    ),
  },
  whyLeftOut,
});

export const pharmacyTasks = dataSet<TaskFact>({
  label: 'Pharmacy tasks',
  seenBy: ['pharmacyTeam'],
  load: (sources, reading) => sources.find('pharmacyTasks', reading),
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
      bottom: ({ discrepancies }) => (discrepancies === null ? null : 1),
      unit: '',
      outOf: 'reconciliations',
    }),
  },
});
