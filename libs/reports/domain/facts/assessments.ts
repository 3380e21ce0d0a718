import type { Appropriateness, Indicator } from '#stewardship/contract';
import type { Row } from '../engine/row.js';

type Kept = 'drug' | 'score' | 'compliance' | 'reasons' | 'isSurgicalProphylaxis' | 'auditId';

export interface AssessmentFact extends Row, Pick<Appropriateness, Kept> {
  readonly assessor: string;
  readonly answers: Record<Indicator, boolean | null>;
}
