import { formatDoseGiven, isModifiedRelease, labelOf, type Drug } from '#formulary/domain';
import { daysBefore, groupBy, unique, type Instant } from '#kernel';
import type { Administration, ClinicalTime, Test } from '#patients/contract';
import { endOf, wasGiven } from '#patients/domain';
import { OUTCOMES, TIMELINE_DAYS, REASONS, type ProgrammeClass, type StayTimeline } from '#stewardship/contract';
import { formatApprovedDrugs } from './approval.js';
import { ClinicalState } from './clinical-state/clinical-state.js';
import { coverGridOf } from './clinical-state/cover-grid.js';
import { microbiologyOf } from './clinical-state/isolates.js';
import type { Reading } from './clinical-state/rule-chart.js';
import { TRENDS, type ListContext, type PatientCase } from './list-row.js';

const LEVELS: Test[] = ['vancomycin', 'gentamicin', 'tobramycin', 'amikacin', 'teicoplanin', 'voriconazole'];

/** The results that each programme's timeline draws, from the top. */
export const DRAWN_TESTS: Record<ProgrammeClass, Test[]> = {
  antimicrobial: [...TRENDS.antimicrobial, ...LEVELS],
  antithrombotic: TRENDS.antithrombotic,
  opioid: TRENDS.opioid,
  general: [...TRENDS.antimicrobial, 'inr', ...LEVELS],
};

/** What is taken in the emergency department comes before the admission. */
const BEFORE_ADMISSION_DAYS = 0.5;

export function timelineBeginsAt(admitted: ClinicalTime | null | undefined, now: Instant): Instant {
  const earliest = daysBefore(now, TIMELINE_DAYS);
  const arrival = admitted && daysBefore(admitted.at < now ? admitted.at : now, BEFORE_ADMISSION_DAYS);
  return arrival && arrival > earliest ? arrival : earliest;
}

/** More of the past than a list reads. */
interface History {
  readonly results: readonly Reading[];
  readonly doses: readonly Administration[];
}

const timeOf = ({ at, hasTime }: ClinicalTime) => ({ at, hasTime });

function coursesOf(clinical: ClinicalState, doses: History['doses'], from: Instant, isDrawn: (drug: Drug) => boolean) {
  const { knowledge, timeZone } = clinical.moment;
  const lines = clinical.lines.filter(
    ({ drug, order, isActive }) => isDrawn(drug) && (isActive || (endOf(order, timeZone) ?? '') > from),
  );
  const dosed = doses.flatMap((dose) =>
    knowledge.matcher
      .match(dose.drugText, dose.route)
      .therapy.filter(isDrawn)
      .map((drug) => ({ drug, dose })),
  );
  const [linesOf, dosesOf] = [groupBy(lines, ({ drug }) => drug.name), groupBy(dosed, ({ drug }) => drug.name)];
  const courses = unique([...linesOf.keys(), ...dosesOf.keys()]).map((drug) => {
    const own = (dosesOf.get(drug) ?? []).map(({ dose }) => dose);
    const orders = (linesOf.get(drug) ?? []).map(({ order, isActive }) => ({
      from: order.start?.at ?? null,
      to: isActive ? null : endOf(order, timeZone),
      directions: [
        isModifiedRelease(order.drugText) && 'modified-release',
        formatDoseGiven(order),
        order.route,
        order.frequency,
      ]
        .filter(Boolean)
        .join(' '),
    }));
    return {
      drug,
      orders: orders.sort((a, b) => (a.from ?? '').localeCompare(b.from ?? '')),
      given: own.filter(wasGiven).map(({ given }) => timeOf(given)),
      missed: own.flatMap(({ given, notGiven }) => (notGiven === undefined ? [] : { ...timeOf(given), why: notGiven })),
    };
  });
  const startOf = ({ orders, given }: (typeof courses)[number]) => orders[0]?.from ?? given[0]?.at ?? '';
  return courses.sort((a, b) => startOf(a).localeCompare(startOf(b)) || a.drug.localeCompare(b.drug));
}

function marksOf(clinical: ClinicalState, { approvals = [], interventions = [] }: PatientCase): StayTimeline['marks'] {
  const { cultures, growths } = microbiologyOf(clinical).stay;
  const { organisms } = clinical.moment.knowledge;
  const cultured = cultures.map((culture) => {
    const { specimen, collected, isolates, unread, isFinal, isPending } = culture;
    const read = growths.filter((growth) => growth.culture === culture).map(labelOf);
    // A Gram stain that has given way to its organism is still not a culture with no growth.
    const written = isolates.filter(({ organismText }) => organisms.parse(organismText).kind === 'organism');
    const grown = [...(read.length > 0 ? read : written.map(({ organismText }) => organismText))];
    if (unread !== undefined) grown.push(`unread: "${unread}"`);
    const nothing = isolates[0]?.organismText ?? (isPending ? 'pending' : isFinal ? 'no growth' : 'no growth yet');
    const kind = grown.length > 0 ? ('growth' as const) : ('culture' as const);
    return { ...timeOf(collected), kind, text: `${specimen ?? 'Culture'}: ${grown.join(', ') || nothing}` };
  });
  const coded = approvals.map((approval) => {
    const { ended, granted, requested } = approval;
    const text = `Code for ${formatApprovedDrugs(approval)}: ${ended?.how ?? (granted ? 'granted' : 'requested')}`;
    return { at: (ended ?? granted ?? requested).at, hasTime: true, kind: 'approval' as const, text };
  });
  const advised = interventions.map(({ reason, drug, recordedAt, result }) => ({
    at: recordedAt,
    hasTime: true,
    kind: 'intervention' as const,
    text: `${REASONS[reason]}${drug ? ` (${drug})` : ''}: ${result ? OUTCOMES[result.outcome].toLowerCase() : 'awaiting outcome'}`,
  }));
  return [...cultured, ...coded, ...advised];
}

/** A stay on one axis of time. `proposed` names drugs that are not charted, for the grid to show. */
export function stayTimelineOf(
  patientCase: PatientCase,
  history: History,
  listContext: ListContext,
  proposed: readonly string[] = [],
): StayTimeline {
  const { drugClass, now } = listContext;
  const { patient } = patientCase.chart;
  const clinical = new ClinicalState(patientCase.chart, listContext);
  const admitted = patient.placement?.admitted;
  const from = timelineBeginsAt(admitted, now);
  const isWithin = ({ at }: { at: Instant }) => at >= from && at <= now;
  const isDrawn = (drug: Drug) => (drugClass === 'general' ? drug.drugClass !== null : drug.drugClass === drugClass);
  const doses = history.doses.filter(({ given }) => isWithin(given));
  const series = DRAWN_TESTS[drugClass].map((test) => ({
    test,
    points: history.results
      .flatMap(({ value, comparator, taken, ...result }) =>
        result.test === test && value !== null && isWithin(taken) ? { ...timeOf(taken), value, comparator } : [],
      )
      .sort((a, b) => a.at.localeCompare(b.at)),
  }));
  return {
    patientId: patient.id,
    from,
    to: now,
    isCut: (admitted?.at ?? from) < from,
    courses: coursesOf(clinical, doses, from, isDrawn),
    series: series.filter(({ points }) => points.length > 0),
    marks: marksOf(clinical, patientCase)
      .filter(isWithin)
      .sort((a, b) => a.at.localeCompare(b.at)),
    grid: coverGridOf(clinical, proposed),
  };
}
