import type { Flag } from '#stewardship/contract';

interface Calculator {
  readonly path: string;
  readonly title: string;
}

const CLEARANCE = { path: '/CockcroftGault', title: 'Creatinine clearance' };
const VANCOMYCIN = { path: '/VancAUCCalc', title: 'Vancomycin AUC calculator' };

const BY_RULE: Partial<Record<string, Calculator>> = {
  kidneyDose: CLEARANCE,
  risingCreatinine: CLEARANCE,
  anticoagulantDose: CLEARANCE,
  morphineKidneys: CLEARANCE,
  poorKidneys: CLEARANCE,
  penicillinAllergy: { path: '/Calculators/pen-fast', title: 'PEN-FAST' },
  highMorphineDose: { path: '/Calculators/oral-morphine-equivalent', title: 'Morphine equivalent' },
  opioidDose: { path: '/Calculators/oral-morphine-equivalent', title: 'Morphine equivalent' },
  noVteAssessment: { path: '/Calculators/padua', title: 'Padua score' },
};

/** The calculator that helps to answer a flag. Its page takes `?patient=` and an id. */
export function calculatorFor({ rule, drug }: Pick<Flag, 'rule' | 'drug'>): Calculator | undefined {
  const isAboutDosing = ['levelDue', 'levelOutOfRange', 'kidneyDose', 'risingCreatinine'].includes(rule);
  return isAboutDosing && drug === 'vancomycin' ? VANCOMYCIN : BY_RULE[rule];
}
