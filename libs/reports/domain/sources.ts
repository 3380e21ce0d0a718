import type { Knowledge } from '#formulary/domain';
import type { Day } from '#kernel';
import type { PathwayPage } from '#pathways/contract';
import type { ReportSettings } from '#reports/contract';
import type { ChartRows, countWardFigures } from './charts/index.js';
import type { ApprovalFact } from './data-sets/approvals.js';
import type { AssessmentFact } from './data-sets/assessments.js';
import type { ConsultationFact } from './data-sets/consultations.js';
import type { InterventionFact, ReviewFact } from './data-sets/interventions.js';
import type { IpuFact } from './data-sets/ipus.js';
import type { TaskFact } from './data-sets/pharmacy.js';
import type { VteFact } from './data-sets/vte.js';
import type { Place, WallClock } from './engine/index.js';

/** What turns a record into a fact. */
export interface Placing {
  readonly clock: WallClock;
  readonly placeOf: (given: Partial<Record<'site' | 'ward' | 'team', string | null>>) => Place;
  /** The formulary's name for a drug, or else the text in lower case. */
  readonly drugName: (text: string) => string;
}

/** The facts that come of a health service's own records, by kind. */
export interface Facts {
  interventions: InterventionFact;
  reviews: ReviewFact;
  approvals: ApprovalFact;
  assessments: AssessmentFact;
  vteAssessments: VteFact;
  pharmacyTasks: TaskFact;
  consultations: ConsultationFact;
}

/** All that one health service's reports are counted from, of all time. Nothing here is changed by its reader. */
export interface Sources {
  readonly today: Day;
  readonly nowMs: number;
  readonly knowledge: Knowledge;
  chartRows<Kind extends keyof ChartRows>(kind: Kind): Promise<Readonly<ChartRows[Kind]>>;
  /** Gives the id that a patient's chart rows go by, which differs after a merge. */
  survivors(): Promise<(patientId: string | null) => string | null>;
  wardFigures(): Promise<ReturnType<typeof countWardFigures>>;
  facts<Kind extends keyof Facts>(kind: Kind): Promise<readonly Facts[Kind][]>;
  ipus(): Promise<IpuFact[]>;
  settings(): Promise<ReportSettings>;
  auditLabels(): Promise<Map<string, string>>;
  /** The latest title of each pathway, by its id. */
  pathwayTitles(): Promise<Map<string, string>>;
  pathwayPages(pathwayId: string, number: number): Promise<readonly PathwayPage[]>;
  /** For totals across the installation. */
  everyService(): Promise<{ name: string; sources: Pick<Sources, 'facts'> }[]>;
}
