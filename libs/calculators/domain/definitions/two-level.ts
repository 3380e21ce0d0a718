import { formatNumber } from '#kernel';
import { calculator, cannotCalculate } from '../calculator.js';
import { flagField, numberField } from '../fields.js';
import { fromTwoLevels } from '../vancomycin.js';

export const twoLevel = calculator({
  name: 'vancomycin-two-level',
  drugs: ['vancomycin IV'],
  title: 'Vancomycin AUC from two levels',
  group: 'Doses',
  formula:
    'k = ln(first ÷ second) ÷ the hours between them. The volume follows from the peak, extrapolated back to the end of ' +
    'the infusion. Clearance = k × volume, and AUC = daily dose ÷ clearance.',
  source: 'Sawchuk-Zaske, as clinPK implements it.',
  fields: {
    doseMg: numberField('Dose', 'mg', 4, 5000, (value) => value < 4 && 'Is this in grams?'),
    infusionH: numberField('Infused over', 'hours', 0.25, 12, (value) => value >= 30 && 'Is this in minutes?'),
    intervalH: numberField('Given every', 'hours', 4, 96),
    firstMgL: numberField('First level', 'mg/L', 1, 150),
    firstH: numberField('First level, from the start of the dose', 'hours', 0.25, 96),
    secondMgL: numberField('Second level', 'mg/L', 1, 150),
    secondH: numberField('Second level, from the start of the dose', 'hours', 0.25, 96),
    firstDose: flagField('This was the first dose, and not one at steady state'),
  },
  compute({ firstMgL, firstH, secondMgL, secondH, firstDose, ...dose }) {
    if (firstH < dose.infusionH) throw cannotCalculate('firstH', 'This level was taken during the infusion');
    if (secondH < firstH + 1) throw cannotCalculate('secondH', 'This must be at least an hour after the first level');
    if (secondH > dose.intervalH) throw cannotCalculate('secondH', 'This is after the next dose');
    if (secondMgL >= firstMgL) throw cannotCalculate('secondMgL', 'This must be lower than the first level');
    const levels = { first: { hours: firstH, mgL: firstMgL }, second: { hours: secondH, mgL: secondMgL } };
    const { auc24, ...figures } = fromTwoLevels({ ...dose, ...levels, steadyState: !firstDose });
    const halfLifeH = Math.LN2 / figures.kPerH;
    return {
      value: auc24,
      unit: 'mg.h/L',
      shown: `${formatNumber(auc24)} mg·h/L a day, at steady state`,
      figures,
      details: {
        Clearance: `${formatNumber(figures.clearanceLH, 2)} L/h`,
        Volume: `${formatNumber(figures.volumeL, 1)} L`,
        'Half-life': `${formatNumber(halfLifeH, 1)} hours`,
      },
      warnings: [
        firstH < dose.infusionH + 1 &&
          'The first level was within an hour of the infusion, while the drug still distributes.',
        secondH - firstH < halfLifeH / 2 &&
          'The levels are close together, so a small error in one moves the AUC a lot.',
      ],
    };
  },
});
