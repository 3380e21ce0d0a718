import { REFERENCE_TABLES } from '#formulary/contract';
import {
  RowChecker,
  STARTER_DATA,
  STARTER_KNOWLEDGE,
  dddsIn,
  fieldsOf,
  morphineFactorOf,
  toCell,
} from '#formulary/domain';

const { matcher, frequencies, routes, organisms } = STARTER_KNOWLEDGE;
const drug = (name) => matcher.named(name);

it.each(Object.keys(REFERENCE_TABLES))('has starter %s that pass the checks and read back from text', (table) => {
  const checker = new RowChecker(table, STARTER_KNOWLEDGE, []);
  const asText = (row) => Object.fromEntries(fieldsOf(table).map(({ name }) => [name, toCell(row[name])]));
  const checked = STARTER_DATA[table].map((row) => checker.check(asText(row)));
  expect(checked.flatMap(({ key, problems }) => problems.map((problem) => ({ key, ...problem })))).toEqual([]);
  expect(checked.map(({ row }) => row)).toEqual(STARTER_DATA[table]);
});

it('is as large as the specification asks', () => {
  expect(STARTER_KNOWLEDGE.drugs.filter(({ drugClass }) => drugClass === 'antimicrobial').length).toBeGreaterThan(150);
  expect(STARTER_DATA.drugs.filter(({ atc }) => atc).length).toBeGreaterThan(600);
  expect(STARTER_DATA.frequencies.length).toBeGreaterThan(90);
  expect(STARTER_DATA.routes.length).toBeGreaterThan(50);
  expect(STARTER_DATA.organisms.length).toBeGreaterThan(20);
  expect(STARTER_DATA.sources).toHaveLength(22);
});

it('counts DDDs by route, without the inhibitor', () => {
  const dddsOf = (drugText, route, dose, unit) => {
    const amount = STARTER_KNOWLEDGE.amounts.read({ drugText, dose: String(dose), unit }, drug(drugText), route);
    return amount && dddsIn(drug(drugText), route, amount);
  };
  expect(6 * dddsOf('penicillin G', 'iv', 1, 'million units')).toBeCloseTo(1);
  expect(3 * dddsOf('zavicefta', 'iv', 2.5, 'g')).toBeCloseTo(1);
  expect(2 * dddsOf('amoxicillin', 'po', 1, 'g')).toBeCloseTo(1.333);
  expect(3 * dddsOf('tazocin', 'iv', 4500, 'MG')).toBeCloseTo(12 / 14);
  expect(3 * dddsOf('tazocin', 'iv', 4, 'g')).toBeCloseTo(12 / 14);
  expect([dddsOf('bactrim', 'po', 1, 'g'), dddsOf('amoxicillin', 'po', 1, 'capsule')]).toEqual([null, null]);
});

it.each([
  ['oxycodone', 'PO', 1.5],
  ['hydromorphone', 'subcut', 15],
  ['fentanyl', 'IV', 200],
  ['fentanyl', 'TD', 3],
  ['buprenorphine', 'SL', 40],
  ['methadone', 'PO', null],
])('gives %s %s the morphine factor %s', (name, route, factor) =>
  expect(morphineFactorOf(drug(name), routes.read(route))).toBe(factor),
);

it.each([
  ['24H', 1],
  ['q24h', 1],
  ['OD', 1],
  ['b.d.', 2],
  ['8H', 3],
  ['weekly', 1 / 7],
  ['every 5 minutes', 288],
  ['Q4-6H PRN pain', 6],
  ['3 times a week', 3 / 7],
  ['every 1.5 hours', undefined],
  ['5 days', undefined],
  ['with evening meal', 1],
  ['at 1600', 1],
  ['once daily in the morning with breakfast', 1],
  ['08:00, 14:00 and 20:00', 3],
  ['daily at 8am and 8pm', 2],
  ['BD with breakfast and dinner', 2],
  ['every 8 hours at 0600', 3],
  ['alternate days at night', 1 / 2],
  ['every Monday and Thursday', 2 / 7],
  ['BD on Tues, Thurs, Sat', 6 / 7],
  ['weekly on Wednesday', 1 / 7],
  ['fortnightly on Friday', 1 / 14],
  ['Mon-Fri', undefined],
  ['daily except Sunday', undefined],
  ['morning or night', undefined],
  ['when required', null],
])('reads the frequency %s as %s a day', (text, count) => expect(frequencies.read(text)?.dosesPerDay).toBe(count));

it('reads OD as an eye when it is a route, and makes no choice between two routes', () =>
  expect(['OD', 'Intravenous route', 'PO/IV'].map((text) => routes.read(text))).toEqual(['TOP', 'iv', null]));

it('knows organisms and laboratory codes, and guesses at neither', () => {
  const names = ['E. coli', 'STAPH AUREUS COAG +', 'ENTEROCOCCUS SP.', 'Enterocuccus avium'];
  expect(names.map((name) => organisms.read(name)?.name)).toEqual([
    'Escherichia coli',
    'Staphylococcus aureus',
    'Enterococcus',
    undefined,
  ]);
  const tested = ['CRO', 'TRIMETHOPRIM/SULFA', 'ward'].map((text) => STARTER_KNOWLEDGE.antimicrobialTested(text)?.name);
  expect(tested).toEqual(['ceftriaxone', 'co-trimoxazole', undefined]);
  expect(matcher.match('AMP', 'IV').drugs).toEqual([]);
});

it.each([
  ['Amoxil', 'augmentin', 'sameDrug'],
  ['Penicillins', 'tazocin', 'sameGroup'],
  ['Sulfa drugs', 'bactrim', 'sameGroup'],
  ['amoxicillin allergy', 'cefalexin', 'sideChain'],
  ['amoxicillin', 'cefazolin', null],
  ['Morphine sulfate', 'bactrim', null],
])('ties an allergy to %s to %s as %s', (substance, name, tie) =>
  expect(STARTER_KNOWLEDGE.allergies.riskOf({ substance }, drug(name))?.tie ?? null).toBe(tie),
);

it.each([
  ['vanc', 'vancomycin', false],
  ['Tazocin 4.5 g', 'piperacillin-tazobactam', false],
  ['carbapenems', 'doripenem', false],
  ['ceftraixone', 'ceftriaxone', true],
  ['meropnem', 'meropenem', true],
])('searches %s to %s', (text, name, isNear) =>
  expect(STARTER_KNOWLEDGE.search(text, null, 5).hits[0]).toMatchObject({ name, isNear }),
);

it.each([
  ['Q8H SCH', 3],
  ['BID with meals', 2],
  ['with meals', 3],
  ['Daily at 1800', 1],
  ['tds for 5 days', 3],
  ['BD x 7 days', 2],
  ['q8', 3],
  ['q8h over 4 hours', 3],
  ['Daily at 0800 and 2000', 2],
])('reads the frequency %s as %s a day', (text, count) =>
  expect(STARTER_KNOWLEDGE.frequencies.read(text)?.dosesPerDay).toBe(count),
);
