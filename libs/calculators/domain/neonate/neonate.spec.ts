import { parse } from 'csv-parse/sync';
import { baby } from '#calculators/contract';
import * as neonate from '#calculators/domain';
import { actorWith, given, stateAfter } from '#testing/decisions';

const { STARTER_NEONATE_DOSES: STARTER, neonateTableStream: stream } = neonate;
const [first, second] = [actorWith('First'), actorWith('Second')];
const entered = (data) => ({ type: 'NeonateDoseEntered', data });
const signed = ({ drugID }, actor) => ({ type: 'NeonateDoseSignedOff', data: { drugID }, actor });
const BEGUN = { type: 'NeonateTableBegun', data: {} };
const starter = (drugID, changes = {}) => ({ ...STARTER.find((entry) => entry.drugID === drugID), ...changes });
const inUse = (entries) => [
  BEGUN,
  ...entries.flatMap((entry) => [entered(entry), signed(entry, first), signed(entry, second)]),
];
const linesFor = (drug, patient, events = inUse(STARTER)) =>
  neonate.neonateChart(stateAfter(stream, events), patient).filter(({ entry }) => entry.drugName.startsWith(drug));

it('gives doses and volumes that can be drawn up', () => {
  expect(linesFor('Adrenaline', { weightKg: 3.33 })).toMatchObject([
    { dose: { low: expect.closeTo(33.3) }, volumeMl: { low: 0.33, high: 1 }, mLMultiplierHigh: expect.closeTo(0.3) },
  ]);
  expect(linesFor('Sodium chloride', { weightKg: 3.33 })[0].volumeMl.low).toBe(33.5);
  expect(linesFor('Adrenaline', { weightKg: 0.4 })).toMatchObject([
    { volumeMl: null, cautions: [expect.stringContaining('too small')] },
  ]);
});

it('stops at the maximum', () => {
  const [line] = linesFor('Atropine', { weightKg: 6 }, inUse([starter('atropine', { maxDose: 100 })]));
  expect(line).toMatchObject({
    dose: { low: 100, high: 100 },
    volumeMl: { high: 1 },
    cautions: ['Capped at the maximum'],
  });
});

it.each([
  [29.9, 14.9, 5, 'Every 48 hours'],
  [29, 15, 5, 'Every 36 hours'],
  [34, 10, 5, 'Every 36 hours'],
  [35, 7, 4, 'Every 24 hours'],
  [35, 8, 5, 'Every 24 hours'],
])('gives gentamicin at %d weeks and %d days as %d mg/kg, %s', (gestationWeeks, ageDays, perKg, interval) => {
  expect(linesFor('Gentamicin', { weightKg: 2, gestationWeeks, ageDays })).toMatchObject([
    { dose: { low: 2 * perKg }, entry: { interval } },
  ]);
});

it.each([
  [{}, 'Enter the gestation and age'],
  [{ gestationWeeks: 38 }, 'Enter the age'],
  [{ gestationWeeks: 38, ageDays: 29 }, "no dose for this baby's"],
])('withholds gentamicin given %j', (known, reason) => {
  expect(linesFor('Gentamicin', { weightKg: 3, ...known })).toMatchObject([
    { dose: null, entry: { lowerDoseOption: null, interval: null }, withheld: expect.stringContaining(reason) },
  ]);
});

it('withholds a drug whose bands overlap', () => {
  const table = inUse([starter('atropine'), starter('atropine', { drugID: 'other', lowEndCutoff: 2 })]);
  expect([1.9, 2].map((weightKg) => linesFor('Atropine', { weightKg }, table)[0].dose?.low)).toEqual([38, undefined]);
});

it('uses a line only once two people have signed it off, and not after an edit', () => {
  const atropine = starter('atropine');
  const isUsed = (...events) => linesFor('Atropine', { weightKg: 3 }, events)[0].dose !== null;
  const once = [BEGUN, entered(atropine), signed(atropine, first)];
  expect([isUsed(...once), isUsed(...inUse([atropine])), isUsed(...inUse([atropine]), entered(atropine))]).toEqual([
    false,
    true,
    false,
  ]);

  const seen = { drugID: 'atropine', revision: 2 };
  given(stream, ...once)
    .when(neonate.signOffDose, seen, first)
    .recordsNothing();
  given(stream, ...once, entered(atropine))
    .when(neonate.signOffDose, seen, second)
    .refuses('VERSION_CONFLICT');
  given(stream, ...once)
    .when(neonate.enterDose, { ...atropine, revision: 0 })
    .refuses('VERSION_CONFLICT');
  given(stream, ...once)
    .when(neonate.enterDose, { ...atropine, ...seen, source: null })
    .refuses('INVALID_INPUT');
  given(stream, ...once)
    .when(neonate.enterDoses, [atropine])
    .recordsNothing();
});

it('catches grams and pounds', () => {
  expect(baby.safeParse({ weightKg: 3400 }).error.message).toContain('In kilograms it is 3.4');
  expect(neonate.unlikelyForBaby({ weightKg: 4.4, gestationWeeks: 30 })).toHaveLength(1);
  expect(neonate.unlikelyForBaby({ weightKg: 4.4, gestationWeeks: 40 })).toEqual([]);
});

it('starts with about 40 drugs, and no dose without a source', () => {
  expect(new Set(STARTER.map(({ drugName }) => drugName)).size).toBeGreaterThanOrEqual(40);
  expect(STARTER.flatMap(neonate.faultsInEntry)).toEqual([]);
});

it('reads back what it exports', async () => {
  expect(await neonate.readNeonateDoses(parse(neonate.writeNeonateDoses(STARTER), { bom: true }))).toEqual(STARTER);
});

it('takes a volume from mL multipliers, and refuses ones that disagree with the dose', async () => {
  const header =
    'drugID,category,drugName,route,interval,source,doseUnit,lowerDoseOption,upperDoseOption,mLMultiplierLow,mLMultiplierHigh';
  const read = (figures) =>
    neonate.readNeonateDoses([header, `a,Bolus,A,IV,Once,Test,mcg,${figures}`].map((row) => row.split(',')));
  expect(await read('10,30,0.1,0.3')).toMatchObject([{ doseUnit: 'microgram', concentration: 100 }]);
  await expect(read('10,30,0.1,3')).rejects.toThrow('Row 2, The doses, concentration and mL multipliers do not agree');
});

it('bands the filled-in antimicrobials by age and weight, with no overlap', () => {
  const given = (drug, weightKg, ageDays) =>
    linesFor(drug, { weightKg, ageDays, gestationWeeks: 38 }).map(
      ({ dose, entry }) => `${dose?.low} ${entry.interval}`,
    );
  expect([
    given('Ampicillin', 3, 6),
    given('Ampicillin', 3, 7),
    given('Meropenem', 1.5, 3),
    given('Meropenem', 3, 3),
  ]).toEqual([['150 Every 12 hours'], ['150 Every 8 hours'], ['30 Every 12 hours'], ['60 Every 8 hours']]);
});

it('fills a blank line from the starter, and leaves a dose that the service entered', () => {
  const own = [starter('ampicillin', { lowerDoseOption: null }), starter('atropine', { lowerDoseOption: 10 })];
  const added = neonate.addMissingDoses(stateAfter(stream, [BEGUN, ...own.map(entered)]), [
    starter('ampicillin'),
    starter('atropine'),
  ]);
  expect(added).toMatchObject([{ data: { drugID: 'ampicillin', lowerDoseOption: 50 } }]);
});
