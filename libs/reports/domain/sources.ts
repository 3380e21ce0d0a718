import type { Knowledge } from '#formulary/domain';
import type { Day } from '#kernel';
import type { PathwayPage } from '#pathways/contract';
import type { ReportSettings, Scope } from '#reports/contract';
import type { OmissionTopic, StayFigures, UseDay } from './answers.js';
import type { Course, Infection, IsolateRow, LabelRemoved, OrderRow, Supply, WardDay } from './charts/index.js';
import type { WallClock } from './engine/calendar.js';
import type { Reading } from './engine/reading.js';
import type { Omission, Place, Row } from './engine/row.js';
import type { AlertFact } from './facts/alerts.js';
import type { ApprovalFact, RestrictedDay } from './facts/approvals.js';
import type { AssessmentFact } from './facts/assessments.js';
import type { ConsultationFact } from './facts/consultations.js';
import type { QuantityRow, SavingRow } from './facts/cost.js';
import type { InterventionFact, ReviewFact } from './facts/interventions.js';
import type { IpuFact } from './facts/ipus.js';
import type { TaskFact } from './facts/pharmacy.js';
import type { TherapyDay } from './facts/prescribing.js';
import type { VteFact } from './facts/vte.js';
import type { Admission } from './facts/ward-care.js';
import type { PathwayChoices } from './pathway-choices.js';
import type { Prices, UnitPrice } from './prices.js';

/** What turns a record into a fact. */
export interface Placing {
  readonly clock: WallClock;
  readonly placeOf: (given: Partial<Record<'site' | 'ward' | 'team', string | null>>) => Place;
  /** The formulary's name for a drug, or else the text in lower case. */
  readonly drugName: (text: string) => string;
}

export type UseTable = `${'antimicrobial' | 'opioid'}${'Given' | 'Ordered'}`;

/** What a report reads from each of the answers' tables. */
export interface Answers extends Record<UseTable, UseDay> {
  stays: StayFigures;
  discharges: StayFigures;
  wardDays: WardDay;
  courses: Course;
  orders: OrderRow;
  infections: Infection;
  labelsRemoved: LabelRemoved;
  alerts: AlertFact;
  interventions: InterventionFact;
  reviews: ReviewFact;
  approvals: ApprovalFact;
  assessments: AssessmentFact;
  vteAssessments: VteFact;
  pharmacyTasks: TaskFact;
  consultations: ConsultationFact;
}

/** The rows that a `Reading` asked for, and every day of all time that has a row, in order. */
export interface Found<R> {
  readonly rows: readonly R[];
  readonly days: readonly Day[];
}

export interface WardFigures {
  readonly supplied: readonly (UseDay & Pick<Supply, 'items' | 'each' | 'costDollars'>)[];
  readonly bedDays: readonly WardDay[];
  readonly omissions: readonly Omission[];
}

/** Whether rows say who prescribed, and whose they are to be: with no `names`, everyone's. */
export interface Whose {
  readonly isNamed: boolean;
  readonly names?: readonly string[];
}

export interface PrescribingQuestions {
  /** Each way in which an order has written its prescriber, in order. */
  prescriberNames(): Promise<string[]>;
  therapyDays(table: UseTable, reading: Reading, whose: Whose): Promise<TherapyDay[]>;
  orders(reading: Reading, whose: Whose): Promise<OrderRow[]>;
  /** What was sent to this account or, if it was sent to nobody, was about an order that one of these names wrote. */
  adviceTo(userId: string, names: readonly string[], reading: Reading): Promise<InterventionFact[]>;
  quantities(table: UseTable, reading: Reading): Promise<QuantityRow[]>;
  savings(table: UseTable, prices: readonly UnitPrice[], reading: Reading): Promise<SavingRow[]>;
}

/** The questions that one health service's reports put to the database. */
export interface Sources extends PrescribingQuestions {
  /** The account that is asking. */
  readonly readerId: string;
  readonly today: Day;
  readonly knowledge: Knowledge;
  /** Why the answers may be out of date. */
  readonly caveats: readonly string[];
  find<Table extends keyof Answers>(table: Table, reading: Reading): Promise<Found<Answers[Table]>>;
  days(table: keyof Answers | 'isolates'): Promise<readonly Day[]>;
  /** Whether there is a row in the scope's period and place. */
  hasRows(table: keyof Answers, scope: Scope): Promise<boolean>;
  omissions(topic: OmissionTopic, reading: Reading): Promise<Omission[]>;
  /** Never rolled up, since a patient's first isolate depends on the filters. */
  isolates(reading: Reading): Promise<Found<IsolateRow>>;
  ipus(reading: Reading): Promise<Found<IpuFact>>;
  /** Each patient's days on a red drug, from `first`. */
  restrictedDays(table: UseTable, first: Day, reading: Reading): Promise<RestrictedDay[]>;
  admissionsWith(care: 'vteAssessments' | 'pharmacyTasks', reading: Reading): Promise<Found<Admission>>;
  wardFigures(): Promise<WardFigures>;
  settings(): Promise<ReportSettings>;
  prices(): Promise<Prices>;
  /** What the pathways that are published today give for each syndrome. */
  pathwayChoices(): Promise<PathwayChoices>;
  /** The sources of each other health service that has agreed to be compared. They are not named. */
  comparedServices(): Promise<Sources[]>;
  auditLabels(): Promise<Map<string, string>>;
  /** The latest title of each pathway, by its id. */
  pathwayTitles(): Promise<Map<string, string>>;
  pathwayPages(pathwayId: string, number: number): Promise<readonly PathwayPage[]>;
  /** For totals across the installation: the rows say nothing but their day and weight. */
  inEveryService(table: keyof Answers, reading: Reading): Promise<(Found<Row> & { service: string })[]>;
}
