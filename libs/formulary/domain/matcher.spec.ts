import { parse } from 'csv-parse/sync';
import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { hasReferenceData, readReference } from '#testing/reference';

const matcher = STARTER_KNOWLEDGE.matcher;
const therapy = (text, route = null) => matcher.match(text, route).therapy.map(({ name }) => name);

it.each([
  ['cephalexin 500 mg', 'cefalexin'],
  ['amoxycillin', 'amoxicillin'],
  ['CefTRIAXone1g', 'ceftriaxone'],
  ['Sulfamethoxazole/trimethoprim', 'co-trimoxazole'],
  ['Trimethoprim + sulphamethoxazole', 'co-trimoxazole'],
  ['Piperacillin-Tazobactam Na', 'piperacillin-tazobactam'],
  ['Clavulanic acid 125mg / Amoxycillin 875mg tab', 'amoxicillin-clavulanate'],
  ['Vancomycin protocol', 'vancomycin'],
  ['Vancomycin - dose by level', 'vancomycin'],
  ['Acyclovir (Zovirax) in NaCl 0.9%', 'aciclovir'],
  ['Heparin 25,000 units/250 mL (100 units/mL)', 'heparin'],
  ['Heparin 5,000 units/mL', 'heparin'],
  ['Imipenem/cilastatin + relebactam', 'imipenem-cilastatin-relebactam'],
])('matches %s to %s', (text, drug) => expect(therapy(text)).toEqual([drug]));

it('never forces a text onto a near name, and points out one that looks like an antimicrobial', () => {
  expect(therapy('Cidofovir').filter((name) => name !== 'cidofovir')).toEqual([]);
  expect(matcher.match('Ceftraixone', 'IV')).toMatchObject({ drugs: [], suspect: 'ceftraixone' });
  expect(therapy('Apomorphine', 'SC')).toEqual(['apomorphine']);
});

it.each([
  ['Heparin Flush (10 units/ml)', 'IV'],
  ['Erythromycin 0.5% Ophth Oint', null],
  ['Gentamicin', 'OD'],
  ['Vancomycin lock', 'IV'],
  ['Heparin 10 units/mL', 'IV'],
  ['Heparinised saline', 'IV'],
  ['Silver sulfadiazine 1%', null],
  ['Metronidazole 0.75% gel', null],
])('does not count %s (%s) as therapy', (text, route) => {
  expect(matcher.match(text, route).drugs).toHaveLength(1);
  expect(therapy(text, route)).toEqual([]);
});

it('finds every drug of a combination, with the one that has a list first', () => {
  for (const text of ['Acetaminophen w/Oxycodone', 'Percocet 5/325'])
    expect(therapy(text)).toEqual(['oxycodone', 'paracetamol']);
});

it.each(['Heparin-free saline', 'Vancomycin trough level', 'Cefepime-tazobactam'])(
  'leaves %s to a pharmacist',
  (text) => expect(matcher.match(text, 'IV')).toMatchObject({ drugs: [], needsReview: true }),
);

it('suggests near names, and ranks what looks like a drug of interest first', () => {
  expect(matcher.suggest('Ceftraixone 1 g').suggestions[0]).toBe('ceftriaxone');
  expect(matcher.suggest('Bemiparin').likeness).toBeGreaterThan(matcher.suggest('Pantoprazole').likeness);
});

it('reads the route from the text when none is given', () =>
  expect(['Ciprofloxacin ORAL 500 mg OD', 'Meropenem'].map((text) => matcher.match(text, null).route)).toEqual([
    'po',
    null,
  ]));

it('counts a systemic route whatever the text mentions, and an opioid by any route', () => {
  expect(therapy('Amoxicillin for ear infection', 'PO')).toEqual(['amoxicillin']);
  expect(therapy('Fentanyl Patch', 'TP')).toEqual(['fentanyl']);
});

(hasReferenceData ? it : it.skip)("gives none of a real hospital's texts a wrong class", () => {
  const labels = parse(readReference('mimic/drug-labels.csv'), { columns: true });
  const settled = labels.filter((label) => label.drug_class !== 'either');
  const classOf = ({ drug, route }) => matcher.match(drug, route).therapy[0]?.drugClass ?? 'none';
  expect(settled.length).toBeGreaterThan(500);
  expect(settled.filter((label) => classOf(label) !== label.drug_class)).toEqual([]);
});

it.each([
  ['Clindamycin (allergy: penicillin)', 'IV', 'clindamycin'],
  ['Vancomycin, allergic to penicillin', 'IV', 'vancomycin'],
  ['Penicillin allergy: vancomycin 1 g', 'IV', 'vancomycin'],
  ['Meropenem - changed from Tazocin', 'IV', 'meropenem'],
  ['Enoxaparin (low molecular weight heparin)', 'SC', 'enoxaparin'],
  ['Enoxaparin 40mg/0.4mL safety lock syringe', 'SC', 'enoxaparin'],
  ['Vancomycin 1g IV, saline lock after', 'IV', 'vancomycin'],
  ['Cefazolin 2g before bladder irrigation', 'IV', 'cefazolin'],
  ['Cefazolin 2g for cement spacer insertion', 'IV', 'cefazolin'],
  ['Aciclovir tablets (ophthalmic zoster)', null, 'aciclovir'],
  ['Doxycycline 100mg (skin/ear infection)', null, 'doxycycline'],
  ['Ciprofloxacin 750mg tablet - otitis, left ear', null, 'ciprofloxacin'],
  ['Heparin 25000 units in 50mL, flush line after', 'IV', 'heparin'],
  ['Heparin 25.000 IU/500 mL', 'IV', 'heparin'],
  ['Heparin 5 000 units/mL', 'SC', 'heparin'],
  ['Heparin 5000 units/0.2mL', 'SC', 'heparin'],
  ['Protamine for heparin reversal', 'IV', 'protamine'],
  ['Andexanet alfa for reversal of apixaban', 'IV', 'andexanet alfa'],
  ['Naloxone for morphine overdose', 'IV', 'naloxone'],
  ['Sulfamethoxazole-TMP DS', 'PO', 'co-trimoxazole'],
  ['Piperacillin-Tazob', 'IV', 'piperacillin-tazobactam'],
  ['Benzathine Pen G', 'IM', 'benzathine benzylpenicillin'],
  ['Amoxicillin for clavicle wound', 'PO', 'amoxicillin'],
  ['Trimethoprim sulfate, third trimester', 'PO', 'trimethoprim'],
])('counts %s (%s) as %s alone', (text, route, drug) => expect(therapy(text, route)).toEqual([drug]));

it.each([
  ['Heparin 1,000 units/500 mL (arterial line)', null],
  ['Heparin 0.5 units/mL in 0.45% saline', 'IV'],
  ['Heparin 50units in 5mL', 'IV'],
  ['Chloramphenicol 0.5% drops', null],
  ['Tobrex', null],
  ['Clotrimazole vaginal tablet', null],
  ['Vancomycin for line lock', 'IV'],
])('finds no therapy in %s (%s)', (text, route) => expect(therapy(text, route)).toEqual([]));

it.each([
  ['Amoxicillin + clavulinic acid', 'amoxicillin-clavulanate'],
  ['Piperacillin/Tazobactum', 'piperacillin-tazobactam'],
  ['Ceftazidime/avi', 'ceftazidime-avibactam'],
  ['Trimethoprim-sulfamethoxozole', 'co-trimoxazole'],
])('does not take half of %s, and suggests %s', (text, whole) => {
  expect(matcher.match(text, 'IV')).toMatchObject({ drugs: [], suspect: expect.any(String), needsReview: true });
  expect(matcher.suggest(text).suggestions[0]).toBe(whole);
});

it.each([
  ['Sodium valproate EC', ['valproate']],
  ['Cyclosporine', ['ciclosporin']],
  ["St. John's Wort", ["St John's wort"]],
  ['Vancomycin 1 g in sodium chloride 0.9%', ['vancomycin']],
  ['Oxycodone 10 mg / naloxone 5 mg', ['oxycodone']],
  ['Naloxone in 100 mL glucose 5%', ['naloxone']],
  ['Ceftriaxone with lidocaine 1%', ['ceftriaxone']],
  ['Penicillin G potassium', ['benzylpenicillin']],
  ['Amoxicillin/clavulanate potassium', ['amoxicillin-clavulanate']],
  ['Atorvastatin calcium', ['atorvastatin']],
  ['Calcium + vitamin D', ['colecalciferol', 'calcium carbonate']],
  ['Sodium chloride 0.9% + KCl 20 mmol', ['potassium chloride']],
  ['Sodium chloride 0.9%', ['sodium chloride']],
  ['Mysterymab in sodium chloride 0.9%', []],
])('reads %s without its salt or diluent', (text, drugs) => expect(therapy(text)).toEqual(drugs));

it('does not let a simple analgesic hide an opioid', () => {
  for (const text of ['Hydrocod/APAP', 'Acetaminophen-Cod #3', 'Nurofen Plus'])
    expect(matcher.match(text, 'PO').therapy[0].drugClass).toBe('opioid');
  expect(['Oxycodne/APAP', 'Docusate sodium'].map((text) => matcher.match(text, 'PO').needsReview)).toEqual([
    true,
    false,
  ]);
});

it('knows a patch that is charted as topical, and that INH is not a route', () => {
  for (const text of ['Fentanyl 25mcg/hr', 'Norspan 10']) expect(matcher.match(text, 'TOP').route).toBe('patch');
  expect(matcher.match('Isoniazid (INH) 300mg', null).route).toBeNull();
});
