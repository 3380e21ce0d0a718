import type { Listing } from '#formulary/contract';
import { withPolicy } from '#formulary/domain';
import { dayOf, daysBetween, unique } from '#kernel';
import type { PatientGroup } from '#pathways/contract';
import { groupAt } from '#pathways/domain';
import type { ChartOrder } from '#patients/contract';
import { isActive } from '#patients/domain';
import { URGENT_WEIGHT, type Flag } from '#stewardship/contract';
import {
  ClinicalState,
  applyRules,
  distinctFlags,
  thisStay,
  type PatientCase,
  type RuleChart,
  type ListContext,
} from '#stewardship/domain';
import { joinedChart } from './joined-chart.js';
import type { Part, Prefetched } from './prefetch.js';

/** These rank the pharmacy's own work, and ask nothing of a prescriber. Unrecorded allergies are told as missing data. */
const PHARMACY_WORK = [
  'reconciliationDue',
  'medicationReviewDue',
  'taskWaiting',
  'highRiskMedicine',
  'manyMedicines',
  'allergiesUnknown',
];

const PART_NAMES: Record<Part, string> = {
  patient: "the patient's details",
  allergies: 'allergies',
  medications: 'current medicines',
  doses: 'doses given',
  results: 'results',
  cultures: 'cultures',
};

const NO_ALLERGIES = 'Allergies are not recorded';

/** One programme's rules, with what it has recorded of the patient if Wardlight knows them. */
export interface Programme {
  readonly listContext: ListContext;
  readonly patientCase: PatientCase | undefined;
}

export interface Advice {
  /** The chart that Wardlight holds, if it was used. */
  readonly patientId: string | null;
  /** Null when the birth date is not known. */
  readonly ageGroup: PatientGroup | null;
  /** Heaviest first. */
  readonly flags: readonly Flag[];
  /** The policy on each drug that the hook is about, at the patient's site. */
  readonly listings: readonly Listing[];
  readonly isOrdering: boolean;
  /** What could not be checked, and why. It is `grave` if a flag may be missing that the prescriber counts on. */
  readonly missing: readonly { readonly words: string; readonly isGrave: boolean }[];
}

const withOrders = (chart: RuleChart, orders: readonly ChartOrder[]): RuleChart => ({ ...chart, orders });

function check(asked: Prefetched, { listContext, patientCase }: Programme) {
  const { drafts, chosen } = asked;
  const stay = patientCase && thisStay(patientCase, listContext);
  const joined = joinedChart(asked, stay && withOrders(stay.clinical.chart, patientCase.chart.orders), listContext);
  // A draft under the id of a charted order is a change to it.
  const charted = joined.orders.filter(({ orderKey }) => !drafts.some((draft) => draft.orderKey === orderKey));
  const rules = listContext.rules.filter(({ rule }) => !PHARMACY_WORK.includes(rule.id));
  const on = (orders: readonly ChartOrder[]) =>
    applyRules(rules, new ClinicalState(withOrders(joined, orders), listContext));
  const { flags, gaps } = on([...charted, ...drafts]);

  if (!chosen) {
    const standing = flags.filter(({ key }) => !stay?.round.dismissals.some((each) => each.key === key));
    return { joined, flags: standing, gaps };
  }
  const alone = new ClinicalState(withOrders(joined, chosen), listContext);
  const others = drafts.filter(({ orderKey }) => !chosen.some((each) => each.orderKey === orderKey));
  const [before, without, ofChosen] = [on([...charted, ...others]), on([]), applyRules(rules, alone)];
  const isOwnClass = alone.therapies.some(({ drug }) => drug.drugClass === listContext.drugClass);
  const has = (some: typeof gaps, evidence: string) => some.some((gap) => gap.evidence === evidence);
  return {
    joined,
    // Those that the order raises or concerns, and the urgent ones of its class. A dismissal was of an earlier order.
    flags: flags.filter(
      (flag) =>
        !before.flags.some(({ key }) => key === flag.key) ||
        alone.therapies.some(({ drug }) => drug.name === flag.drug) ||
        (isOwnClass && flag.weight >= URGENT_WEIGHT),
    ),
    gaps: gaps.filter(
      ({ evidence }) => !has(before.gaps, evidence) || (has(ofChosen.gaps, evidence) && !has(without.gaps, evidence)),
    ),
  };
}

function listingsOf(orders: readonly ChartOrder[], site: string | null, { knowledge }: ListContext): Listing[] {
  const names = orders.flatMap(({ drugText, route }) => {
    const { drugs, therapy } = knowledge.matcher.match(drugText, route);
    return drugs.length > 0 ? therapy.map(({ name }) => name) : (knowledge.nameOf(drugText) ?? []);
  });
  return unique(names).map((drug) => {
    const [facts, listing] = [knowledge.matcher.named(drug), knowledge.listingOf(drug, site)];
    return { ...listing, drug, trafficLight: (facts ? withPolicy(facts, listing) : listing).trafficLight };
  });
}

function ageGroupOf({ chart: { patient }, moment, ageYears }: ClinicalState): PatientGroup | null {
  if (!patient.birthDate || ageYears === null) return null;
  return groupAt(daysBetween(patient.birthDate, dayOf(moment.now, moment.timeZone)), ageYears);
}

/** Runs the lists' rules on a request. `readsCharts` is false in a trial, which looks nobody up. */
export function advise(asked: Prefetched, all: readonly Programme[], readsCharts: boolean): Advice {
  const held = all[0]?.patientCase?.chart.patient;
  const born = [held?.birthDate, asked.person.birthDate];
  const isSomeoneElse = born.every(Boolean) && born[0] !== born[1];
  const patientId = held && !isSomeoneElse ? held.id : null;
  const checks = all.map(({ listContext, patientCase }) => ({
    listContext,
    ...check(asked, { listContext, patientCase: patientId ? patientCase : undefined }),
  }));
  const [first] = checks;
  if (!first) throw new TypeError('There is no programme to take rules from.');
  const { joined, listContext } = first;
  const { knowledge, now, timeZone } = listContext;

  const { chosen, sent, problems } = asked;
  const orders = chosen ?? joined.orders.filter((order) => isActive(order, now, timeZone));
  const unsent = Object.entries(PART_NAMES).flatMap(([part, name]) => (sent.includes(part as Part) ? [] : name));
  const unknown = (chosen ?? []).filter(({ drugText, route }) => knowledge.matcher.match(drugText, route).needsReview);
  const whyUnmatched = isSomeoneElse
    ? "Wardlight's record under this patient number has another birth date"
    : asked.number
      ? 'Wardlight has no record under this patient number'
      : 'No patient number that Wardlight can read was sent';
  const unmatched = `${whyUnmatched}, so approval codes, IPUs and VTE assessments are not known`;
  const notSent = `The medical record did not send: ${unsent.join(', ')}`;
  const grave = [
    ...(joined.patient.allergies ? [] : [NO_ALLERGIES]),
    ...(unsent.length > 0 && !patientId ? [notSent] : []),
    ...(isSomeoneElse ? [unmatched] : []),
    ...problems,
  ];
  const lesser = [
    ...unknown.map(({ drugText }) => `"${drugText}" is not a drug that Wardlight knows, and was not checked`),
    ...checks.flatMap(({ gaps }) => gaps.map(({ evidence }) => evidence)),
    ...(unsent.length > 0 && patientId ? [`${notSent}. Wardlight's own copy was used, and may be older`] : []),
    ...(readsCharts && !patientId ? [unmatched] : []),
  ];

  // An order for a diet or a test is none of our business.
  const isSilent = chosen?.length === 0 && problems.length === 0;
  return {
    patientId,
    ageGroup: ageGroupOf(new ClinicalState(joined, listContext)),
    flags: distinctFlags(checks.flatMap(({ flags }) => flags)),
    listings: listingsOf(orders, joined.patient.placement?.site ?? null, listContext),
    isOrdering: chosen !== null,
    missing: isSilent ? [] : unique([...grave, ...lesser]).map((words) => ({ words, isGrave: grave.includes(words) })),
  };
}
