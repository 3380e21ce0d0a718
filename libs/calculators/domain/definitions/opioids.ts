import { formatNumber, keysOf, sum } from '#kernel';
import { calculator, cannotCalculate } from '../calculator.js';
import { choice, listField, numberField, optional } from '../fields.js';

/** The label, the unit of a dose, then the ANZCA and CDC factors. */
const OPIOIDS = {
  morphine: ['Morphine, oral', 'mg', 1, 1],
  oxycodone: ['Oxycodone, oral', 'mg', 1.5, 1.5],
  hydromorphone: ['Hydromorphone, oral', 'mg', 5, 5],
  codeine: ['Codeine, oral', 'mg', 0.13, 0.15],
  tramadol: ['Tramadol, oral', 'mg', 0.2, 0.2],
  tapentadol: ['Tapentadol, oral', 'mg', 0.3, 0.4],
  hydrocodone: ['Hydrocodone, oral', 'mg', null, 1],
  oxymorphone: ['Oxymorphone, oral', 'mg', null, 3],
  methadone: ['Methadone, oral', 'mg', null, 4.7],
  buprenorphineSublingual: ['Buprenorphine, sublingual', 'mg', 40, null],
  fentanylPatch: ['Fentanyl patch', 'microgram/h', 3, 2.4],
  buprenorphinePatch: ['Buprenorphine patch', 'microgram/h', 2, null],
  morphineInjection: ['Morphine, injected', 'mg', 3, null],
  oxycodoneInjection: ['Oxycodone, injected', 'mg', 3, null],
  hydromorphoneInjection: ['Hydromorphone, injected', 'mg', 15, null],
  pethidineInjection: ['Pethidine, injected', 'mg', 0.4, null],
  fentanylInjection: ['Fentanyl, injected', 'microgram', 0.2, null],
} as const;

const LABELS = Object.fromEntries(keysOf(OPIOIDS).map((name) => [name, `${OPIOIDS[name][0]} (${OPIOIDS[name][1]})`]));

export const oralMorphine = calculator({
  name: 'oral-morphine-equivalent',
  title: 'Oral morphine equivalent',
  group: 'Doses',
  revision: 1,
  formula: "The sum of each opioid's daily dose × its factor. For a patch, its strength in microgram/h × its factor.",
  source: 'ANZCA Faculty of Pain Medicine 2021; CDC 2022, by way of GlobalRPh.',
  fields: {
    factors: choice('Factors', { anzca: 'ANZCA 2021', cdc: 'CDC 2022' }, 'anzca'),
    opioids: listField(
      'Opioid',
      {
        drug: choice('Drug', LABELS as Record<keyof typeof OPIOIDS, string>),
        dose: numberField('Dose', '', 0.01, 2000),
        dosesPerDay: optional(numberField('Doses a day (none for a patch)', '', 0.1, 48)),
      },
      12,
    ),
  },
  compute({ factors, opioids }) {
    const lines = opioids.map(({ drug, dose, dosesPerDay }, index) => {
      const [label, unit, anzca, cdc] = OPIOIDS[drug];
      const factor = factors === 'anzca' ? anzca : cdc;
      const isPatch = unit === 'microgram/h';
      const fault = (field: string, message: string) => cannotCalculate(`opioids.${index}.${field}`, message);
      if (factor === null) throw fault('drug', `${label} has no factor in this table, so a total would be too low`);
      if (!isPatch && dosesPerDay === null)
        throw fault('dosesPerDay', `Enter how many doses of ${label} are taken a day`);
      if (drug === 'buprenorphineSublingual' && dose > 32)
        throw fault('dose', 'Enter buprenorphine in mg, not microgram');
      if (unit !== 'mg' && dose < 1) throw fault('dose', `Enter ${label} in ${unit}, not mg`);
      const daily = isPatch ? dose : dose * (dosesPerDay ?? 0);
      const working = `${formatNumber(daily, 2)} ${unit}${isPatch ? '' : ' a day'} × ${factor}`;
      return { mg: daily * factor, text: `${label}: ${working} = ${formatNumber(daily * factor, 1)} mg` };
    });
    return {
      value: sum(lines.map(({ mg }) => mg)),
      unit: 'mg/day',
      decimals: 1,
      details: { Counted: lines.map(({ text }) => text).join('\n') },
      warnings: ['This compares exposure. It is not a safe dose for switching from one opioid to another.'],
    };
  },
});
