import { flagsOf, factsOf } from './cases.js';
import { ago, by, culture, order, rowOf } from './bedside.js';

const SIGNS = {
  well: { temperature: 37, 'heart rate': 80, WCC: 8 },
  febrile: { temperature: 38.8, 'heart rate': 104, WCC: 16 },
  shocked: { temperature: 37, 'heart rate': 90, WCC: 8, 'systolic blood pressure': 80 },
};
const UNITS = {
  temperature: 'C',
  'heart rate': '/min',
  WCC: '10^9/L',
  'systolic blood pressure': 'mmHg',
  creatinine: 'umol/L',
};
const OWN = ['infection', 'cover', 'narrower', 'oral', 'duration', 'unneeded'];

/** Drugs read `name route + name route`, and cultures `specimen: organism = drug S, drug R; …`. */
function caseOf(
  drugs,
  indication,
  grown,
  { signs = 'well', days = 3, creatinine = 80, results = [], ...patient } = {},
) {
  const hoursAgo = days * 24;
  const orders = drugs
    .split(' + ')
    .filter(Boolean)
    .map((each) => {
      const [, drug, route = 'IV'] = /^(.*?)(?: (PO))?$/.exec(each);
      return { drug, route, frequency: 'q8h', hoursAgo, indication };
    });
  const cultures = grown
    .split('; ')
    .filter(Boolean)
    .map((each, index) => {
      const [specimen, organism, tests = ''] = each.split(/: | = /);
      const tested = Object.fromEntries(
        tests
          .split(', ')
          .filter(Boolean)
          .map((test) => test.split(' ')),
      );
      return { specimen, organism, tested, hoursAgo: hoursAgo + 1 - index / 10 };
    });
  const measured = Object.entries({ ...SIGNS[signs], creatinine }).map(([test, value]) => ({
    test,
    value,
    unit: UNITS[test],
    hoursAgo: 2,
  }));
  return {
    patient: {
      ageYears: 60,
      sex: 'F',
      weightKg: 70,
      heightCm: 170,
      allergies: 'NKDA',
      admittedHoursAgo: hoursAgo + 4,
      ...patient,
    },
    orders,
    cultures,
    results: [...measured, ...results.map(([test, value]) => ({ test, value, hoursAgo: 5 }))],
  };
}

/** Each concern, with the drugs that it suggests. */
function adviceOn(...given) {
  const flags = flagsOf(caseOf(...given)).filter(({ concern }) => OWN.includes(concern));
  const words = flags.map(({ concern, suggests }) => concern + (suggests.length > 0 ? `(${suggests.join(' ')})` : ''));
  return [...new Set(words)].sort().join(' ');
}

const [FEBRILE, SHOCKED] = [{ signs: 'febrile' }, { signs: 'shocked' }];
const COLI = 'E. coli = AMP R, CZO S, LEX S, CRO S, CIP S, NIT S, MEM S';

it.each([
  // Cover
  ['Ceftriaxone', 'meningitis', 'CSF: Listeria monocytogenes', FEBRILE, 'cover infection'],
  ['Ceftriaxone + Ampicillin', 'meningitis', 'CSF: Listeria monocytogenes', {}, 'infection'],
  ['Ceftriaxone', 'meningitis', 'CSF: Herpes simplex virus 1', FEBRILE, 'cover infection'],
  ['Meropenem', 'VAP', 'Tracheal aspirate: heavy growth of Stenotrophomonas maltophilia', FEBRILE, 'cover'],
  ['Meropenem', 'VAP', 'Sputum: Candida albicans', FEBRILE, ''],
  ['Flucloxacillin', 'sepsis', 'Bactec aerobic bottle: Staphylococcus aureus (MRSA)', {}, 'cover infection'],
  ['Flucloxacillin', 'MRSA bacteraemia', '', {}, 'cover'],
  ['Flucloxacillin PO', 'cellulitis', 'Urine: E. coli = AMP R', {}, ''],
  ['Trimethoprim PO', 'UTI', 'MSU: E. coli = TMP R', {}, 'cover'],
  ['Ceftriaxone', 'CAP', 'Urine: Legionella pneumophila antigen positive', FEBRILE, 'cover'],
  ['Caspofungin', 'UTI', 'Urine: Candida albicans', FEBRILE, 'cover'],
  ['Micafungin', 'candidaemia', 'Blood: Nakaseomyces glabratus', {}, 'infection'],
  ['Ceftazidime-avibactam + Aztreonam', 'sepsis', 'Blood: K. pneumoniae NDM = MEM R, CZA R, ATM R', {}, 'infection'],
  ['Co-trimoxazole PO', 'PJP prophylaxis', 'Blood: E. coli = SXT S', FEBRILE, 'cover infection'],
  ['Ciprofloxacin', 'enteric fever', 'Blood: Salmonella Typhi = pefloxacin R', {}, 'cover infection'],
  ['', '', 'Blood: Zorblax mirabilis', {}, 'cover infection'],
  ['', '', 'Blood: Nil growth; Blood: Culture pending; Stool: C. difficile toxin not detected', {}, ''],
  ['', '', 'Blood: CoNS', {}, 'infection'],
  ['', '', 'Blood: CoNS; Blood: S. epidermidis', {}, 'cover infection'],
  ['', '', 'Blood: Staphylococcus lugdunensis', {}, 'cover infection'],
  ['', '', 'Stool: C. difficile PCR positive, toxin negative', {}, 'infection'],
  ['', '', '', { results: [['C. difficile toxin', 'Positive']] }, 'cover infection'],
  ['', '', '', { results: [['C. difficile toxin', 'Not detected']] }, ''],
  [
    'Cefazolin',
    'sepsis',
    '',
    {
      ...FEBRILE,
      results: [
        ['Blood PCR Staphylococcus aureus', 'Detected'],
        ['mecA', 'Detected'],
      ],
    },
    'cover infection',
  ],
  ['', '', '', { results: [['C. difficile toxin', 'Toxin A/B detected']] }, 'cover infection'],
  ['', '', '', { results: [['C. difficile toxin', 'Equivocal']] }, 'infection'],
  ['', '', '', { results: [['C. difficile', 'GDH positive, toxin negative']] }, 'infection'],
  ['', '', '', { results: [['Blood culture', 'Positive']] }, 'infection'],
  ['', '', '', { results: [['Blood culture', 'No growth']] }, ''],
  ['', '', 'Blood: S. aureus', { admittedHoursAgo: 4 }, 'cover infection'],
  ['Flucloxacillin', 'endocarditis', 'Blood: MRSA', { days: 20 }, 'cover infection'],
  ['Flucloxacillin', 'bacteraemia, then suppression', 'Blood: MSSA', {}, 'infection'],
  ['Nystatin PO', 'oral thrush', 'Sputum: Candida albicans', {}, ''],
  ['Erythromycin', 'prokinetic', 'Sputum: Klebsiella pneumoniae', {}, ''],
  // The wrong site
  ['Cefalexin PO', 'endocarditis', '', {}, 'cover'],
  ['Nitrofurantoin PO', 'acute prostatits', '', {}, 'cover'],
  ['Nitrofurantoin PO', 'pyelonephritis', '', {}, 'cover'],
  ['Vancomycin', 'C. difficile colitis', '', FEBRILE, 'cover'],
  ['Vancomycin PO + Metronidazole', 'fulminant C. difficile with sepsis', 'Stool: C. difficile', SHOCKED, 'infection'],
  ['Cefazolin', 'meningitis', '', {}, 'cover'],
  ['Ampicillin + Gentamicin', 'meningitis', '', {}, ''],
  // Stepping down
  [
    'Meropenem',
    'pyelonephritis',
    `Urine: ${COLI}`,
    {},
    'narrower(cefazolin ceftriaxone) oral(cefalexin ciprofloxacin)',
  ],
  [
    'Meropenem',
    'pyelonephritis',
    `Urine: ${COLI}`,
    { conditions: 'pregnant', ageYears: 30 },
    'narrower(cefazolin ceftriaxone) oral(cefalexin)',
  ],
  ['Meropenem', 'pyelonephritis', `Urine: ${COLI}`, { conditions: 'nil by mouth' }, 'narrower(cefazolin ceftriaxone)'],
  [
    'Meropenem',
    'pyelonephritis',
    `Urine: ${COLI}`,
    { allergies: 'Penicillin (anaphylaxis)' },
    'narrower oral(ciprofloxacin)',
  ],
  ['Meropenem', 'pyelonephritis', `Urine: ${COLI}`, { conditions: 'neutropenia' }, ''],
  ['Meropenem', 'pyelonephritis', `Urine: ${COLI}`, SHOCKED, ''],
  ['Meropenem', 'HAP', `Urine: ${COLI}`, FEBRILE, ''],
  [
    'Meropenem + Tizanidine PO',
    'pyelonephritis',
    `Urine: ${COLI}`,
    {},
    'narrower(cefazolin ceftriaxone) oral(cefalexin)',
  ],
  ['Meropenem', 'pyelonephritis', `Urine: ${COLI}`, { allergies: 'Zzyzxillin' }, ''],
  ['Ciprofloxacin PO', 'cystitis', `Urine: ${COLI}`, {}, 'narrower(nitrofurantoin cefalexin)'],
  ['Ciprofloxacin PO', 'cystitis', `Urine: ${COLI}`, { creatinine: 300 }, 'narrower(cefalexin)'],
  ['Meropenem', 'pyelonephritis', 'Blood: E. coli = CRO R, TZP S, ETP S, MEM S, CIP R, NIT S', {}, 'infection'],
  ['Vancomycin', 'endocarditis', 'Blood: MSSA', FEBRILE, 'infection narrower(flucloxacillin cefazolin)'],
  ['Vancomycin', 'endocarditis', 'Blood: MSSA', { allergies: 'Flucloxacillin (anaphylaxis)' }, 'infection'],
  ['Ceftriaxone', 'liver abscess', '', {}, ''],
  ['Ceftriaxone', 'something unheard of', '', {}, ''],
  ['Flucloxacillin', 'cellulitis of L leg', '', { days: 12 }, 'duration oral(flucloxacillin)'],
  ['Flucloxacillin', 'cellulitis with OM of toe', '', { days: 12 }, ''],
  ['Flucloxacillin', 'cellulitis, BC positive', '', { days: 12 }, ''],
  ['Flucloxacillin', 'cellulitis', '', { days: 12, conditions: 'infective endocarditis' }, ''],
  ['Meropenem', 'Pseudomonas UTI', `Urine: ${COLI}`, {}, ''],
  ['Meropenem', 'HAP and UTI', `Urine: ${COLI}`, {}, 'oral'],
  ['Vancomycin', 'staph in BC ?MRSA', 'Blood: MSSA', {}, 'infection narrower(flucloxacillin cefazolin)'],
  ['Vancomycin', 'MRSA prosthetic joint infection', 'Blood: MSSA', {}, 'infection'],
  // Too long, and not needed
  ['Cefalexin PO + Tacrolimus PO', 'bacteriuria', '', {}, ''],
  ['Cefalexin PO', 'positive MSU, loin tenderness', '', {}, ''],
  ['Cefalexin PO', 'positive urine', '', { ageYears: 0.2 }, ''],
  ['Cefazolin', 'cellulitis', 'Blood: S. aureus = OXA S', { days: 20 }, 'infection'],
  ['Azithromycin PO', 'CAP', 'Sputum: Legionella pneumophila', { days: 9 }, ''],
  ['Amoxicillin PO', 'pneumonia with empyema', '', { days: 12 }, ''],
  ['Ciprofloxacin PO + Doxycycline PO', 'cellulitis after sea water', '', {}, ''],
  ['Vancomycin + Gentamicin', 'PVE', '', { days: 9 }, ''],
  ['Amikacin', 'UTI', 'Urine: E. coli NDM = AMK S, MEM R', FEBRILE, ''],
  ['Gentamicin', 'UTI', 'Urine: E. coli = GEN S', FEBRILE, 'duration'],
  ['Cefalexin PO', 'UTI prophylaxis', '', { days: 40 }, ''],
  ['Cefalexin PO', 'cystitis', '', { days: 9 }, 'duration'],
  ['Cefalexin PO', 'cystitis', 'Urine: E. coli = LEX R', { days: 9 }, 'cover'],
  ['Ceftriaxone', 'pyelonephritis', '', { days: 5, conditions: 'vomiting' }, ''],
  ['Meropenem + Clindamycin + Vancomycin', "Fournier's gangrene", '', {}, ''],
  ['Meropenem + Metronidazole', 'peritonitis', 'Blood: E. coli = MEM S', FEBRILE, 'infection unneeded'],
  ['Cefalexin PO', 'asymptomatic bacteriuria', '', { conditions: 'pregnant', ageYears: 30 }, ''],
  ['Cefalexin PO', 'asymptomatic bacteriuria before TURP', '', {}, ''],
  ['Cefalexin PO', 'UTI, no urinary symptoms', '', {}, 'unneeded'],
])('%s for "%s" with %s %j gives "%s"', (drugs, indication, grown, more, advice) =>
  expect(adviceOn(drugs, indication, grown, more)).toBe(advice),
);

it('gives no advice to stop or switch while blood is newly or still positive, or pending', () => {
  const given = caseOf('Ceftriaxone', 'pyelonephritis', `Blood: ${COLI}`, { days: 16 });
  const adviceWith = (...more) =>
    rowOf('antimicrobial', { ...factsOf(given), cultures: [...factsOf(given).cultures, ...more] })
      .flags.map(({ concern }) => concern)
      .filter((concern) => concern === 'oral' || concern === 'duration');
  const pending = { ...culture('Blood', '', {}, 20), isolates: [], isFinal: false, isPending: true };
  expect(adviceWith().sort()).toEqual(['duration', 'oral']);
  expect([adviceWith(culture('Blood', 'E. coli', { CRO: 'S' }, 30)), adviceWith(pending)]).toEqual([[], ['duration']]);
});

it('keeps the key of "Not covered" when another drug that fails is added, so that nobody is alerted twice', () => {
  const keyOn = (drugs) => flagsOf(caseOf(drugs, 'sepsis', 'Blood: E. faecalis'))[0].key;
  expect(keyOn('Aciclovir + Ceftriaxone + Metronidazole')).toBe(keyOn('Ceftriaxone'));
});

describe('an isolate from a sterile site', () => {
  const treated = { orders: [order('Cefazolin', 9)], cultures: [culture('Blood', 'E. coli', { CZO: 'S' }, 9)] };
  const reviewed = (seen) => [{ review: { by, at: ago(1), nextDueAt: ago(-40), seen }, dismissals: [] }];

  it('keeps its patient on the main list until a review has seen it, and a new one brings them back', () => {
    const { part, flags } = rowOf('antimicrobial', treated);
    const rounds = reviewed(flags.map(({ key }) => key));
    const again = [...treated.cultures, culture('Blood', 'E. coli', {}, 2)];
    expect([part, rowOf('antimicrobial', { ...treated, rounds }).part]).toEqual(['main', 'other']);
    expect(rowOf('antimicrobial', { ...treated, rounds, cultures: again }).part).toBe('main');
  });

  it('ranks low as a likely contaminant', () => {
    const weightOf = (organism) =>
      rowOf('antimicrobial', factsOf(caseOf('', '', `Blood: ${organism}`))).flags[0].weight;
    expect([weightOf('Micrococcus luteus'), weightOf('Bacillus anthracis')]).toEqual([20, 95]);
  });

  it("fills S. aureus's checklist from the chart", () => {
    const clear = { ...culture('BLD', '', {}, 24), isolates: [] };
    const itemsWith = (stop) => {
      const orders = [order('Flucloxacillin', 70, { stop: { at: ago(-24 * stop), hasTime: true } })];
      const { checklists } = rowOf('antimicrobial', { orders, cultures: [culture('Blood', 'MSSA', {}, 72), clear] });
      return checklists[0].items.filter(({ isFromChart }) => isFromChart).map(({ key }) => key);
    };
    expect(itemsWith(12)).toEqual(['aureus:therapy', 'aureus:cultures', 'aureus:end']);
    expect(itemsWith(11)).toEqual(['aureus:therapy', 'aureus:cultures']);
  });
});
