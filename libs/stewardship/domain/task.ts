import { daysBefore, stream, type Instant } from '#kernel';
import {
  PHARMACY_TASKS,
  taskEvents,
  type PharmacyTask,
  type RaisedTask,
  type TaskEvent,
  type TaskKind,
} from '#stewardship/contract';
import { beginEntry, markInError, refuseIfInError, signatureOf } from './entry.js';

export const taskStream = stream({
  kind: 'pharmacy-task',
  noun: 'pharmacy task',
  events: taskEvents,
  beginsWith: 'PharmacyTaskRaised',
  begin: (event): PharmacyTask => ({ ...beginEntry(event), done: null }),
  evolve: (task, event) =>
    event.type === 'PharmacyTaskCompleted'
      ? { ...task, done: { ...signatureOf(event), ...event.data } }
      : markInError(task, event),
  describe({ type, data }) {
    if (type === 'PharmacyTaskRaised') return `raised the task "${PHARMACY_TASKS[data.task]}"`;
    return type === 'PharmacyTaskCompleted' ? 'completed the task' : 'marked the task as entered in error';
  },
});

const completed = (discrepancies: number | null): TaskEvent => ({
  type: 'PharmacyTaskCompleted',
  data: { discrepancies },
});

export const raiseTask = (data: RaisedTask, done: { discrepancies: number | null } | null): TaskEvent[] => [
  { type: 'PharmacyTaskRaised', data },
  ...(done ? [completed(done.discrepancies)] : []),
];

export function finishTask(task: PharmacyTask, discrepancies: number | null): TaskEvent[] {
  refuseIfInError(task);
  return task.done ? [] : [completed(discrepancies)];
}

const REPEAT_WITHIN_MINUTES = 10;

/** Whether recording a task would only repeat one: a second tap, or two people ticking the same work. */
export function repeats(
  { task, note, done }: PharmacyTask,
  asked: { task: TaskKind; note: string | null; isDone: boolean; discrepancies: number | null },
  now: Instant,
): boolean {
  if (task !== asked.task || (asked.note !== null && asked.note !== note)) return false;
  if (!asked.isDone) return !done;
  const since = daysBefore(now, REPEAT_WITHIN_MINUTES / 1440);
  return done !== null && done.at > since && done.discrepancies === asked.discrepancies;
}
