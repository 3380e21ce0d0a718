import { HOUR_MS, instantAt, type Instant } from '#kernel';
import type { Disagreement, Test } from '#patients/contract';
import { isActive, latestOf } from '#patients/domain';
import type {
  ApprovalRecord,
  Course,
  InterventionRecord,
  ListPart,
  ListRow,
  ProgrammeClass,
  Round,
  TaskRecord,
} from '#stewardship/contract';
import { isInForce, waitsForTeam } from './approval.js';
import { checklistsOf } from './clinical-state/checklists.js';
import { ClinicalState, lastDischargeIn } from './clinical-state/clinical-state.js';
import type { Moment } from './clinical-state/courses.js';
import { culturesIn } from './clinical-state/culture-lines.js';
import { morphineTotalOf } from './clinical-state/morphine.js';
import type { RuleChart } from './clinical-state/rule-chart.js';
import { proposeOutcome } from './proposal.js';
import { claimAt, lastNoteOf } from './round.js';
import { awaitsOrder } from './rules/approval-rules.js';
import { applyRules, needsDecision, type TunedRule } from './rules/catalogue.js';
import { reviewDue, reviewable } from './rules/course-rules.js';
import { REVIEWED_RULE } from './rules/culture-rules.js';
import { misspeltTexts } from './rules/misspelling-rules.js';
import { rankOf, roundSince, standingOf } from './standing.js';

export const TRENDS: Record<ProgrammeClass, Test[]> = {
  antimicrobial: ['temperature', 'wcc', 'crp', 'creatinine'],
  antithrombotic: ['inr', 'platelets', 'haemoglobin', 'creatinine'],
  opioid: ['respiratoryRate', 'creatinine'],
  general: ['creatinine'],
};
const VALUES_IN_A_TREND = 4;

/** A chart, and what one programme has recorded of the patient in any stay, newest first. */
export interface PatientCase {
  readonly chart: RuleChart;
  readonly disagreements?: Disagreement[];
  readonly rounds?: readonly Round[];
  readonly interventions?: readonly InterventionRecord[];
  readonly approvals?: readonly ApprovalRecord[];
  readonly vte?: readonly NonNullable<ListRow['vte']>[];
  readonly tasks?: readonly TaskRecord[];
}

export interface ListContext extends Moment {
  readonly drugClass: ProgrammeClass;
  readonly rules: readonly TunedRule[];
}

/** A case narrowed to the present stay. */
export function thisStay(patientCase: PatientCase, listContext: ListContext) {
  const { chart, rounds = [], interventions = [], approvals = [], vte = [], tasks = [] } = patientCase;
  const { placement } = chart.patient;
  const since = lastDischargeIn(chart.stays);
  const isCurrent = ({ recordedAt }: { recordedAt: Instant }) => recordedAt >= since;
  const round = roundSince(rounds, since, listContext.drugClass);
  const advisedAt = interventions.find(isCurrent)?.recordedAt ?? '';
  const own = {
    approvals: approvals.filter(
      (each) => each.requested.at >= since || (placement && isInForce(each, listContext.now)),
    ),
    vte: vte.find(isCurrent) ?? null,
    tasks: tasks.filter(isCurrent),
    ticks: round.ticks,
  };
  // An intervention is a review too, and meets one that was due.
  const dueAt = round.review && round.review.nextDueAt > advisedAt ? round.review.nextDueAt : null;
  const review = advisedAt > (round.review?.at ?? '') ? { at: advisedAt, nextDueAt: dueAt } : round.review;
  return {
    round,
    interventions: interventions.filter((each) => !each.result || isCurrent(each)),
    clinical: new ClinicalState(
      Object.assign({}, chart, own, { review, orders: placement ? chart.orders : [] }),
      listContext,
    ),
    ...own,
  };
}

function coursesIn(clinical: ClinicalState, drugClass: ProgrammeClass): Course[] {
  const known = (drugClass === 'general' ? clinical.therapies : clinical.of(drugClass)).map(
    ({ drug: { name, trafficLight, watched }, dayOfTherapy, active }) => ({
      drug: name,
      trafficLight,
      watched,
      dayOfTherapy,
      orders: active.map(({ order }) => order),
    }),
  );
  const { now, timeZone } = clinical.moment;
  const texts =
    drugClass === 'general'
      ? clinical.textsThat(({ therapy }) => therapy.length === 0)
      : misspeltTexts(clinical, drugClass);
  const others = texts.map((drug) => ({
    drug,
    trafficLight: null,
    watched: false,
    dayOfTherapy: null,
    orders: clinical.chart.orders.filter((order) => order.drugText === drug && isActive(order, now, timeZone)),
  }));
  return [...known, ...others];
}

function nextReviewIn(clinical: ClinicalState, { rules, timeZone }: ListContext): Instant | null {
  const { review } = clinical.chart;
  const { hours, earliest = 0 } = rules.find(({ rule, isOn }) => isOn && rule === reviewDue)?.limits ?? {};
  const after = (at: Instant, span: number) => instantAt(Date.parse(at) + span * HOUR_MS);
  const firsts = (hours === undefined ? [] : reviewable(clinical)).flatMap(({ start }) =>
    start && (review?.at ?? '') < after(start.at, earliest) ? after(latestOf(start, timeZone), hours ?? 0) : [],
  );
  return [...firsts, ...(review?.nextDueAt ? [review.nextDueAt] : [])].sort()[0] ?? null;
}

/** A patient's row, and which of the programme's lists it is on. Every inpatient on the class is on exactly one. */
export function listRowOf(patientCase: PatientCase, listContext: ListContext): { part: ListPart | null; row: ListRow } {
  const { drugClass, rules, now } = listContext;
  const { clinical, round, interventions, approvals, vte, tasks } = thisStay(patientCase, listContext);
  const { patient } = patientCase.chart;
  const { flags: raised, gaps } = applyRules(rules, clinical);
  const dismissed = raised.flatMap((flag) => {
    const dismissal = round.dismissals.findLast(({ key }) => key === flag.key);
    return dismissal && !needsDecision(flag)
      ? [{ ...flag, by: dismissal.by, at: dismissal.at, why: dismissal.why }]
      : [];
  });
  const standingFlags = raised.filter((flag) => !dismissed.some(({ key }) => key === flag.key));
  const reviewedIsolates = standingFlags.filter(
    ({ rule, key }) => rule === REVIEWED_RULE && round.review?.seen.includes(key),
  );
  const flags = standingFlags.filter((flag) => !reviewedIsolates.includes(flag));
  const courses = coursesIn(clinical, drugClass);
  const cultures = drugClass === 'antimicrobial' ? culturesIn(clinical) : [];
  const standing = standingOf(round, { flags, courses, cultures }, now);
  const { review, snooze, added, handover } = round;
  const noted = lastNoteOf(round);

  const row: ListRow = {
    id: patient.id,
    patientNumber: patient.number,
    ward: patient.placement?.ward ?? '',
    patient,
    standing,
    courses,
    flags,
    gaps,
    disagreements: patientCase.disagreements ?? [],
    dismissed,
    cultures,
    reviewedIsolates,
    checklists: drugClass === 'antimicrobial' ? checklistsOf(clinical) : [],
    approvals,
    vte,
    tasks,
    added,
    handover,
    rank: rankOf(standing, flags, added !== null),
    isUntreated: drugClass !== 'general' && courses.length === 0,
    kidney: clinical.kidney,
    trends: TRENDS[drugClass].flatMap((test) => {
      const recent = clinical.values(test).slice(-VALUES_IN_A_TREND);
      const last = recent.at(-1);
      return last
        ? [{ test, values: recent.map(({ value }) => value), comparator: last.comparator, taken: last.taken }]
        : [];
    }),
    morphine: drugClass === 'opioid' ? morphineTotalOf(clinical) : null,
    claim: claimAt(round, now),
    review: review && {
      by: review.by,
      at: review.at,
      note: noted?.note ?? null,
      noted: noted && { by: noted.by, at: noted.at },
    },
    nextReviewAt: nextReviewIn(clinical, listContext),
    snooze: snooze && standing === 'snoozed' ? { by: snooze.by, at: snooze.at, until: snooze.until } : null,
    interventions: interventions.map((each) => ({
      ...each,
      proposal: proposeOutcome(each, patientCase.chart, listContext),
    })),
  };

  const hasCode = approvals.some(
    (each) =>
      waitsForTeam(each) ||
      awaitsOrder(each, clinical) ||
      (isInForce(each, now) && each.drugs.some(({ drug }) => courses.some((course) => course.drug === drug))),
  );
  if (!patient.placement) return { row, part: hasCode ? 'main' : null };
  const isWatched =
    drugClass === 'general' || added !== null || flags.length > 0 || courses.some(({ watched }) => watched);
  return { row, part: isWatched || hasCode ? 'main' : courses.length > 0 ? 'other' : null };
}
