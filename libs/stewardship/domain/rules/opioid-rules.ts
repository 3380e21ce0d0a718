import { isModifiedRelease, type Drug } from '#formulary/domain';
import { plural, daysBefore, formatNumber } from '#kernel';
import { endOf } from '#patients/domain';
import type { MorphineTotal } from '#stewardship/contract';
import { isRepeated } from '../clinical-state/courses.js';
import { morphineTotalOf } from '../clinical-state/morphine.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { allergyConflict } from './allergy-rules.js';
import { found, lacks, lacksReading, lacksStart, namesOf, rule, unreadOrders, whenKidneysUnder } from './rule.js';

export function formatMorphine({ regularMg, possibleMg, givenMg, incomplete }: MorphineTotal): string {
  const mg = (amount: number) => `${formatNumber(amount, 1)} mg`;
  const parts = [
    regularMg > 0 && `${mg(regularMg)} regular`,
    possibleMg > regularMg && `up to ${mg(possibleMg)} possible`,
    givenMg !== null && `${mg(givenMg)} given in 24 hours`,
    incomplete.length > 0 && `incomplete: ${incomplete.join('; ')}`,
  ];
  return parts.filter(Boolean).join(', ') || mg(0);
}

const without = (category: Drug['category'], noun: string) => (clinical: ClinicalState) => {
  const opioids = clinical.of('opioid').filter(isRepeated);
  if (opioids.length === 0 || clinical.inCategory(category).length > 0) return [];
  const unread = unreadOrders(clinical);
  return found(`no ${noun} is charted with ${namesOf(opioids)}${unread && `, though ${unread}`}`, opioids[0], {
    basis: namesOf(opioids),
  });
};

/** For pain, buprenorphine under the tongue comes in tenths of a milligram. */
const SUBSTITUTION_FROM_MG = 2;

/** A limit for pain says nothing of buprenorphine for dependence. */
const isOnlyOnSubstitution = (clinical: ClinicalState) =>
  clinical.of('opioid').every(({ drug, active }) =>
    active.every(({ order, route }) => {
      const amount = clinical.moment.knowledge.amounts.read(order, drug, route);
      const isLarge = amount?.unit === 'mg' && amount.least >= SUBSTITUTION_FROM_MG;
      return drug.name.startsWith('buprenorphine') && route === 'SL' && isLarge;
    }),
  );

export const OPIOID_RULES = [
  rule({
    id: 'highMorphineDose',
    title: 'High opioid dose',
    weight: 70,
    reason: 'doseIncorrect',
    hintID: 33,
    concern: 'dose',
    thresholds: { mg: [100, 'Oral morphine equivalent over (mg a day)'] },
    check(clinical, { mg }) {
      const total = morphineTotalOf(clinical);
      if (!total || isOnlyOnSubstitution(clinical)) return [];
      const { regularMg, possibleMg, givenMg, incomplete } = total;
      if (Math.max(possibleMg, givenMg ?? 0) <= mg) {
        return incomplete.length > 0 ? lacks(`the morphine total is incomplete: ${incomplete.join('; ')}`) : [];
      }
      const basis = [regularMg, possibleMg, (givenMg ?? 0) > mg, incomplete].join();
      return found(`oral morphine equivalent a day: ${formatMorphine(total)}`, clinical.of('opioid')[0], { basis });
    },
  }),
  rule({
    id: 'noLaxative',
    title: 'No laxative',
    weight: 25,
    reason: 'opioideNoLax',
    hintID: 34,
    thresholds: {},
    concern: 'other',
    check: without('laxative', 'laxative'),
  }),
  rule({
    id: 'noSimpleAnalgesic',
    title: 'No simple analgesic',
    weight: 25,
    reason: 'addNonOpioid',
    hintID: 35,
    concern: 'other',
    thresholds: {},
    check: without('analgesic', 'paracetamol or NSAID'),
  }),
  rule({
    id: 'withSedative',
    title: 'With a sedative',
    weight: 60,
    reason: 'reviewInteraction',
    hintID: 36,
    thresholds: {},
    concern: 'interaction',
    check(clinical) {
      const [opioids, sedatives] = [clinical.of('opioid'), clinical.inCategory('sedative')];
      if (opioids.length === 0) return [];
      return sedatives.length > 0
        ? found(`${namesOf(opioids)} with ${namesOf(sedatives)}`, sedatives[0])
        : lacksReading(clinical);
    },
  }),
  rule({
    id: 'modifiedReleaseNaive',
    title: 'New modified-release',
    weight: 65,
    reason: 'cease',
    hintID: 37,
    concern: 'other',
    thresholds: { days: [7, 'Naive: under this many days of opioids before it'] },
    check: (clinical, { days }) =>
      clinical.of('opioid').flatMap((therapy) => {
        const isSlow = ({ route, order }: (typeof clinical.lines)[number]) =>
          route === 'patch' || isModifiedRelease(order.drugText);
        const slow = therapy.active.find(isSlow);
        if (!slow) return [];
        const { start, drugText } = slow.order;
        if (!start) return lacksStart(therapy);
        const admitted = clinical.chart.patient.placement?.admitted;
        // Ordered over a day before admission: the patient came in on it.
        if (admitted && start.at < daysBefore(admitted.at, 1)) return [];
        const before = clinical.lines.filter(
          ({ drug, order }) => drug.drugClass === 'opioid' && order.start && order.start.at < start.at,
        );
        const isTolerant =
          before.some(
            ({ order }) =>
              (order.start?.at ?? '') <= daysBefore(start.at, days) &&
              order.start &&
              order.start.at > daysBefore(start.at, 90),
          ) &&
          before.some(({ order }) => (endOf(order, clinical.moment.timeZone) ?? start.at) >= daysBefore(start.at, 2));
        const cameInOnOne =
          admitted &&
          before.some(({ order, isActive }) => isActive && (order.start?.at ?? '') < daysBefore(admitted.at, days));
        if (isTolerant || cameInOnOne) return [];
        const began = `${drugText} began on ${clinical.on(start)}, after under ${plural(days, 'day')} of charted opioids`;
        return found(`${began}. Use at home is not known`, therapy);
      }),
  }),
  rule({
    id: 'morphineKidneys',
    title: 'Morphine and kidneys',
    weight: 75,
    reason: 'cease',
    hintID: 38,
    concern: 'contraindication',
    thresholds: { mlMin: [30, 'Kidney function under (mL/min)'] },
    check: (clinical, { mlMin }) =>
      clinical
        .of('opioid')
        .filter(({ drug }) => ['morphine', 'diamorphine', 'codeine'].includes(drug.name))
        .flatMap((therapy) =>
          whenKidneysUnder(clinical, mlMin, (kidneys) =>
            found(`${therapy.drug.name} is charted, and ${kidneys}`, therapy),
          ),
        ),
  }),
  allergyConflict('opioidAllergy', 'opioid', 'cease'),
];
