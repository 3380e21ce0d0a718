import { Knowledge, RowChecker, STARTER_KNOWLEDGE } from '#formulary/domain';
import { STARTER_SETTINGS } from '#stewardship/domain';
import { order, result, rowOf, tablet, time, verdictOf } from './bedside.js';
import { factsOf } from './cases.js';
import { DOSE_CASES } from './dose-cases.js';

const RULES = { antimicrobial: 'kidneyDose', antithrombotic: 'anticoagulantDose', opioid: 'opioidDose' };

const cases = DOSE_CASES.split('#')
  .slice(1)
  .flatMap((block) => {
    const [who, ...lines] = block.split('\n').flatMap((line) => line.trim() || []);
    return lines.map((line) => [who, line]);
  });

it.each(cases)('%s: %s', (who, line) => {
  const [ageYears, sex, weightKg, , heightCm, , , creatinine, conditions] = who.split(' ');
  const [verdict, drug, dose, route, frequency, indication, hoursAgo = 30] = line.split(' | ');
  const facts = factsOf({
    patient: { ageYears: +ageYears, sex, weightKg: +weightKg, heightCm: +heightCm, conditions, admittedHoursAgo: 50 },
    orders: [{ drug, dose, route, frequency, indication, hoursAgo: +hoursAgo }],
    results: [{ test: 'creatinine', value: +creatinine, unit: 'umol/L', hoursAgo: 4 }],
  });
  const { drugClass } = STARTER_KNOWLEDGE.matcher.match(drug, route).therapy[0];
  const { flags, gaps } = rowOf(drugClass, facts);
  const flag = flags.find(({ rule }) => rule === RULES[drugClass]);
  // No formula gives a baby's kidney function.
  const gap = (ageYears < 1 ? [] : gaps).find(({ rules }) => rules.includes(RULES[drugClass]));
  const said = flag ? `${flag.evidence.includes('at least') ? 'low' : 'high'}${flag.weight >= 80 ? '!' : ''}` : 'ok';
  expect({ said, gap: gap?.evidence, evidence: said === verdict ? undefined : flag?.evidence }).toEqual({
    said: verdict,
  });
});

const creatinine = (value, hours = 1) => ({ results: [result('creatinine', value, hours)] });
const meropenem = (dose, frequency) => order('Meropenem', 30, { dose, frequency });
const said = (facts, options, drugClass = 'antimicrobial') => verdictOf(drugClass, RULES[drugClass], facts, options);

it('says what is charted, what is usual for this patient, and the source', () =>
  expect(said({ orders: [meropenem('2', '8-hourly')], ...creatinine(340) })).toMatch(
    /^Meropenem 2 g IV 8-hourly; at CrCl 20 mL\/min, usual is up to 1 g 12-hourly\. Source: WHO AWaRe .*unverified\)$/,
  ));

it('adds up the orders of one drug that run together, but not one that is written twice or is about to stop', () => {
  const saidOf = (...orders) => said({ orders, ...creatinine(80) });
  const [usual, more] = [meropenem('2', '8-hourly'), meropenem('1', '6-hourly')];
  expect(saidOf(usual, more)).toContain('beside another order for meropenem; at CrCl');
  expect([saidOf(usual, { ...usual }), saidOf(usual, { ...more, stop: time(-2) })]).toEqual(['', '']);
});

it('checks against sound kidneys when the creatinine is old, and says so', () => {
  expect(said({ orders: [meropenem('2', '8-hourly')], ...creatinine(340, 49) })).toBe(
    '? No creatinine in the last 48 hours',
  );
  expect(said({ orders: [meropenem('4', '8-hourly')] })).toContain('usual is up to 2 g 8-hourly');
});

it('lets a level set a dose, and counts a split day as one', () => {
  const orders = [order('Vancomycin', 90, { dose: '0.5', frequency: 'daily' })];
  const results = [result('creatinine', 80), result('vancomycin', 17, 10)];
  expect([said({ orders, ...creatinine(80) }), said({ orders, results })]).toEqual([
    expect.stringContaining('at least'),
    '',
  ]);
  const split = [tablet('Linezolid', '600', 'mane'), tablet('Linezolid', '600', 'nocte')];
  expect(said({ orders: split, ...creatinine(80) })).toBe('');
});

it('allows a breakthrough dose in proportion to the regular opioids', () => {
  const needed = tablet('Morphine', '60', 'q4h prn');
  expect(said({ orders: [needed] }, {}, 'opioid')).toContain('usual is up to 30 mg a dose');
  expect(said({ orders: [needed, tablet('MS Contin', '180')] }, {}, 'opioid')).toBe('');
});

it("keeps a service's settings for the rules that it replaced", () => {
  const tuned = (rule, name, value) => ({
    settings: { ...STARTER_SETTINGS, tuned: [{ rule, thresholds: [{ name, value }] }] },
  });
  const foscarnet = { orders: [order('Foscarnet')], ...creatinine(180) };
  expect(said(foscarnet)).toMatch(/^The dose of foscarnet depends on the kidneys and could not be checked/);
  expect(said(foscarnet, tuned('kidneyDose', 'mlMin', 15))).toMatch(/^\? The dose of foscarnet was not checked/);
  const orders = [order('Enoxaparin', 1, { dose: '80', unit: 'mg', route: 'SC', frequency: 'bd', indication: 'PE' })];
  const enoxaparin = (options) => said({ orders, ...creatinine(80) }, options, 'antithrombotic');
  expect([enoxaparin(), enoxaparin(tuned('anticoagulantDose', 'mgPerKg', 2.2))]).toEqual([
    '',
    expect.stringContaining('2.29 mg/kg at 70 kg'),
  ]);
});

it("uses a service's own row, and refuses one that cannot be read", () => {
  const check = (cells) => new RowChecker('doses', STARTER_KNOWLEDGE, []).check(cells);
  const cells = { drug: 'Foscavir', title: 'Ours', routes: 'iv', ageGroup: 'adult', regimens: '60 mg/kg q8h' };
  const { key, row } = check({ ...cells, source: 'Our guideline' });
  const knowledge = new Knowledge([{ table: 'doses', key, row, revision: 1 }]);
  expect(said({ orders: [order('Foscarnet', 1, { dose: '6' })] }, { knowledge })).toBe(
    'Foscarnet 6 g IV 8-hourly; usual is up to 60 mg/kg 8-hourly (4.2 g at 70 kg). Source: Our guideline',
  );
  const { problems } = check({ ...cells, regimens: '60 mg/kg thrice', criteria: 'CrCl < 30' });
  expect(problems.map(({ field }) => field)).toEqual(['regimens', 'criteria']);
});

it.each([
  ['antimicrobial', 'Meropenum', 'meropenem'],
  ['antithrombotic', 'Apixiban', 'apixaban'],
  ['opioid', 'Oxycodne', 'oxycodone'],
])('puts a likely misspelling on the main %s list', (drugClass, text, meant) => {
  const { part, isUntreated, courses, flags } = rowOf(drugClass, { orders: [order(text)] });
  expect({ part, isUntreated, courses }).toMatchObject({ part: 'main', isUntreated: false, courses: [{ drug: text }] });
  expect(flags.find(({ title }) => title === 'Unknown drug').evidence).toContain(`may be ${meant}`);
});

it.each([
  ['fentanyl patch 75 mcg/hr', '1', 'patch', 'TD', '72-hourly', 225],
  ['Targin 20/10', '1', 'tab', 'PO', 'BD', 60],
  ['morphine 10mg/5mL', '10', 'mL', 'PO', 'QID', 80],
])('totals %s, %s %s', (text, dose, unit, route, frequency, regularMg) =>
  expect(rowOf('opioid', { orders: [order(text, 1, { dose, unit, route, frequency })] }).morphine).toMatchObject({
    regularMg,
    incomplete: [],
  }),
);
