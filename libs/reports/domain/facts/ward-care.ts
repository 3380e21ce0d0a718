import type { Row } from '../engine/row.js';

export interface Admission extends Row {
  /** From admission until the stay's first VTE assessment, or its first reconciliation. */
  readonly hoursUntil: number | null;
  readonly hasProfile: boolean;
  readonly lastedOneDay: boolean;
  /** It began more than a day before anyone first recorded this kind of care here. */
  readonly isEarly: boolean;
}
