import type { Ipu } from '#ipu/contract';
import type { Instant } from '#kernel';
import type { Administration, ChartOrder, Culture, Measurement, PatientBanner, Stay, Test } from '#patients/contract';
import type { PartialResult } from '#patients/domain';
import type { Approval, PharmacyTask, Round, VteAssessment } from '#stewardship/contract';

export type Reading = PartialResult;

/** What the rules read. A `WholeChart` is one, and so is a patient with only orders. Personal fields must be open. */
export interface RuleChart {
  readonly patient: PatientBanner;
  readonly orders: readonly ChartOrder[];
  readonly stays?: readonly Stay[];
  readonly weightsKg?: readonly Measurement[];
  readonly heightsCm?: readonly Measurement[];
  readonly results?: readonly Reading[];
  readonly cultures?: readonly Culture[];
  readonly administrations?: readonly Administration[];
  readonly dosesNotGiven?: readonly Administration[];
  readonly ipus?: readonly Ipu[];
  // The rest are this stay's, newest first.
  readonly approvals?: readonly Approval[];
  readonly vte?: VteAssessment | null;
  readonly ticks?: Round['ticks'];
  readonly tasks?: readonly PharmacyTask[];
  /** The team's last review or intervention, and when it said that the next is due. */
  readonly review?: { readonly at: Instant; readonly nextDueAt: Instant | null } | null;
}

export type Value = Reading & { readonly test: Test; readonly value: number };
