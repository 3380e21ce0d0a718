import { ADULT_YEARS } from '#calculators/domain';
import type { DrugClass } from '#formulary/contract';
import { formatDoseGiven, formatLimit, inUnit, type Amount, type DoseRange } from '#formulary/domain';
import { formatNumber } from '#kernel';
import { judge, type Case, type Fault, type Judgement } from '../doses/judge.js';
import { dosedPatientOf } from '../doses/patient.js';
import { isSystemic, type Therapy } from '../clinical-state/courses.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { found, inWords, lacks, lacksCreatinine, rule, whenKidneysUnder, type Finding } from './rule.js';

const TENFOLD_WEIGHT = 90;
/** A drug that harms the kidneys has little margin, as conventional amphotericin at the liposomal dose shows. */
const TOXIC_TIMES = 2.5;
const STAT_MATTERS_FOR_HOURS = 48;
const MARGINS = {
  overPercent: [20, 'Over the usual most by more than (%)'],
  underPercent: [20, 'Under the usual least by more than (%)'],
} as const;

type Limits = Record<keyof typeof MARGINS, number>;

const asks = (ranges: readonly DoseRange[], ...kinds: string[]) =>
  ranges.some(({ criteria }) => criteria.some(({ kind }) => kinds.includes(kind)));

/** Such as `for meningitis, at CrCl 20 mL/min`: what made the limit this patient's. */
function whyOf({ clinical, patient }: Case, { limit }: Fault, { chosenBy, ranges }: Judgement): string {
  const { ageYears, weightKg, kidney } = clinical;
  const { range, regimen } = limit;
  // The plain row holds because the others do not, which is the point of a dose that is too low.
  const deciding = range.criteria.length > 0 ? [range] : ranges.filter(({ row }) => row.criteriaNeeded);
  const measures = [
    asks(deciding, 'age') && ageYears !== null && `age ${ageYears}`,
    asks(deciding, 'weight') && weightKg && !regimen.isPerKg && `${formatNumber(weightKg, 1)} kg`,
    asks(deciding, 'creatinine') && kidney && !kidney.isOld && `creatinine ${kidney.creatinineUmolL} µmol/L`,
  ].filter((each) => typeof each === 'string');
  const partners = range.criteria.flatMap((each) =>
    each.kind === 'with' && patient.drugs.includes(each.drug) ? each.drug : [],
  );
  return [
    range.row.ageGroup !== 'adult' && `for a ${range.row.ageGroup}`,
    chosenBy ? `for ${chosenBy}` : range.row.indications[0] && `if it is for ${range.row.indications[0]}`,
    asks(ranges, 'crcl', 'dialysis') && !asks([range], 'creatinine') && patient.kidneys,
    measures.length > 0 && `at ${inWords(measures)}`,
    partners.length > 0 && `with ${inWords(partners)}`,
  ]
    .flatMap((words) => (words ? `${words}, ` : []))
    .join('');
}

function findingOf(on: Case, fault: Fault, judgement: Judgement): Finding[] {
  const { drug, order } = on.order;
  const { end, limit, times, isTenfold, pastDays, isWithOthers } = fault;
  const charted = [drug.name, formatDoseGiven(order), order.route, order.frequency].filter(Boolean).join(' ');
  const [ingredient] = drug.ingredients;
  const { weightKg } = on.clinical;
  const usual = formatLimit(limit.regimen, end, weightKg && limit.weightKg);
  const isLean = end === 'least' && limit.regimen.isPerKg && limit.weightKg < (weightKg ?? 0);
  const words = [
    `${charted}${isWithOthers ? `, beside another order for ${drug.name}` : ''}; ${pastDays ? `after ${pastDays} ${pastDays === 1 ? 'day' : 'days'} of loading, ` : ''}`,
    `${whyOf(on, fault, judgement)}usual is ${end === 'most' ? 'up to' : 'at least'} `,
    isLean ? usual.replace(/ kg\)$/, ' kg ideal weight)') : usual,
    ingredient ? ` of ${ingredient}` : '',
    isTenfold
      ? `. That is ${end === 'most' ? `${formatNumber(times)} times the limit` : `1/${formatNumber(1 / times)} of it`}: check the number and unit`
      : '',
    `. Source: ${limit.range.row.source ?? 'none is given'}`,
  ];
  const basis = [charted, end, limit.range.row.title].join();
  const isToxic = end === 'most' && times >= TOXIC_TIMES && drug.properties.includes('nephrotoxic');
  return found(words.join(''), on.therapy, { basis, ...((isTenfold || isToxic) && { weight: TENFOLD_WEIGHT }) });
}

/** What kept a dose that passed from being checked in full. */
function gapsOf({ clinical, patient, order: { drug } }: Case, ranges: readonly DoseRange[], amount: Amount): Finding[] {
  const regimens = ranges.flatMap((range) => range.regimens);
  if (!regimens.some(({ unit }) => inUnit(amount, unit, drug))) {
    return lacks(`the dose of ${drug.name} was not checked: it is charted in another unit than the table's`);
  }
  const needsWeight =
    asks(ranges, 'weight') || regimens.every(({ isPerKg }) => isPerKg) || patient.youngGroups.length > 0;
  const lacksKidneys = !clinical.kidney || clinical.kidney.isOld;
  return [
    ...(!patient.isAgeKnown
      ? lacks('doses were checked only against the most for an adult: there is no birth date')
      : []),
    ...(needsWeight && !clinical.weightKg ? lacks('no weight in the last 30 days') : []),
    ...(asks(ranges, 'crcl') && !patient.kidneys
      ? lacksKidneys
        ? lacksCreatinine()
        : whenKidneysUnder(clinical, 0, () => [])
      : []),
  ];
}

/** `unjudged` speaks for a therapy whose dose the table could not judge against the kidneys. */
function checkDoses(
  clinical: ClinicalState,
  drugClass: DrugClass,
  limits: Limits,
  unjudged: (therapy: Therapy) => Finding[],
) {
  const therapies = clinical.of(drugClass);
  if (therapies.length === 0) return [];
  const patient = dosedPatientOf(clinical);
  const margins = { over: 1 + limits.overPercent / 100, under: 1 - limits.underPercent / 100 };
  return therapies.flatMap((therapy) =>
    therapy.active.flatMap((order): Finding[] => {
      const { drug, route, frequency } = order;
      const { start } = order.order;
      if (frequency?.kind === 'once' && start && clinical.hoursSince(start) > STAT_MATTERS_FOR_HOURS) return [];
      const unchecked = (why: string) => [
        ...lacks(`the dose of ${drug.name} was not checked: ${why}`),
        ...unjudged(therapy),
      ];
      const amount = clinical.moment.knowledge.amounts.read(order.order, drug, route);
      if (!amount) return order.order.dose ? unchecked('its amount cannot be read') : unjudged(therapy);
      // A dose of nothing is one that is withheld.
      if (amount.most === 0) return [];
      const on = { clinical, patient, therapy, order, margins };
      const judgement = judge(on, amount);
      const { fault, ranges } = judgement;
      if (fault) return findingOf(on, fault, judgement);
      if (ranges.length === 0) return unchecked('the table has no row for this drug, route and age');
      if (order.order.frequency && !frequency) return unchecked('its frequency cannot be read');
      const isAdult = ranges.some(({ row }) => row.ageGroup === 'adult');
      const isByKidneys = frequency?.kind === 'once' || (isAdult && frequency?.kind !== undefined);
      return [...gapsOf(on, ranges, amount), ...(isByKidneys ? [] : unjudged(therapy))];
    }),
  );
}

function byKidneys(clinical: ClinicalState, therapy: Therapy, mlMin: number): Finding[] {
  const { drug } = therapy;
  if (!drug.properties.includes('renalDosing') || !isSystemic(therapy)) return [];
  return whenKidneysUnder(clinical, mlMin, (kidneys) =>
    found(`the dose of ${drug.name} depends on the kidneys and could not be checked, and ${kidneys}`, therapy, {
      concern: 'other',
    }),
  );
}

export const antimicrobialDose = rule({
  id: 'kidneyDose',
  title: 'Unusual dose',
  weight: 65,
  reason: 'doseIncorrect',
  hintID: 12,
  concern: 'dose',
  thresholds: { ...MARGINS, mlMin: [40, 'If it cannot be checked: kidney function under (mL/min)'] },
  check: (clinical, limits) =>
    checkDoses(clinical, 'antimicrobial', limits, (therapy) => byKidneys(clinical, therapy, limits.mlMin)),
});

const isChild = ({ ageYears }: ClinicalState) => (ageYears ?? ADULT_YEARS) < ADULT_YEARS;

function byWeight(clinical: ClinicalState, therapy: Therapy, lightKg: number, heavyKg: number): Finding[] {
  const [{ name, properties }, { weightKg }] = [therapy.drug, clinical];
  if (
    !weightKg ||
    isChild(clinical) ||
    !properties.includes('renalDosing') ||
    (weightKg >= lightKg && weightKg <= heavyKg)
  )
    return [];
  return found(`the dose of ${name} could not be checked, and may not suit a weight of ${weightKg} kg`, therapy, {
    concern: 'other',
  });
}

/** The service's own ceiling, which may be lower than the table's with its margin. */
function overEnoxaparinLimit(clinical: ClinicalState, mgPerKg: number): Finding[] {
  const { weightKg, moment } = clinical;
  const therapy = clinical.of('antithrombotic').find(({ drug }) => drug.name === 'enoxaparin');
  if (!therapy || !weightKg || isChild(clinical)) return [];
  return therapy.active.flatMap(({ drug, order, route, frequency }) => {
    const written = moment.knowledge.amounts.read(order, drug, route);
    const amount = written && inUnit(written, 'mg', drug);
    const daily = (amount?.most ?? 0) * (written?.isPerKg ? weightKg : 1) * (frequency?.dosesPerDay ?? 0);
    if (daily / weightKg <= mgPerKg) return [];
    const charted = `${formatNumber(daily)} mg a day is ${formatNumber(daily / weightKg, 2)} mg/kg at ${weightKg} kg`;
    return found(`enoxaparin ${charted}, over your health service's limit of ${mgPerKg} mg/kg`, therapy);
  });
}

export const antithromboticDose = rule({
  id: 'anticoagulantDose',
  title: 'Unusual dose',
  weight: 70,
  reason: 'doseIncorrect',
  hintID: 28,
  concern: 'dose',
  thresholds: {
    ...MARGINS,
    mgPerKg: [2.4, 'Enoxaparin over (mg/kg a day)'],
    mlMin: [30, 'If it cannot be checked: kidney function under (mL/min)'],
    lightKg: [50, 'Or weight under (kg)'],
    heavyKg: [120, 'Or weight over (kg)'],
  },
  check(clinical, limits) {
    const findings = checkDoses(clinical, 'antithrombotic', limits, (therapy) => [
      ...byKidneys(clinical, therapy, limits.mlMin),
      ...byWeight(clinical, therapy, limits.lightKg, limits.heavyKg),
    ]);
    const isFlagged = findings.some(({ drug }) => drug === 'enoxaparin');
    return isFlagged ? findings : [...findings, ...overEnoxaparinLimit(clinical, limits.mgPerKg)];
  },
});

export const opioidDose = rule({
  id: 'opioidDose',
  title: 'Unusual dose',
  weight: 70,
  reason: 'doseIncorrect',
  hintID: 33,
  concern: 'dose',
  thresholds: MARGINS,
  check: (clinical, limits) => checkDoses(clinical, 'opioid', limits, () => []),
});
