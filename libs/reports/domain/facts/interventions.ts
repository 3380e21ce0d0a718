import type { Intervention, OUTCOMES, ProgrammeClass } from '#stewardship/contract';
import type { Row } from '../engine/row.js';

export interface OfProgramme extends Row {
  readonly drugClass: ProgrammeClass;
  readonly clinicianId: string;
  readonly clinician: string;
}

export interface InterventionFact extends OfProgramme, Pick<Intervention, 'drug' | 'reason'> {
  readonly isFromFlag: boolean;
  readonly outcome: keyof typeof OUTCOMES | null;
  readonly hoursToReview: number | null;
}

export interface ReviewFact extends OfProgramme {
  readonly drugs: readonly string[];
}
