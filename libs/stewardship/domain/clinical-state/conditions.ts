import { unique } from '#kernel';
import type { Test } from '#patients/contract';
import { conditionsIn, type ConditionName } from '#patients/domain';
import type { Line } from './courses.js';
import type { RuleChart, Value } from './rule-chart.js';

// These limits are the usual ones, as recalled: unverified.
const NEUTROPENIC_UNDER = 0.5;
const PREGNANT_FROM_IU_L = 25;
const RESULTS_COUNT_FOR_HOURS = 7 * 24;

/** The last two stand for a urine or blood test that is reported in words. */
export const TESTS_OF_CONDITIONS = ['neutrophils', 'hCG', 'pregnancy test', 'hcg test'];

interface Evidence {
  readonly chart: RuleChart;
  readonly words: readonly string[];
  readonly ageYears: number | null;
  values(test: Test, withinHours: number): Value[];
}

export function gatherWords({ chart, lines }: { chart: RuleChart; lines: readonly Line[] }): readonly string[] {
  const indications = lines.flatMap(({ order, isActive }) => (isActive && order.indication) || []);
  // On an order, HD is as likely to be a high dose.
  return [...(chart.patient.conditions ?? []), ...unique(indications).map((text) => text.replace(/\bhd\b/gi, ''))];
}

function testsPregnant(clinical: Evidence): boolean {
  const { patient, results = [] } = clinical.chart;
  const age = clinical.ageYears ?? 30;
  if (patient.sex === 'male' || age < 10 || age > 60) return false;
  // hCG stays high for weeks after a pregnancy has ended.
  if (clinical.words.some((words) => /post.?(partum|natal)|ectopic|molar|miscarr|terminat/i.test(words))) return false;
  const last = results.findLast(({ test, name = '' }) => test === 'hcg' || /hcg|pregnan/i.test(name));
  if (!last) return false;
  if (last.test) return (last.value ?? 0) >= PREGNANT_FROM_IU_L && !last.comparator?.startsWith('<');
  return /^(weak(ly)? )?(pos(itive)?\b|detected|pregnant|\+)/i.test(last.written ?? '');
}

/** What the chart says, and what its results show. */
export function conditionsOf(clinical: Evidence): ReadonlySet<ConditionName> {
  const known = new Set(clinical.words.flatMap(conditionsIn));
  const neutrophils = clinical.values('neutrophils', RESULTS_COUNT_FOR_HOURS).at(-1);
  const isLow =
    neutrophils &&
    (neutrophils.value < NEUTROPENIC_UNDER ||
      (neutrophils.value === NEUTROPENIC_UNDER && neutrophils.comparator === '<'));
  if (isLow) known.add('neutropenia');
  if (testsPregnant(clinical)) known.add('pregnancy');
  // A baby's chart may speak of its own gestation.
  if ((clinical.ageYears ?? 30) < 10) known.delete('pregnancy');
  return known;
}
