import { plural } from '#kernel';
import { calculator, mg } from '../calculator.js';
import { choice, flagField, numberField } from '../fields.js';

const TABLET_MG = 3;
const DAYS = {
  classic: '1 and 8',
  crusted: '1, 2 and 8',
  severe: '1, 2, 8, 9 and 15',
  verySevere: '1, 2, 8, 9, 15, 22 and 29',
};

export const scabies = calculator({
  name: 'scabies',
  drugs: ['ivermectin PO', 'permethrin'],
  title: 'Scabies (ivermectin)',
  group: 'Doses',
  revision: 1,
  formula:
    '200 microgram/kg in whole 3 mg tablets, for those over 15 kg: one up to 24 kg, two to 35, three to 50, four to 65, ' +
    'five to 79, and to the nearest tablet above that.',
  source: "WA Health's Silver Book. The weight bands are RxList's for the same dose in strongyloidiasis.",
  fields: {
    weightKg: numberField('Weight', 'kg', 0.2, 250, (value) => value > 400 && 'Is this in grams?'),
    form: choice('Form', {
      classic: 'Classic',
      crusted: 'Crusted',
      severe: 'Severe crusted',
      verySevere: 'Very severe crusted',
    }),
    pregnant: flagField('Pregnant'),
  },
  compute({ weightKg, form, pregnant }) {
    const details = { 'First line': 'Permethrin 5% on the skin, which also suits pregnancy' };
    if (pregnant || weightKg <= 15) {
      const warnings = [form !== 'classic' && 'Crusted scabies without ivermectin needs specialist advice.'];
      return {
        value: 0,
        unit: 'mg',
        shown: `No ivermectin ${pregnant ? 'in pregnancy' : 'at 15 kg or less'}`,
        details,
        warnings,
      };
    }
    const tablets =
      weightKg < 80 ? [15, 25, 36, 51, 66].filter((from) => weightKg >= from).length : Math.round(weightKg / 15);
    return {
      value: tablets * TABLET_MG,
      unit: 'mg',
      shown: `${mg(tablets * TABLET_MG)} by mouth (${plural(tablets, 'tablet')})`,
      details: { 'On days': DAYS[form], ...details },
    };
  },
});
