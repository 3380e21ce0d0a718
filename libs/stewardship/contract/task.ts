import { z } from 'zod';
import { command, id, keysOf, optionalText, personal, recorded, text, type EventOf } from '#kernel';
import { enteredInError, entry, signature, stored, whereabouts, wholeNumber } from './common.js';

export const PHARMACY_TASKS = {
  reconciliation: 'Medicines reconciliation',
  review: 'Medication review',
  profile: 'Medicines management profile',
  discharge: 'Discharge medicines',
};
export const taskKind = z.enum(keysOf(PHARMACY_TASKS), { error: 'Choose a task' });
export type TaskKind = z.infer<typeof taskKind>;

const raised = whereabouts.extend({ task: taskKind, note: personal.nullable() });
export type RaisedTask = z.infer<typeof raised>;

/** `discrepancies` is null when they were not counted. */
const completion = z.object({ discrepancies: z.int().nullable() });

export const taskEvents = {
  PharmacyTaskRaised: raised,
  PharmacyTaskCompleted: completion,
  PharmacyTaskEnteredInError: enteredInError,
};
export type TaskEvent = EventOf<typeof taskEvents>;

export const pharmacyTask = raised.extend({ ...entry.shape, done: signature.extend(completion.shape).nullable() });
export type PharmacyTask = z.infer<typeof pharmacyTask>;

export const taskRecord = pharmacyTask.extend(stored);
export type TaskRecord = z.infer<typeof taskRecord>;

const access = { anyOf: ['pharmacyTeam'] } as const;
const discrepancies = wholeNumber(0, 100).nullable().default(null);

export const recordTask = command({
  path: '/api/pharmacy-tasks',
  summary: 'Record a pharmacy task for a patient: one to do, or one that is done',
  access,
  input: z.object({ patientId: id, task: taskKind, isDone: z.boolean(), discrepancies, note: optionalText(1000) }),
  output: recorded,
});

export const completeTask = command({
  path: '/api/pharmacy-tasks/:id/completion',
  summary: 'Mark a pharmacy task as done',
  access,
  input: z.object({ id, discrepancies }),
  output: recorded,
});

export const retractTask = command({
  path: '/api/pharmacy-tasks/:id/error',
  summary: 'Mark a pharmacy task as entered in error',
  access,
  input: z.object({ id, why: text(500) }),
  output: recorded,
});
