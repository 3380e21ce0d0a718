import type { VteAssessment } from '#stewardship/contract';
import type { Row } from '../engine/row.js';

export interface VteFact extends Row, Pick<VteAssessment, 'risk' | 'bleedingRisk' | 'prophylaxis'> {
  readonly suitsRisk: boolean;
}
