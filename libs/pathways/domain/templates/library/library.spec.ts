import { randomUUID } from 'node:crypto';
import { STARTER_KNOWLEDGE as knowledge } from '#formulary/domain';
import { plainTextOf } from '#kernel/rich-text';
import { doseLineOf } from '#pathways/contract';
import {
  EXAMPLES,
  adultAt,
  allergyFact,
  doseTableDoubts,
  drugsOf,
  factsOf,
  flagsIfFollowed,
  knownOf,
} from '../../index.js';
import { linksOf, walk, widgetsIn, withChartAnswers, wordsOf, workDose } from '../../index.js';
import { STARTERS, starterPathway } from '../index.js';

const occasion = { knowledge, now: '2027-02-05T04:00:00.000Z' };
const media = { image: randomUUID(), pdf: randomUUID(), audio: randomUUID() };
const ALL = Object.keys(STARTERS).map((name) => ({ name, ...starterPathway(name, media, () => randomUUID()) }));
const INFECTIONS = ALL.filter(({ name }) => !['allergy', 'vte'].includes(name));
const named = (wanted) => ALL.find(({ name }) => name === wanted);

const allergic = (substance, reaction) => ({ allergies: [{ substance, reaction, severity: null }] });
const ALLERGIES = [
  { allergies: [] },
  allergic('Penicillin', 'rash'),
  allergic('Amoxicillin', 'rash'),
  allergic('Penicillin', 'anaphylaxis'),
  allergic('Flucloxacillin', 'Stevens-Johnson syndrome'),
  allergic('Ceftriaxone', 'rash'),
];
const FRAIL = { ageDays: 31_000, sex: 'female', weightKg: 45, heightCm: 155, creatinineUmolL: 150 };
const BODIES = {
  adult: [
    EXAMPLES.adult,
    ...[55, 35, 22, 12, 7].map(adultAt),
    FRAIL,
    { ...FRAIL, ageDays: 11_000, creatinineUmolL: 250 },
    { ...EXAMPLES.adult, sex: 'female', ageDays: 11_000, weightKg: 110 },
  ],
  child: [
    { ...EXAMPLES.child, ageDays: 45, weightKg: 4.5, heightCm: 55, creatinineUmolL: 25 },
    { ...EXAMPLES.child, ageDays: 400, weightKg: 10, heightCm: 76, creatinineUmolL: 25 },
    EXAMPLES.child,
    { ...EXAMPLES.child, ageDays: 5900, sex: 'female', weightKg: 62, heightCm: 170, creatinineUmolL: 60 },
  ],
  neonate: [EXAMPLES.neonate, { ...EXAMPLES.neonate, ageDays: 20, weightKg: 4 }],
};
const factsFor = (patient) => [...factsOf(knownOf(patient)), allergyFact(patient.allergies, knowledge)];

/** Every end that can be reached with true answers. MRSA and ESBL are left open, so that both sides are walked. */
function endsFor(pages, facts, given = []) {
  const optionIds = withChartAnswers(pages, given, facts);
  const { page } = walk(pages, optionIds).at(-1);
  const options = linksOf(page);
  return options.length === 0 ? [page] : options.flatMap(({ _id }) => endsFor(pages, facts, [...optionIds, _id]));
}
const treatmentsOn = (page) => page.widgets.filter(({ id }) => id === 'Treatment');

it('has at least 25 pathways for infections in adults, and 10 in children', () => {
  const adults = INFECTIONS.filter(({ details }) => details.audience.includes('adult'));
  expect(adults.length).toBeGreaterThanOrEqual(25);
  expect(INFECTIONS.length - adults.length).toBeGreaterThanOrEqual(10);
});

describe.each(INFECTIONS.map((each) => [each.details.title, each]))('%s', (title, { details, pages }) => {
  const ends = pages.filter((page) => linksOf(page).length === 0);

  it('ends every branch in a whole regimen, or says whom to ring or that none is needed', () => {
    for (const page of ends) {
      const [treatment] = treatmentsOn(page);
      if (!treatment) {
        expect(page.title).toMatch(/^(Ring \w|No antibiotic|Continuing treatment)/);
        continue;
      }
      const [{ lines, source }, notes] = [treatment.treatmentSettings, plainTextOf(treatment.secondaryText)];
      expect(source).toMatch(/^\w.+, for the choice\. \w.+, for the doses\.$/);
      expect(notes).toMatch(/Review: \w.*ring infectious diseases/s);
      for (const { dose, durationDays, frequency } of lines) {
        expect(dose).toBeGreaterThan(0);
        expect(durationDays !== null || frequency === 'stat' || notes.includes('Duration: ')).toBe(true);
      }
    }
  });

  it('advises nothing that raises a flag for dose, allergy or contraindication, on any branch', () => {
    const patients = details.audience
      .flatMap((group) => BODIES[group])
      .flatMap((body) => ALLERGIES.map((each) => ({ ...body, ...each })));
    const reached = new Set();
    const faults = patients.flatMap((patient) =>
      [...new Set(endsFor(pages, factsFor(patient)))].flatMap((page) => {
        reached.add(page);
        return treatmentsOn(page)
          .flatMap(({ treatmentSettings }) => flagsIfFollowed(treatmentSettings.lines, title, patient, occasion))
          .map(({ evidence }) => `${patient.weightKg} kg, ${page.title}: ${evidence}`);
      }),
    );
    expect([...new Set(faults)]).toEqual([]);
    expect(ends.filter((page) => !reached.has(page)).map((page) => page.title)).toEqual([]);
  });

  it('gives a pregnant patient a drug that does not suit her only by vein, with whom to ring', () => {
    const ageDays = details.audience.includes('adult') ? 11_000 : 5900;
    const faults = ALLERGIES.flatMap((each) => {
      const patient = { ...EXAMPLES.adult, ...each, ageDays, sex: 'female', isPregnant: true };
      return endsFor(pages, factsFor(patient))
        .flatMap(treatmentsOn)
        .flatMap(({ treatmentSettings, secondaryText }) =>
          treatmentSettings.lines
            .filter(({ drug }) => /floxacin|cycline|trimethoprim/.test(drug))
            .filter(({ route }) => route !== 'IV' || !plainTextOf(secondaryText).includes('In pregnancy, ring')),
        );
    });
    expect(title === 'Prostatitis' ? [] : faults).toEqual([]);
  });

  it('never withholds or lowers the first dose by vein of a beta-lactam or vancomycin for the kidneys', () => {
    const patient = { weightKg: 20, clearance: 0 };
    const lines = endsFor(pages, factsOf(patient))
      .flatMap(treatmentsOn)
      .flatMap(({ treatmentSettings }) => treatmentSettings.lines)
      .filter(({ drug, route }) => route === 'IV' && /cillin|^cef|penem|vanc/.test(drug));
    for (const line of lines) {
      const { amount, note } = workDose(line, patient);
      const first = /^Give (.+?) as the first dose/.exec(note ?? '')?.[1] ?? amount ?? '0';
      const numberIn = (text) => parseFloat(text.replace(',', ''));
      expect(numberIn(first)).toBeGreaterThanOrEqual(numberIn(workDose(line, { weightKg: 20 }).amount));
    }
  });

  it('leaves an adult with poor kidneys at least one drug wherever it gives any', () => {
    const patient = { ...adultAt(22), allergies: [] };
    const reached = details.audience.includes('adult') ? endsFor(pages, factsFor(patient)) : [];
    const bare = reached
      .flatMap(treatmentsOn)
      .filter(({ treatmentSettings }) =>
        treatmentSettings.lines.every((line) => !workDose(line, knownOf(patient)).amount),
      );
    expect(bare.map(wordsOf)).toEqual([]);
  });
});

it('has no dose that the table cannot judge', () => {
  const unjudged = INFECTIONS.flatMap(({ details: { title, audience }, pages }) =>
    pages.flatMap(treatmentsOn).flatMap(({ treatmentSettings }) =>
      treatmentSettings.lines.flatMap((line) => {
        const tenfold = { ...line, dose: line.dose * 10, maxDose: null, forKidneys: [] };
        return doseTableDoubts(tenfold, { title, audience: audience.slice(0, 1) }, occasion).length > 0
          ? []
          : `${title}: ${line.drug}`;
      }),
    ),
  );
  expect(unjudged).toEqual([]);
});

it('asks at most three questions about an adult whose chart is whole', () => {
  const facts = [...factsFor({ ...EXAMPLES.adult, allergies: [] }), 'noMrsa', 'noEsbl'];
  function mostAsked(pages, given = []) {
    const optionIds = withChartAnswers(pages, given, facts);
    const options = linksOf(walk(pages, optionIds).at(-1).page);
    return Math.max(0, ...options.map(({ _id }) => 1 + mostAsked(pages, [...optionIds, _id])));
  }
  const adults = INFECTIONS.filter(({ details }) => details.audience.includes('adult'));
  expect(adults.filter(({ pages }) => mostAsked(pages) > 3).map(({ name }) => name)).toEqual([]);
});

it('would notice a wrong dose and a wrong drug', () => {
  const line = doseLineOf('meropenem', { dose: 2, unit: 'g', frequency: '8-hourly' });
  const concerns = (patient) => flagsIfFollowed([line], 'Sepsis', patient, occasion).map(({ concern }) => concern);
  expect([concerns(EXAMPLES.adult), concerns(adultAt(22))]).toEqual([[], ['dose']]);
  expect(concerns({ ...EXAMPLES.adult, ...allergic('Meropenem', 'rash') })).toEqual(['allergy']);
  const banded = { ...line, forKidneys: [{ underMlMin: 25, dose: 2, frequency: '8-hourly' }] };
  expect(doseTableDoubts(banded, { title: 'Sepsis', audience: ['adult'] }, occasion)).toEqual([
    expect.stringContaining('CrCl 24'),
  ]);
});

it('asks a pregnant woman about term before nitrofurantoin, and has another drug for then', () => {
  const facts = factsFor({ ...EXAMPLES.adult, sex: 'female', ageDays: 11_000, isPregnant: true, allergies: [] });
  const drugs = endsFor(named('cystitis').pages, facts).map(({ widgets }) => widgets.flatMap(drugsOf));
  expect(drugs).toEqual([['nitrofurantoin'], ['cefalexin']]);
});

it('asks about MRSA, meningitis and neutropenia in septic shock', () =>
  expect(widgetsIn(named('shock').pages).map(wordsOf).join(' ')).toMatch(
    /meningitis, or is the patient neutropenic.*risk of MRSA/s,
  ));

it('gives no ceftriaxone for pneumonia to an adult with sound kidneys and no allergy', () => {
  const drugs = endsFor(named('pneumonia').pages, factsFor({ ...EXAMPLES.adult, allergies: [] })).map(({ widgets }) =>
    widgets.flatMap(drugsOf),
  );
  expect(drugs[0]).toEqual(['amoxicillin']);
  expect(drugs.flat().join()).not.toContain('ceftriaxone');
});

it.each([
  [null, undefined],
  [[], 'noBetaLactamAllergy'],
  [allergic('Codeine', 'rash').allergies, 'noBetaLactamAllergy'],
  [allergic('Penicillin', 'rash').allergies, 'mildPenicillinAllergy'],
  [allergic('Penicillin', null).allergies, undefined],
  [allergic('Zorblaxin', 'rash').allergies, undefined],
  [allergic('Amoxicillin', 'anaphylaxis').allergies, 'severeBetaLactamAllergy'],
  [allergic('Cefalexin', 'rash').allergies, 'severeBetaLactamAllergy'],
])('reads the allergies %j as %s', (allergies, fact) => expect(allergyFact(allergies, knowledge)).toBe(fact));
