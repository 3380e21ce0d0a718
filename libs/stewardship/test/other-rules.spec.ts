import { RULES, STARTER_SETTINGS } from '#stewardship/domain';
import {
  ago,
  allergic,
  by,
  casesOf,
  culture,
  lacking,
  order,
  result,
  rowOf,
  rulesShortOfCases,
  startOf,
  tablet,
  time,
  verdictOf,
} from './bedside.js';
import { SAFETY_CASES } from './safety-cases.js';

const on = (...orders) => ({ orders: orders.map((each) => (typeof each === 'string' ? tablet(each) : each)) });
const withResults = (facts, test, ...pairs) => ({
  ...facts,
  results: pairs.map(([value, hours]) => result(test, value, hours)),
});
const assessed = (risk, prophylaxis) => ({ vte: [{ risk, bleedingRisk: 'low', prophylaxis, recordedAt: ago(5) }] });
const enoxaparin = (dose, frequency = 'daily') => order('Enoxaparin', 99, { dose, unit: 'mg', route: 'SC', frequency });
const fit = (facts) => withResults(facts, 'creatinine', [80, 1]);
const task = (kind, doneHours) => ({
  tasks: [{ task: kind, recordedAt: ago(80), done: doneHours && { by, at: ago(doneHours) } }],
});
const allergyCases = (drug) => [
  [{ ...on(drug), ...allergic(drug) }, `${drug} is or holds a recorded allergen`],
  [{ ...on(drug), ...allergic('Latex') }, ''],
  [{ ...on(drug), allergies: null }, '? Allergies are not recorded'],
];

const CASES = {
  antithrombotic: {
    ...SAFETY_CASES.antithrombotic,
    noVteAssessment: [
      [{ admitted: 24 }, 'In hospital since 4 Feb, with no VTE assessment'],
      [{ admitted: 23.9 }, ''],
      [assessed('low', 'notNeeded'), ''],
      [{ birthDate: '2012-01-01' }, ''],
      [{ admitted: null }, '? The time of admission is not recorded'],
    ],
    noProphylaxis: [
      [
        assessed('high', 'lmwh'),
        'The VTE risk was high on 5 Feb, and the plan was "Low molecular weight heparin", but it is not charted',
      ],
      [
        { ...assessed('moderate', 'notNeeded'), ...on('Aspirin') },
        'The VTE risk was moderate on 5 Feb, and no prophylaxis was chosen',
      ],
      [{ ...assessed('high', 'lmwh'), ...on(enoxaparin('40')) }, ''],
      [assessed('high', 'pneumatic'), ''],
      [assessed('low', 'notNeeded'), ''],
      [{}, '? No anticoagulant is charted, and the VTE risk is not assessed'],
    ],
    twoAnticoagulants: [
      [on('Apixaban', enoxaparin('40')), 'Apixaban and enoxaparin are charted together'],
      [
        withResults(on('Warfarin', enoxaparin('70')), 'inr', [2, 1]),
        'Warfarin and enoxaparin are charted together, and the INR was 2 on 5 Feb',
      ],
      [withResults(on('Warfarin', enoxaparin('70')), 'inr', [1.9, 1]), ''],
      [on('Apixaban', 'Aspirin', order('Heparin flush')), ''],
      [on('Apixaban', 'Enoxxaparin'), '? 1 medicine on the chart is not recognised'],
    ],
    // CKD-EPI 2009 for a man of 60: 29.8 at 204 µmol/L, and 30.01 at 203.
    anticoagulantDose: [
      [withResults(on(enoxaparin('40')), 'creatinine', [230, 1]), 'Enoxaparin 40 mg SC daily; '],
      [withResults(on(enoxaparin('40')), 'creatinine', [229, 1]), ''],
      [
        fit({ ...on(enoxaparin('40')), weightsKg: [{ value: 49, at: ago(31 * 24) }] }),
        '? No weight in the last 30 days',
      ],
      [fit({ ...on('Danaparoid'), weightKg: 49 }), 'The dose of danaparoid could not be checked, and may not suit'],
    ],
    unrecognisedAntithrombotic: [
      [on('Bemiparin'), '"Bemiparin" is not a known drug, but looks like an antithrombotic'],
      [on('Heparinoid cream'), ''],
      lacking(
        on(order('Warfrin', null, { dose: null, route: null })),
        '"Warfrin" is not a known drug, but may be warfarin',
      ),
    ],
    highInr: [
      [withResults(on('Warfarin'), 'inr', [4.1, 1]), 'The INR was 4.1 on 5 Feb'],
      [withResults(on(order('Warfarin', 99, { endedAt: ago(20) })), 'inr', [6, 1]), 'The INR was 6'],
      [withResults(on('Warfarin'), 'inr', [6, 30], [4, 1]), ''],
      [withResults(on('Warfarin'), 'inr', [6, 73]), '? No INR in the last 72 hours'],
    ],
    fallingPlatelets: [
      [
        withResults(on(enoxaparin('40')), 'platelets', [300, 96], [210, 1]),
        'Platelets fell 30% on enoxaparin, from 300 × 10⁹/L on 1 Feb to 210',
      ],
      [withResults(on(enoxaparin('40')), 'platelets', [300, 96], [211, 1]), ''],
      [withResults(on(enoxaparin('40')), 'platelets', [300, 96]), '? No platelet count in the last 72 hours'],
    ],
    antithromboticAllergy: allergyCases('Aspirin'),
  },
  opioid: {
    ...SAFETY_CASES.opioid,
    highMorphineDose: [
      [on(tablet('Oxycodone', '35')), 'Oral morphine equivalent a day: 105 mg regular'],
      [on(tablet('Morphine', '10-20', '4-hourly PRN')), 'Oral morphine equivalent a day: up to 120 mg possible'],
      [on(tablet('Morphine', '50')), ''],
      [on({ ...tablet('Buprenorphine', '8'), route: 'SL' }), ''],
      [on(tablet('Co-codamol', '1000')), '? The morphine total is incomplete: the dose of codeine cannot be read'],
      [on('Methadone'), '? The morphine total is incomplete: methadone has no fixed factor'],
      [on(tablet('Morphine', '500', null)), '? The morphine total is incomplete: morphine has no frequency'],
    ],
    noLaxative: [
      [on('Oxycodone'), 'No laxative is charted with oxycodone'],
      [on('Oxycodone', 'Senna'), ''],
      lacking(
        on('Oxycodone', 'Sennna'),
        'No laxative is charted with oxycodone, though 1 medicine on the chart is not recognised',
      ),
    ],
    noSimpleAnalgesic: [
      [on('Oxycodone'), 'No paracetamol or NSAID is charted with oxycodone'],
      [on('Panadeine'), ''],
      lacking(on('Oxycodone', 'Zzdol'), 'No paracetamol or NSAID is charted with oxycodone, though'),
    ],
    opioidDose: [
      [on(tablet('Codeine', '73', 'q4h')), 'Codeine 73 mg PO q4h; usual is up to 60 mg 4-hourly'],
      [on(tablet('Codeine', '72', 'q4h')), ''],
      [on(tablet('Nalbuphine')), '? The dose of nalbuphine was not checked'],
    ],
    unrecognisedOpioid: [
      [on('Morphne'), '"Morphne" is not a known drug, but may be morphine'],
      [on('Apomorphine'), ''],
      lacking(on(order('Tramdol', null, { dose: null, route: null })), '"Tramdol" is not a known drug'),
    ],
    withSedative: [
      [on('Oxycodone', 'Pregabalin'), 'Oxycodone with pregabalin'],
      [on('Oxycodone', tablet('Diazepam', '5', 'daily', { endedAt: ago(1) })), ''],
      [on('Oxycodone', 'Suvorexant'), '? 1 medicine on the chart is not recognised'],
    ],
    modifiedReleaseNaive: [
      [on('Targin', order('Morphine', 160)), 'Targin began on 5 Feb, after under 7 days of charted opioids'],
      [on('Targin', order('Morphine', 170)), ''],
      [on(order('Targin', 130)), ''],
      [on('Oxycodone'), ''],
      [on(order('Fentanyl patch', null, { route: 'TD' })), '? Fentanyl has no start'],
    ],
    morphineKidneys: [
      [withResults(on('Morphine'), 'creatinine', [204, 1]), 'Morphine is charted, and eGFR is 29 mL/min'],
      [withResults(on('Morphine'), 'creatinine', [203, 1]), ''],
      [on('Morphine'), '? No creatinine in the last 48 hours'],
    ],
    opioidAllergy: allergyCases('Codeine'),
  },
  general: {
    ...SAFETY_CASES.general,
    reconciliationDue: [
      [{ admitted: 24 }, 'In hospital since 4 Feb, with no medicines reconciliation'],
      [{ admitted: 23.9 }, ''],
      [task('reconciliation', 1), ''],
      [{ admitted: null }, '? The time of admission'],
    ],
    medicationReviewDue: [
      [task('review', 72), "No pharmacist's review since 2 Feb"],
      [task('review', 71), ''],
      [{ admitted: null }, '? The time of admission'],
    ],
    taskWaiting: [
      [task('discharge', null), '"Discharge medicines" was raised at 2 Feb 2027 04:00'],
      [task('discharge', 1), ''],
      lacking({ ...task('discharge', null), admitted: null }, '"Discharge medicines" was raised'),
    ],
    highRiskMedicine: [
      [on('Warfarin'), 'On warfarin'],
      [on('Aspirin'), ''],
      [on('Riluzole'), '? 1 medicine on the chart is not recognised'],
    ],
    manyMedicines: [
      [on('Senna', ...'abcdefghi'), '10 medicines charted'],
      [on('Senna', 'Senna', ...'abcdefgh'), ''],
      [on(), '? No medicines have been received'],
    ],
    poorKidneys: [
      [withResults({}, 'creatinine', [204, 1]), 'The eGFR is 29 mL/min'],
      [withResults({}, 'creatinine', [203, 1]), ''],
      [{}, '? No creatinine'],
    ],
    allergiesUnknown: [
      [{ ...on('Senna'), allergies: null }, 'Nobody has recorded'],
      lacking({ allergies: null, admitted: null }, 'Nobody has recorded'),
      [{}, ''],
    ],
    medicineAllergy: allergyCases('Ibuprofen'),
  },
};

describe.each(Object.keys(CASES))('%s', (drugClass) => {
  it.each(casesOf(CASES[drugClass]))('%s says "%s" (%#)', (rule, said, facts) => {
    expect(startOf(verdictOf(drugClass, rule, facts), said)).toBe(said);
  });

  it('has, for every rule, cases that fire, that just fail to, and that lack data', () => {
    expect(Object.keys(CASES[drugClass]).sort()).toEqual(RULES[drugClass].map(({ id }) => id).sort());
    expect(rulesShortOfCases(CASES[drugClass])).toEqual([]);
  });
});

it('keeps regular, possible and given morphine apart, and counts a repeated order once', () => {
  const patch = order('Fentanyl patch', 9, { dose: '12', unit: 'mcg/h', route: 'TD', frequency: '72-hourly' });
  const needed = tablet('Oxycodone', '5 to 10', '4-6 hourly PRN');
  const injected = order('Fentanyl', 1, { dose: '50', unit: 'mcg', frequency: 'stat' });
  const administrations = [2, 25].map((hours) => ({ ...tablet('Oxycodone', '5'), given: time(hours) }));
  // The patch is 12 × 3, the injection 50 × 0.2, and oxycodone up to 10 × 6 × 1.5.
  expect(rowOf('opioid', { ...on(patch, needed, needed, injected), administrations }).morphine).toEqual({
    regularMg: 46,
    possibleMg: 136,
    givenMg: 43.5,
    incomplete: [],
  });
});

it.each([
  [{ kind: 'drug', words: 'carbapenems', route: 'iv', fromDay: 4 }, 'On meropenem for 4 days or more'],
  [{ kind: 'drug', words: 'Merrem', route: 'any', fromDay: 5 }, ''],
  [{ kind: 'drug', words: 'riluzole', route: 'any', fromDay: 1 }, 'On Riluzole tablets'],
  [{ kind: 'noDrug', words: 'laxative' }, 'Not on laxative'],
  [{ kind: 'result', test: 'crp', is: 'above', value: 99 }, 'CRP 100 mg/L on 5 Feb'],
  [{ kind: 'result', test: 'crp', is: 'above', value: 100 }, ''],
  [{ kind: 'measure', measure: 'clearance', is: 'below', value: 30 }, '? Kidney function in mL/min is not known'],
  [{ kind: 'organism', words: 'MRSA' }, ''],
  [{ kind: 'organism', words: 'aureus' }, 'S. aureus in wound on 3 Feb'],
  [{ kind: 'indication', words: 'sepsis' }, 'Treated for Sepsis'],
  [{ kind: 'allergy', words: 'latex' }, ''],
  [{ kind: 'ward', words: 'north' }, 'On North'],
])('an own rule with %j says "%s"', (condition, said) => {
  const ownRules = [{ id: 'own', drugClass: 'antimicrobial', isOn: true, weight: 1, conditions: [condition] }];
  const facts = withResults(on(order('Meropenem', 72), 'Riluzole tablets'), 'crp', [100, 1]);
  const chart = { ...facts, cultures: [culture('Wound', 'MSSA')] };
  expect(verdictOf('antimicrobial', 'own', chart, { settings: { ...STARTER_SETTINGS, ownRules } })).toBe(said);
});
