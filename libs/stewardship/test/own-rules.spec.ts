import { STARTER_KNOWLEDGE, statesWords } from '#formulary/domain';
import { STARTER_SETTINGS, unknownTerms } from '#stewardship/domain';
import { allergic, order, verdictOf } from './bedside.js';

function says(condition, facts) {
  const ownRules = [{ id: 'own', drugClass: 'antimicrobial', isOn: true, weight: 1, conditions: [condition] }];
  return verdictOf('antimicrobial', 'own', facts, { settings: { ...STARTER_SETTINGS, ownRules } });
}
const drug = (words) => ({ kind: 'drug', words, route: 'any', fromDay: 1 });

it.each([
  ['UTI', 'Routine', false],
  ['UTI', 'Recurrent UTIs', true],
  ['CAP', 'Capnocytophaga bite', false],
  ['CAP', 'cap, severe', true],
  ['sepsis', 'Urosepsis', true],
  ['septic', 'Aseptic meningitis', false],
  ['complicated UTI', 'Uncomplicated UTI', false],
  ['severe', 'Non-severe CAP', false],
  ['abscess', 'Liver abscesses', true],
  ['UTI', 'ROUTINE', false],
  ['C diff', 'C. difficile colitis', true],
  ['C. diff', 'Cdiff', true],
  ['pyel', 'Pyelonephritis', true],
  ['haem', 'Haematuria', true],
  ['bacteraemia', 'MSSA bacteremia', true],
  ['intra-abdominal', 'Intraabdominal sepsis', true],
  ['intraabdominal', 'Intra-abdominal sepsis', true],
  ['hepatitis B', 'Hepatitis, bacterial', false],
  ['???', 'Sepsis', false],
  ['UTI', 'Cellulitis, not UTI', false],
  ['UTI', 'not a CAUTI', false],
  ['UTI', 'non-cUTI', false],
  ['intra-abdominal', 'Intraabdominal ruled out', false],
  ['endocarditis', 'Bacteraemia with no evidence of endocarditis', false],
  ['pneumonia', 'Pneumonia not responding', true],
  ['pneumonia', 'Allergies nil; pneumonia', true],
  ['UTI', 'No UTI on admission, now UTI', true],
  ['no source', 'Sepsis, no source', true],
  ['sepsis, neutropenic', 'Sepsis, neutropenic', true],
])('the indication "%s" is in "%s": %s', (words, indication, expected) => {
  expect(statesWords(indication, words)).toBe(expected);
  expect(says({ kind: 'indication', words }, { orders: [order('Cefazolin', 1, { indication })] }) !== '').toBe(
    expected,
  );
});

it.each([
  ['UTI', 'CAUTI'],
  ['uti', '?cUTI'],
  ['COPD', 'IECOPD'],
])('a rule for "%s" takes in the longer abbreviation %s', (words, indication) =>
  expect(says({ kind: 'indication', words }, { orders: [order('Cefazolin', 1, { indication })] })).not.toBe(''),
);

it.each([
  ['penicillin', 'Amoxicillin', true],
  ['penicillin', 'Tazocin', true],
  ['Penicillins', 'Flucloxacillin', true],
  ['penicillin', 'Cefazolin', false],
  ['beta-lactam', 'Cefazolin', true],
  ['quinolone', 'Ciprofloxacin', true],
  ['antibiotics', 'Ciprofloxacin', true],
  ['heparin', 'Enoxaparin', true],
  ['trimethoprim', 'Bactrim', true],
  ['amoxicillin', 'Flucloxacillin', false],
])('a rule for "%s" takes in %s: %s', (words, charted, expected) =>
  expect(says(drug(words), { orders: [order(charted)] }) !== '').toBe(expected),
);

it.each([
  ['penicillin', 'Augmentin', true],
  ['penicillin', 'PCN', true],
  ['penicillin', 'Cefalexin', false],
  ['morphine', 'Codeine', false],
  ['sulfa', 'Bactrim', true],
  ['sulfa', 'Sulfa drugs', true],
  ['sulfa', 'Ferrous sulfate', false],
  ['sulfa', 'Codeine and sulfa', true],
  ['sulfa', 'Sulfasalazine', true],
  ['sulfa', 'Sulphonamides', true],
  ['penicillin', 'Benzylpenicillin', true],
  ['egg', 'Eggs', true],
  ['nut', 'Peanuts', true],
  ['pen', 'Penicillin', true],
  ['nut', 'Minute tapioca', false],
])('an allergy to "%s" takes in one to %s: %s', (words, substance, expected) =>
  expect(says({ kind: 'allergy', words }, allergic(substance)) !== '').toBe(expected),
);

it('says which terms are not known', () => {
  const sentences = (...conditions) => unknownTerms(conditions, STARTER_KNOWLEDGE, ['North']);
  const terms = (noDrug, organism, ward) =>
    Object.entries({ noDrug, organism, ward }).map(([kind, words]) => ({ kind, words }));
  expect(sentences(drug('penicillin'), ...terms('laxative', 'MRSA', 'north'))).toEqual([]);
  expect(sentences(drug('Linezolod'), ...terms('laxitive', 'E. colli', 'Nort'))).toEqual([
    expect.stringContaining('"Linezolod" is not a known drug, class or category. Did you mean linezolid?'),
    expect.stringContaining('"laxitive" is not a known drug'),
    expect.stringContaining('"E. colli" is not a known organism'),
    '"Nort" is not a known ward.',
  ]);
});
