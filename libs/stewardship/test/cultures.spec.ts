import { STARTER_SETTINGS } from '#stewardship/domain';
import { allergic, culture, order, tablet, verdictOf } from './bedside.js';

const IV = (name) => (typeof name === 'string' ? order(name) : name);
const verdict = (rule, drugs, ...cultures) => verdictOf('antimicrobial', rule, { orders: drugs.map(IV), cultures });

describe('a blood culture', () => {
  const says = (drug, organism, tested) => verdict('untreatedBloodCulture', [drug], culture('Blood', organism, tested));

  it.each([
    ['Vancomycin', 'E. coli', {}],
    ['Daptomycin', 'E. coli', {}],
    ['Flucloxacillin', 'Klebsiella pneumoniae', {}],
    ['Metronidazole', 'E. coli', {}],
    ['Fluconazole', 'E. coli', {}],
    ['Aciclovir', 'E. coli', {}],
    ['Meropenem', 'Candida albicans', {}],
    ['Ceftriaxone', 'Pseudomonas aeruginosa', {}],
    ['Ceftriaxone', 'E. coli', { Ceftriaxone: 'NS' }],
    ['Amoxicillin', 'E. coli', { Ampicillin: 'R' }],
    ['Cefazolin', 'MRSA', { Cefazolin: 'S' }],
    ['Cefazolin', 'Staphylococcus aureus', { Cefoxitin: 'R' }],
    ['Meropenem', 'Staphylococcus aureus', { Oxacillin: 'R' }],
    [tablet('Nitrofurantoin'), 'E. coli', { Nitrofurantoin: 'S' }],
    [tablet('Vancomycin'), 'MRSA', { Vancomycin: 'S' }],
  ])('is not covered by %j against %s %j', (...given) => expect(says(...given)).toMatch(/^[^?].* is not covered by /));

  it.each([
    ['Flucloxacillin', 'Staphylococcus aureus', { Oxacillin: 'S' }],
    ['Metronidazole', 'Bacteroides fragilis', {}],
    ['Cefepime', 'E. coli', { Cefepime: 'SDD', 'Not a drug': 'R' }],
    ['Amoxicillin', 'E. coli', { Ampicillin: 'R', Amoxicillin: 'S' }],
  ])('is covered by %s against %s %j', (...given) => expect(says(...given)).toBe(''));

  it.each([
    ['Ceftazidime', 'Pseudomonas aeruginosa', {}],
    ['Ceftriaxone', 'E. coli', { Ceftriaxone: 'I' }],
    ['Ceftriaxone', 'Newly named bacillus', {}],
  ])('may or may not be covered by %s against %s %j', (...given) =>
    expect(says(...given)).toMatch(/^\? .* has no susceptible or resistant result/),
  );

  it('is not taken as treated by an ended course, if it grew S. aureus', () => {
    const ended = order('Cefazolin', 240, { stop: { at: '2027-02-04T04:00:00.000Z', hasTime: true } });
    const after = (organism) =>
      verdictOf('antimicrobial', 'untreatedBloodCulture', {
        admitted: 300,
        orders: [ended],
        cultures: [culture('Blood', organism, { Cefazolin: 'S' }, 240)],
      });
    expect(after('E. coli')).toBe('');
    expect(after('Staphylococcus aureus')).toContain('has no antimicrobial charted');
  });
});

describe('a narrower option than meropenem', () => {
  const says = (...cultures) => verdict('narrowerOption', ['Meropenem'], ...cultures);

  it.each([
    ['Blood', 'E. coli', { Gentamicin: 'S' }],
    ['Blood', 'E. coli', { Trimethoprim: 'S' }],
    ['Wound', 'E. coli', { Nitrofurantoin: 'S' }],
    ['Wound', 'MRSA', { Cefazolin: 'S' }],
    ['Rectal screen', 'E. coli', { Cefazolin: 'S' }],
  ])('is not offered for %s with %s %j', (...grown) => expect(says(culture(...grown))).toBe(''));

  it('prompts a review only where one drug fits every specimen and the allergies', () => {
    const urine = culture('Urine', 'E. coli', { Nitrofurantoin: 'S' });
    expect(says(urine)).toContain('Review whether meropenem');
    expect(says(urine, culture('Blood', 'E. coli', { Nitrofurantoin: 'S' }))).toBe('');
    const facts = { orders: [order('Meropenem')], cultures: [urine], ...allergic('Nitrofurantoin') };
    expect(verdictOf('antimicrobial', 'narrowerOption', facts)).toBe('');
  });

  it.each([
    ['CSF', 'Streptococcus pneumoniae', { Erythromycin: 'S', Benzylpenicillin: 'R' }],
    ['CSF', 'E. coli', { Cefazolin: 'S' }],
    ['Blood', 'Enterobacter cloacae', { Ceftriaxone: 'S' }],
  ])('is not even prompted for %s with %s %j', (...grown) => expect(says(culture(...grown))).toBe(''));

  it('names no other drug while the syndrome is not known', () => {
    const words = says(culture('Urine', 'E. coli', { Nitrofurantoin: 'S', Cefazolin: 'S' }));
    expect(words).toContain('Review whether meropenem');
    expect(words).not.toMatch(/nitrofurantoin|cefazolin/i);
  });
});

describe("a health service's own rule", () => {
  const drug = (words, route, fromDay) => ({ kind: 'drug', words, route, fromDay });
  const meropenem = (hours, more) => ({ orders: [order('Meropenem', hours, more)] });
  const unknown = { orders: [order('Meropenem'), order('Zzyzxomab')] };

  it.each([
    [drug('meropenem', 'any', 3), meropenem(null), '? Meropenem has no start'],
    [
      drug('ciprofloxacin', 'iv', 1),
      { orders: [order('Ciprofloxacin', 1, { route: null })] },
      '? Ciprofloxacin has no known route',
    ],
    [drug('zzyzxomab', 'any', 1), unknown, 'On Zzyzxomab'],
    [drug('zzyzxomab', 'iv', 1), unknown, '? "Zzyzxomab" is not a known drug'],
    [{ kind: 'noDrug', words: 'zzyzxomab' }, unknown, ''],
    [
      { kind: 'measure', measure: 'weight', is: 'below', value: 50 },
      { ...meropenem(), weightKg: null },
      expect.stringMatching(/^\? Weight.* is not known$/),
    ],
    [{ kind: 'indication', words: 'sepsis' }, meropenem(1, { indication: null }), '? No indication is recorded'],
    [{ kind: 'allergy', words: 'latex' }, { ...meropenem(), allergies: null }, '? Allergies are not recorded'],
    [{ kind: 'allergy', words: 'latex' }, { ...meropenem(), ...allergic('Latex gloves') }, 'Allergic to Latex gloves'],
  ])('with %j does not guess', (condition, facts, said) => {
    const ownRules = [{ id: 'own', drugClass: 'antimicrobial', isOn: true, weight: 1, conditions: [condition] }];
    expect(verdictOf('antimicrobial', 'own', facts, { settings: { ...STARTER_SETTINGS, ownRules } })).toEqual(said);
  });
});
