import type { Knowledge } from '#formulary/domain';
import type { Day, Instant } from '#kernel';
import type { Administration, Allergy, ChartOrder, Culture, Stay } from '#patients/contract';
import type { PartialResult } from '#patients/domain';
import type { PharmacyTask, Round } from '#stewardship/contract';
import type { WallClock } from '../engine/calendar.js';
import type { Places } from '../engine/row.js';

/** The parts of a chart that reports count. Each list is oldest first, and its personal fields are open. */
export interface CountedChart {
  readonly patientId: string;
  readonly birthDate: Day | null;
  readonly stays: readonly Stay[];
  readonly orders: readonly ChartOrder[];
  readonly administrations: readonly Administration[];
  readonly cultures: readonly Culture[];
  readonly resultsInWords?: readonly PartialResult[];
  /** The items of checklists that the antimicrobial team has marked as done. */
  readonly ticks?: Round['ticks'];
  /** Assessments of the risk of clots, and the pharmacy's finished tasks. */
  readonly wardCare?: readonly { readonly kind: 'vteAssessment' | PharmacyTask['task']; readonly at: Instant }[];
  readonly allergiesRemoved?: readonly {
    readonly at: Instant;
    readonly byHand: boolean;
    readonly removed: readonly Allergy[];
    /** The patient's allergies today. */
    readonly left: readonly Allergy[];
  }[];
}

/** All else that turning a chart into rows depends on. */
export interface Setting {
  readonly knowledge: Knowledge;
  readonly timeZone: string;
  readonly clock: WallClock;
  readonly places: Places;
  /** What has not ended is counted up to here, so that rows change with the day and not by the minute. */
  readonly endOfTodayMs: number;
}

export type AgeGroup = 'Adult' | 'Under 18' | null;

export function ageGroupOn(day: Day, birthDate: Day | null): AgeGroup {
  const birthYear = Number(birthDate?.slice(0, 4));
  if (!birthDate || Number.isNaN(birthYear)) return null;
  return day >= `${birthYear + 18}${birthDate.slice(4)}` ? 'Adult' : 'Under 18';
}
