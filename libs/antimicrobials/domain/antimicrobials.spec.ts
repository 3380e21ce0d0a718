import { STARTER_KNOWLEDGE as knowledge } from '#formulary/domain';
import { resistanceWarnings, resistantIsolates } from '#pathways/domain';
import { compareCover, empiricCase, rangesToShow, safetyOf, sourcedRanges, spectrumOf } from './index.js';

const drug = (name) => knowledge.matcher.named(name);
const ranges = (name, patient?) =>
  rangesToShow(sourcedRanges(drug(name), knowledge), patient).map(({ doses }) => doses.join('; '));

it("gives the rows for a patient's age and kidneys, worked out for their weight", () => {
  expect(ranges('meropenem', { group: 'adult', clearance: 20, weightKg: 70 })).toEqual([
    'from 500 mg 12-hourly to 1 g 12-hourly',
    '1 g 12-hourly',
  ]);
  expect(ranges('meropenem', { group: 'adult', oldClearance: 20 })).toHaveLength(2);
  expect(ranges('meropenem', { group: 'child', weightKg: 20 })).toEqual([expect.stringContaining('(800 mg at 20 kg)')]);
  expect(ranges('meropenem').length).toBeGreaterThan(8);
});

it('shows a prescriber no range that has no source', () => {
  expect(knowledge.doses.of('teicoplanin').length).toBeGreaterThan(0);
  expect(ranges('teicoplanin')).toEqual([]);
});

it('gives no range that could be taken for a harmful dose', () => {
  expect(['amikacin', 'gentamicin', 'vancomycin', 'colistin'].flatMap((name) => ranges(name))).toEqual([]);
  expect(ranges('ceftriaxone', { group: 'neonate', weightKg: 0.8 })).toEqual([]);
  expect(ranges('meropenem', { group: 'child', weightKg: 20, clearance: 15 })).toEqual([]);
  const aciclovir = (weightKg) => ranges('aciclovir', { group: 'adult', weightKg, heightCm: 160 }).join();
  expect(aciclovir(60)).toContain('at 60 kg');
  expect(aciclovir(150)).not.toContain('at 150 kg');
  const onDialysis = { group: 'adult', clearance: 0, isOnDialysis: true };
  expect(rangesToShow(sourcedRanges(drug('nitrofurantoin'), knowledge), onDialysis)[0].isUnadjusted).toBe(true);
});

it('never leaves the row for sound kidneys in place of one that has no source', () => {
  const rows = knowledge.doses
    .of('cefepime')
    .map(({ row }) => ({ row: row.criteria.length > 0 ? { ...row, source: null } : row }));
  const left = sourcedRanges(drug('cefepime'), { doses: { of: () => rows } });
  expect(left.filter(({ ageGroup }) => ageGroup === 'adult')).toEqual([]);
});

it('can make the page of every antimicrobial', () => {
  const all = knowledge.drugs.filter(({ drugClass }) => drugClass === 'antimicrobial');
  const texts = all.map((each) =>
    JSON.stringify([ranges(each.name), safetyOf(each, knowledge), spectrumOf(each, [], knowledge)]),
  );
  expect(texts.length).toBeGreaterThan(100);
  expect(texts.filter((text) => /NaN|Infinity|undefined/.test(text))).toEqual([]);
});

it('gives the spectrum with local results, and both sides of an interaction', () => {
  const local = [{ organism: 'Escherichia coli', percent: 88, tested: 120 }];
  const spectrum = Object.fromEntries(
    spectrumOf(drug('ceftriaxone'), local, knowledge).map((row) => [row.organism, row]),
  );
  expect([
    spectrum.MRSA.usual,
    spectrum['Enterococcus faecalis'].usual,
    spectrum['ESBL Escherichia coli'].local,
  ]).toEqual(['inactive', 'inactive', null]);
  expect(spectrum['Escherichia coli'].local).toEqual({ percent: 88, tested: 120 });
  expect(safetyOf(drug('meropenem'), knowledge).interactions.flatMap(({ others }) => others)).toContain('valproate');
  expect(
    safetyOf(drug('daptomycin'), knowledge)
      .harms.map(({ test }) => test)
      .join(),
  ).toMatch(/kinase/i);
});

it.each([
  ['Adult sepsis', 'sepsis'],
  ['Pyelonephritis', 'pyelonephritis'],
  ['Staphylococcus aureus bacteraemia', undefined],
  ['Candidaemia', undefined],
  ['Surgical prophylaxis', undefined],
])('sets %s against the isolates of %s', (title, syndrome) =>
  expect(empiricCase(title, ['ceftriaxone'], knowledge)?.syndrome).toBe(syndrome),
);

it('tells of a slow fall in cover once', () => {
  let baselines = [];
  const told = [90, 94, 88, 83, 82].map((percent) => {
    const compared = compareCover(baselines, [{ pathwayId: 'a', regimen: 'ceftriaxone', percent }]);
    ({ baselines } = compared);
    return compared.falls.map(({ words }) => words);
  });
  expect(told).toEqual([[], [], [], ['ceftriaxone from 94% to 83%'], []]);
});

it("warns of a patient's earlier isolate only if it resists the whole regimen", () => {
  const susceptibilities = Object.entries({ ceftriaxone: 'R', gentamicin: 'S' }).map(
    ([antimicrobialText, interpretation]) => ({ antimicrobialText, interpretation }),
  );
  const culture = (at) => ({
    specimen: 'Urine',
    collected: { at },
    isolates: [{ organismText: 'E. coli', susceptibilities }],
  });
  const warnings = (at, ...regimen) =>
    resistanceWarnings(
      resistantIsolates([culture(at)], regimen, { knowledge, now: '2027-02-05T00:00:00.000Z', timeZone: 'UTC' }),
      regimen,
    );
  expect(warnings('2026-11-03T00:00:00.000Z', 'ceftriaxone')).toEqual([
    expect.stringMatching(/Escherichia coli.*3 Nov 2026\) resists ceftriaxone/),
  ]);
  expect(warnings('2026-11-03T00:00:00.000Z', 'ceftriaxone', 'gentamicin')).toEqual([]);
  expect(warnings('2025-11-03T00:00:00.000Z', 'ceftriaxone')).toEqual([]);
});
