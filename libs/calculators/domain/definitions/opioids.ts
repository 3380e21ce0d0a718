import { MORPHINE_FACTORS } from '#formulary/domain';
import { formatNumber, keysOf, sum } from '#kernel';
import { calculator, cannotCalculate } from '../calculator.js';
import { choice, listField, numberField, optional } from '../fields.js';

/** The label, the unit of a dose, then its place in the tables of factors. */
const OPIOIDS = {
  morphine: ['Morphine, oral', 'mg', 'morphine', 'oral'],
  oxycodone: ['Oxycodone, oral', 'mg', 'oxycodone', 'oral'],
  hydromorphone: ['Hydromorphone, oral', 'mg', 'hydromorphone', 'oral'],
  codeine: ['Codeine, oral', 'mg', 'codeine', 'oral'],
  tramadol: ['Tramadol, oral', 'mg', 'tramadol', 'oral'],
  tapentadol: ['Tapentadol, oral', 'mg', 'tapentadol', 'oral'],
  hydrocodone: ['Hydrocodone, oral', 'mg', 'hydrocodone', 'oral'],
  oxymorphone: ['Oxymorphone, oral', 'mg', 'oxymorphone', 'oral'],
  methadone: ['Methadone, oral', 'mg', 'methadone', 'oral'],
  buprenorphineSublingual: ['Buprenorphine, sublingual', 'mg', 'buprenorphine', 'sublingual'],
  fentanylPatch: ['Fentanyl patch', 'microgram/h', 'fentanyl', 'patch'],
  buprenorphinePatch: ['Buprenorphine patch', 'microgram/h', 'buprenorphine', 'patch'],
  morphineInjection: ['Morphine, injected', 'mg', 'morphine', 'injected'],
  oxycodoneInjection: ['Oxycodone, injected', 'mg', 'oxycodone', 'injected'],
  hydromorphoneInjection: ['Hydromorphone, injected', 'mg', 'hydromorphone', 'injected'],
  pethidineInjection: ['Pethidine, injected', 'mg', 'pethidine', 'injected'],
  fentanylInjection: ['Fentanyl, injected', 'microgram', 'fentanyl', 'injected'],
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
      const [label, unit, name, form] = OPIOIDS[drug];
      const published = MORPHINE_FACTORS[factors][name]?.[form];
      const isPatch = unit === 'microgram/h';
      const fault = (field: string, message: string) => cannotCalculate(`opioids.${index}.${field}`, message);
      if (!published) throw fault('drug', `${label} has no factor in this table, so a total would be too low`);
      const factor = unit === 'microgram' ? published / 1000 : published;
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
