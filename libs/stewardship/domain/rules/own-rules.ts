import { holdsWords, keyOf } from '#formulary/domain';
import { MEASURES, testNameIn, type Condition, type OwnRule } from '#stewardship/contract';
import type { Therapy } from '../clinical-state/courses.js';
import { microbiologyOf, sayGrowth } from '../clinical-state/isolates.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { valuesCalled } from '../clinical-state/results.js';
import { drugsCalled, isAllergyTo, isCalled, isIndicationOf } from './rule-terms.js';
import { found, lacks, type Rule } from './rule.js';

const RESULTS_COUNT_FOR_HOURS = 48;

/** What makes a condition true, what is lacking to tell, or false. */
type Verdict = { readonly because: string; readonly therapy?: Therapy } | { readonly lacking: string } | false;

const passes = (value: number, { is, value: limit }: { is: string; value: number }) =>
  is === 'above' ? value > limit : value < limit;

function therapiesCalled(words: string, clinical: ClinicalState): Therapy[] {
  const called = drugsCalled(words, clinical.moment.knowledge);
  return clinical.therapies.filter(({ drug }) => called.some(({ name }) => name === drug.name));
}

/** For a medicine that the formulary does not know. */
const textCalled = (words: string, clinical: ClinicalState) =>
  clinical.textsThat(({ drugs }) => drugs.length === 0).find((text) => holdsWords(text, words));

function onDrug({ words, route, fromDay }: Extract<Condition, { kind: 'drug' }>, clinical: ClinicalState): Verdict {
  const wanted = { any: undefined, iv: 'iv', oral: 'po' }[route];
  const named = therapiesCalled(words, clinical);
  const byRoute = named.filter(({ active }) => !wanted || active.some((line) => line.route === wanted));
  const therapy = byRoute.find(({ dayOfTherapy }) => fromDay === 1 || (dayOfTherapy ?? 0) >= fromDay);
  if (therapy)
    return { therapy, because: `on ${therapy.drug.name}${fromDay > 1 ? ` for ${fromDay} days or more` : ''}` };
  if (byRoute.some(({ start }) => !start)) return { lacking: `${words} has no start` };
  if (wanted && named.some(({ active }) => active.some((line) => !line.route)))
    return { lacking: `${words} has no known route` };
  const text = textCalled(words, clinical);
  if (!text) return false;
  return wanted || fromDay > 1 ? { lacking: `"${text}" is not a known drug` } : { because: `on ${text}` };
}

function judge(condition: Condition, clinical: ClinicalState): Verdict {
  const { patient } = clinical.chart;
  switch (condition.kind) {
    case 'drug':
      return onDrug(condition, clinical);
    case 'noDrug': {
      const { words } = condition;
      return (
        therapiesCalled(words, clinical).length === 0 && !textCalled(words, clinical) && { because: `not on ${words}` }
      );
    }
    case 'result': {
      const name = testNameIn(condition);
      const last = valuesCalled(name, clinical, RESULTS_COUNT_FOR_HOURS).at(-1);
      if (!last) return { lacking: `no ${name} result in the last ${RESULTS_COUNT_FOR_HOURS} hours` };
      return passes(last.value, condition) && { because: `${name} ${clinical.say(last)}` };
    }
    case 'measure': {
      const value = { age: clinical.ageYears, weight: clinical.weightKg, clearance: clinical.kidneyMlMin }[
        condition.measure
      ];
      const name = MEASURES[condition.measure].replace(/^\w/, (letter) => letter.toLowerCase());
      return value === null
        ? { lacking: `${name} is not known` }
        : passes(value, condition) && { because: `${name} is ${value}` };
    }
    case 'organism': {
      const growth = microbiologyOf(clinical).growths.findLast((each) =>
        isCalled(each, condition.words, clinical.moment.knowledge),
      );
      return growth !== undefined && { because: sayGrowth(growth, clinical) };
    }
    case 'indication': {
      const written = clinical.lines.flatMap(({ order, isActive }) => (isActive && order.indication) || []);
      const match = written.find((text) => isIndicationOf(condition.words, text));
      return written.length === 0
        ? { lacking: 'no indication is recorded' }
        : match !== undefined && { because: `treated for ${match}` };
    }
    case 'allergy': {
      const match = patient.allergies?.find((allergy) =>
        isAllergyTo(condition.words, allergy, clinical.moment.knowledge),
      );
      return patient.allergies
        ? match !== undefined && { because: `allergic to ${match.substance}` }
        : { lacking: 'allergies are not recorded' };
    }
    case 'ward':
      return (
        keyOf(patient.placement?.ward ?? '') === keyOf(condition.words) && {
          because: `on ${patient.placement?.ward ?? ''}`,
        }
      );
  }
}

export function checkConditions(conditions: readonly Condition[], clinical: ClinicalState) {
  const verdicts = conditions.map((condition) => judge(condition, clinical));
  const open = verdicts.filter((verdict) => verdict !== false);
  if (open.length < verdicts.length) return [];
  const met = open.filter((verdict) => 'because' in verdict);
  if (met.length < open.length) return open.flatMap((verdict) => ('lacking' in verdict ? lacks(verdict.lacking) : []));
  return found(met.map(({ because }) => because).join('; '), met.find(({ therapy }) => therapy)?.therapy);
}

export const asRule = ({ id, title, weight, reason, conditions }: OwnRule): Rule => ({
  id,
  title,
  weight,
  reason,
  concern: 'other',
  hintID: null,
  thresholds: {},
  check: (clinical) => checkConditions(conditions, clinical),
});
