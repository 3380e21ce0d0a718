import { z } from 'zod';
import { cell } from './cells.js';

const TERMS = 'Each a drug, Class, category or drug group. "not" before one leaves it out.';

const drugs = (label: string) => cell.list(label, TERMS);
const source = cell.text('Source', 200, 'Shown on the flag. Blank reads as unverified.');

/** `never` is urgent. `avoid` needs a reason to go on, and `adjust` a change of dose, timing or monitoring. */
export const GRAVITIES = ['never', 'avoid', 'adjust'] as const;
export type Gravity = (typeof GRAVITIES)[number];
const gravity = cell.choice('Gravity', GRAVITIES);

/** Drugs that share a mechanism, such as inhibiting an enzyme. */
export const drugGroup = z.object({ name: cell.name('Name', 100), members: drugs('Members') });

export const interaction = z.object({
  name: cell.name('Name'),
  these: drugs('These drugs'),
  those: drugs('With these'),
  gravity,
  effect: cell.name('Effect', 300),
  action: cell.name('Usual action', 300),
  test: cell.text('Test to show', 100),
  routes: cell.optionalChoice(
    'Routes',
    ['swallowed', 'any'],
    'Blank when both must reach the blood. Any takes in creams and gels.',
  ),
  onlyFor: cell.list('Only for', 'Syndromes that the first drug must be charted for'),
  source,
});

export const contraindication = z.object({
  name: cell.name('Name'),
  drugs: drugs('Drugs'),
  conditions: cell.list('With any of these conditions', 'pregnancy, dialysis, neutropenia, or words on the chart'),
  underAgeMonths: cell.number('Or under this age, in months', 0, 1440),
  clearanceUnder: cell.number('Or kidney function under, in mL/min', 1, 200, 'Dialysis counts as under any'),
  unlessFor: cell.list('Unless it is for', 'Words in the indication'),
  gravity,
  effect: cell.name('Why, and what to do', 300),
  source,
});

const limit = (label: string, hint?: string) => cell.number(label, 0, 10_000_000, hint);

export const harm = z.object({
  name: cell.name('Name'),
  drugs: drugs('Drugs'),
  test: cell.name('Test', 100),
  above: limit('Above'),
  below: limit('Or below'),
  urgentAt: limit('Urgent at'),
  fromDay: cell.number('From day of therapy', 1, 365, 'Also leaves out what was no better before the drug began'),
  dueEveryDays: cell.number('Due every, in days', 1, 14, 'Flags a course that has gone this long without the test'),
  action: cell.name('Usual action', 300),
  source,
});

/** In mg/L. */
export const levelRange = z.object({
  drug: cell.name('Drug', 100),
  troughUnder: limit('Trough too low under'),
  troughOver: limit('Trough too high over'),
  dividedTroughOver: limit('The same, with several doses a day or in a newborn', 'Only if it differs'),
  infusionOver: limit('Too high over, on a continuous infusion'),
  peakOver: limit('Peak too high over', 'Blank for a drug whose level hardly falls between doses'),
  urgentTrough: limit('Trough urgent from'),
  source,
});

export const SAFETY_ROWS = {
  drugGroups: drugGroup,
  interactions: interaction,
  contraindications: contraindication,
  harms: harm,
  levels: levelRange,
};

export const SAFETY_TABLES = {
  drugGroups: { title: 'Drug groups', noun: 'drug group', keyedBy: ['name'] },
  interactions: { title: 'Interactions', noun: 'interaction', keyedBy: ['name'] },
  contraindications: { title: 'Contraindications', noun: 'contraindication', keyedBy: ['name'] },
  harms: { title: 'Signs of harm', noun: 'sign of harm', keyedBy: ['name'] },
  levels: { title: 'Drug levels', noun: 'range of levels', keyedBy: ['drug'] },
};
