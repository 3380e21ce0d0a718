import { CONSCIOUSNESS, REWS_SIGNS } from '#calculators/contract';
import { Refusal, keysOf } from '#kernel';
import { calculator, cannotCalculate } from '../calculator.js';
import { choice, flagField, numberField, optional } from '../fields.js';
import { ADULT_YEARS } from '../kidney.js';
import { ageYears } from '../patient-fields.js';
import { checklist, score, type Item } from '../points.js';

const systolicMmHg = numberField('Systolic pressure', 'mmHg', 20, 320);
const pulse = numberField('Pulse', 'a minute', 10, 320);
const respiratoryRate = numberField('Respiratory rate', 'a minute', 0, 130);
const spo2Percent = numberField('SpO₂', '%', 30, 100);

export const meanArterialPressure = calculator({
  name: 'mean-arterial-pressure',
  title: 'Mean arterial pressure',
  group: 'Scores',
  formula: '(systolic + 2 × diastolic) ÷ 3.',
  source: 'As MedCalc-Bench defines it.',
  fields: { systolicMmHg, diastolicMmHg: numberField('Diastolic pressure', 'mmHg', 5, 220) },
  compute({ systolicMmHg: systolic, diastolicMmHg: diastolic }) {
    if (diastolic >= systolic) throw cannotCalculate('diastolicMmHg', 'This must be below the systolic pressure');
    return { value: (systolic + 2 * diastolic) / 3, unit: 'mmHg' };
  },
});

export const smartCop = calculator({
  name: 'smart-cop',
  title: 'SMART-COP (severity of pneumonia)',
  group: 'Scores',
  formula:
    '2 each: systolic under 90, pH under 7.35, low oxygen. 1 each: multilobar, albumin under 35, pulse 125 or over, ' +
    'new confusion, fast breathing. Up to age 50, fast is 25 or over, and low oxygen is PaO₂ under 70, SpO₂ 93 or ' +
    'under, or PaO₂/FiO₂ under 333. Over 50 they are 30, 60, 90 and 250.',
  source: 'Medical Algorithms. The bands are from a secondary source.',
  fields: {
    ageYears,
    systolicMmHg,
    pulse,
    respiratoryRate,
    spo2Percent: optional(spo2Percent),
    pao2MmHg: optional(numberField('PaO₂', 'mmHg', 20, 700, (value) => value < 20 && 'Is this in kPa?')),
    pfRatio: optional(numberField('PaO₂/FiO₂', 'mmHg', 20, 800)),
    ph: optional(numberField('Arterial pH', '', 6.5, 7.9)),
    albuminGL: optional(numberField('Albumin', 'g/L', 7, 70, (value) => value < 7 && 'Is this in g/dL?')),
    multilobar: flagField('More than one lobe on the chest X-ray'),
    confusion: flagField('New confusion'),
  },
  compute(signs) {
    const { spo2Percent: spo2, pao2MmHg: pao2, pfRatio, ph, albuminGL } = signs;
    if ((spo2 ?? pao2 ?? pfRatio) === null) throw cannotCalculate('spo2Percent', 'Enter SpO₂, PaO₂ or PaO₂/FiO₂');
    const [fast, lowPao2, lowSpo2, lowRatio] = signs.ageYears < 51 ? [25, 70, 93, 333] : [30, 60, 90, 250];
    const isHypoxic = (pao2 ?? Infinity) < lowPao2 || (spo2 ?? Infinity) <= lowSpo2 || (pfRatio ?? Infinity) < lowRatio;
    const support = (chance: string) => `${chance} need ventilatory or vasopressor support`;
    const result = score(
      [
        signs.systolicMmHg < 90 && [2, 'Low systolic pressure'],
        signs.multilobar && [1, 'Multilobar'],
        albuminGL !== null && albuminGL < 35 && [1, 'Low albumin'],
        signs.respiratoryRate >= fast && [1, 'Fast breathing'],
        signs.pulse >= 125 && [1, 'Fast pulse'],
        signs.confusion && [1, 'New confusion'],
        isHypoxic && [2, 'Low oxygen'],
        ph !== null && ph < 7.35 && [2, 'Low pH'],
      ],
      [
        [0, 'Low risk'],
        [3, support('One in eight')],
        [5, support('One in three')],
        [7, support('Two in three')],
      ],
    );
    return {
      ...result,
      warnings: [
        ph === null && 'Without a pH, the score may be 2 too low.',
        albuminGL === null && 'Without an albumin, the score may be 1 too low.',
        signs.ageYears < ADULT_YEARS && 'This score was made for adults.',
      ],
    };
  },
});

const PEN_FAST = {
  withinFiveYears: [2, 'The reaction was within the last five years'],
  severe: [2, 'Anaphylaxis, angioedema or a severe skin reaction'],
  treated: [1, 'The reaction needed treatment'],
} as const;

export const penFast = calculator({
  name: 'pen-fast',
  title: 'PEN-FAST (penicillin allergy)',
  group: 'Scores',
  formula:
    'The sum of the points. The chance of a positive allergy test is under 1% at 0, 5% at 1 to 2, 20% at 3, and 50% at 4 to 5.',
  source: 'American Family Physician 2020. The upper bands are from a secondary source.',
  fields: { factors: checklist('The reported reaction', PEN_FAST) },
  compute({ factors }) {
    const chance = (percent: string) => `${percent} chance of a positive penicillin allergy test`;
    const bands = [
      [0, chance('Under 1%')],
      [1, chance('5%')],
      [3, chance('20%')],
      [4, chance('50%')],
    ] as const;
    return {
      ...score(
        factors.map((factor) => PEN_FAST[factor]),
        bands,
      ),
      warnings: [factors.includes('severe') && 'After a severe reaction, seek specialist advice whatever the score.'],
    };
  },
});

export const rews = calculator({
  name: 'rews',
  title: 'REWS (early warning score)',
  group: 'Scores',
  formula: "The sum of each sign's points on your health service's own chart.",
  source: 'Entered by your health service. Wardlight supplies no thresholds.',
  fields: {
    respiratoryRate,
    spo2Percent,
    pulse,
    systolicMmHg,
    temperatureC: numberField('Temperature', '°C', 20, 45, (value) => value > 80 && 'Is this in Fahrenheit?'),
    consciousness: choice('Consciousness', CONSCIOUSNESS),
  },
  compute(signs, { rewsChart: chart }) {
    if (!chart) {
      const message = 'Your health service has not entered its REWS chart. A publisher can, under Calculator sign-off.';
      throw new Refusal('NO_REWS_CHART', message, 409);
    }
    const items = keysOf(REWS_SIGNS).map((sign): Item => {
      const band = chart.signs[sign].findLast(({ from }) => signs[sign] >= from);
      return [band?.points ?? 0, REWS_SIGNS[sign]];
    });
    const result = score(
      [...items, [chart.consciousness[signs.consciousness], 'Consciousness']],
      chart.actions.map(({ from, action }) => [from, action]),
    );
    return { ...result, details: { ...result.details, Chart: chart.name } };
  },
});
