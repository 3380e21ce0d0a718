import { CALCULATORS, REFERENCE_TABLES } from '#calculators/domain';
import type { PatientGroup } from '#pathways/contract';

export const NEONATE_CALCULATOR = 'neonate';

const FOR_CHILDREN = [
  'gentamicin-child',
  'vancomycin-child',
  'schwartz-bedside',
  'maintenance-fluid',
  'rehydration-child',
];
const FOR_ADULTS_AND_CHILDREN = ['scabies', 'bmi', 'vancomycin-two-level', 'rews'];
const FOR_ALL = ['bsa-mosteller', 'bsa-dubois', 'mean-arterial-pressure', 'gentamicin-precautions', 'r1-side-chains'];

function groupsFor(name: string): PatientGroup[] {
  if (name === NEONATE_CALCULATOR) return ['neonate'];
  if (FOR_CHILDREN.includes(name)) return ['child'];
  if (FOR_ADULTS_AND_CHILDREN.includes(name)) return ['adult', 'child'];
  return FOR_ALL.includes(name) ? ['adult', 'child', 'neonate'] : ['adult'];
}

/** Every calculator and table that a page can hold, with the patients whom it suits. */
export const PAGE_CALCULATORS = [
  ...CALCULATORS,
  ...REFERENCE_TABLES,
  { name: NEONATE_CALCULATOR, title: 'Neonatal doses', group: 'Doses' },
].map(({ name, title, group }) => ({ name, title, group, suitsPatients: groupsFor(name) }));

export const calculatorNamed = (name: string) => PAGE_CALCULATORS.find((each) => each.name === name);
