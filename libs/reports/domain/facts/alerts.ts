import type { Alert } from '#stewardship/contract';
import type { Row } from '../engine/row.js';

export const OUTCOMES = { seen: 'Looked at', lapsed: 'Went before a look', waiting: 'Waiting' };

export interface AlertFact extends Row, Pick<Alert, 'title' | 'drugClasses'> {
  readonly outcome: keyof typeof OUTCOMES;
  readonly minutesToLook: number | null;
}
