import { STARTER_KNOWLEDGE as knowledge } from '#formulary/domain';
import { allergyFact, resistanceFacts } from './index.js';

it.each([
  ['Methicillin resistant Staphylococcus aureus carrier', ['mrsa', 'noEsbl']],
  ['Extended-spectrum beta-lactamase producing E. coli', ['noMrsa', 'esbl']],
  ['MRSA screen negative', ['noEsbl']],
  ['Previous ESBL', ['noMrsa']],
  ['Renal impairment, raised creatinine on oxaliplatin', ['noMrsa', 'noEsbl']],
  ['OXA-48 Klebsiella', ['noMrsa']],
  ['Multidrug-resistant organism', ['noMrsa']],
])('reads the condition "%s" as %j', (condition, facts) =>
  expect(resistanceFacts({ conditions: [condition] })).toEqual(facts),
);

it('counts an ESBL that was inferred', () =>
  expect(resistanceFacts({ resistance: [{ name: 'MRSA' }, { name: 'probable ESBL' }] })).toEqual(['mrsa', 'esbl']));

it.each(['rash, ICU admission', 'rash, life-threatening', 'rash, needed intensive care'])(
  'does not take "%s" for a mild allergy',
  (reaction) =>
    expect(allergyFact([{ substance: 'Penicillin', reaction, severity: null }], knowledge)).toBe(
      'severeBetaLactamAllergy',
    ),
);
