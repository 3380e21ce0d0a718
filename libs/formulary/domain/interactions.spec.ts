import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { hasReferenceData, readReferenceJson } from '#testing/reference';

const { data, drugTerms, interactions, matcher } = STARTER_KNOWLEDGE;

it('reads a class by its capital, a drug with its combinations, and "not" as leaving out', () => {
  const names = (...terms) => [...drugTerms.namesIn(terms)];
  expect(names('tetracycline')).toEqual(['tetracycline']);
  expect(names('Tetracycline')).toContain('doxycycline');
  expect(names('trimethoprim')).toEqual(['co-trimoxazole', 'trimethoprim']);
  expect(names('Rifamycins', 'not rifampicin')).toEqual(['rifabutin', 'rifapentine']);
});

const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
const FRENCH = {
  millepertuis: "St John's wort",
  'acide acetylsalicylique': 'aspirin',
  'bleu de methylene': 'methylene blue',
  arsenieux: 'arsenic trioxide',
  valpromide: 'valproate',
  'fusidique (acide)': 'fusidic acid',
};

/** Our drug for a substance of the thesaurus, if we know it. */
function oursFor(substance) {
  const name = FRENCH[plain(substance)] ?? plain(substance).replace(/ \(.*| d[e'].*/, '');
  const spellings = [name, name.replace(/e$/, ''), name.replace(/^acide (\w+)ique$/, '$1ic acid')];
  const drug = spellings.map((each) => matcher.named(each)).find(Boolean);
  // The thesaurus lists co-trimoxazole by its parts, and sulfamethoxazole is never given alone.
  if (drug?.name === 'sulfamethoxazole') return [matcher.named('co-trimoxazole')];
  return drug && !drug.properties.includes('topicalOnly') ? [drug] : [];
}

/** Each pair of our drugs that the thesaurus lists, with whether it is at one of the two gravest levels. */
function thesaurus() {
  const substances = readReferenceJson('knowledge/interactions/ansm-2020-substance-classes.json');
  const members = new Map();
  for (const { substance, drug_classes: classes } of substances)
    for (const name of [substance, ...classes].map(plain))
      members.set(name, [...(members.get(name) ?? []), ...oursFor(substance)]);
  const pairs = new Map();
  for (const entry of readReferenceJson('knowledge/interactions/ansm-2020-thesaurus.json')) {
    // This entry is grave only with sodium oxybate.
    if (entry.main_drug.includes('SÉDATIFS') && entry.plus_drug.includes('SÉDATIFS')) continue;
    const isGrave = entry.severity_levels.some(({ level }) => /CONTRE-IND|DECONSEIL/.test(level));
    const [these, those] = [entry.main_drug, entry.plus_drug].map((name) => members.get(plain(name)) ?? oursFor(name));
    for (const a of these)
      for (const b of those.filter((each) => each !== a && (a.drugClass || each.drugClass))) {
        const key = [a.name, b.name].sort().join(' + ');
        pairs.set(key, { a, b, isGrave: isGrave || pairs.get(key)?.isGrave });
      }
  }
  return pairs;
}

(hasReferenceData ? describe : describe.skip)('beside the ANSM thesaurus', () => {
  let pairs;
  beforeAll(() => (pairs = thesaurus()));
  const rowsOf = ({ a, b }) => [...interactions.of(a.name, b.name), ...interactions.of(b.name, a.name)];

  it('covers most pairs at its two gravest levels', () => {
    // "Two anticoagulants" and "With a sedative" are rules of their own.
    const hasRule = ({ a, b }) =>
      ['anticoagulant,anticoagulant', 'opioid,sedative'].includes([a.category, b.category].sort().join());
    const grave = [...pairs].filter(([, { isGrave }]) => isGrave);
    const missed = grave.filter(([, pair]) => rowsOf(pair).length === 0 && !hasRule(pair)).map(([key]) => key);
    if (process.env.SHOW_FIGURES)
      process.stdout.write(`${grave.length - missed.length} of ${grave.length}\n${missed.join('; ')}\n`);
    expect(grave.length).toBeGreaterThan(1000);
    expect(1 - missed.length / grave.length).toBeGreaterThan(0.8);
  });

  it('is cited only by rows of which it lists a pair', () => {
    const met = new Set([...pairs.values()].flatMap(rowsOf));
    expect(data.interactions.filter((row) => /ANSM/.test(row.source) && !met.has(row)).map(({ name }) => name)).toEqual(
      [],
    );
  });
});
