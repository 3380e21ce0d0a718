import type { PharmacyTask } from '#stewardship/contract';
import type { Row } from '../engine/row.js';

/** Dated by its completion, or while it is open by when it was raised. */
export interface TaskFact extends Row, Pick<PharmacyTask, 'task'> {
  readonly doneBy: string | null;
  readonly discrepancies: number | null;
}
