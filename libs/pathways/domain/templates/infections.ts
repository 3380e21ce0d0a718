import { richTextOf } from '#kernel/rich-text';
import { doseLineOf, tableCell, tableOf, type DoseLine } from '#pathways/contract';
import { approval, ask, calculate, options, part, say, treat, type Script } from './script.js';
import { DOUBLE_THERAPY, GENTAMICIN_APPROVAL, METRONIDAZOLE, TRIPLE_THERAPY } from './sets.js';
import { allergyQuestion, aminoglycosideCheck, mrsaQuestion, sepsisQuestion, shockQuestion } from './sets.js';

const LOTHIAN = 'NHS Lothian, Sepsis of unknown source';
const UCSF = 'UCSF Infectious Diseases Management Program, Community-acquired pneumonia';
const ONE_HEALTH = 'African Antibiotic Treatment Guidelines, Mild to moderate pneumonia';
const OXFORD = 'Oxford University Hospitals, Ambulatory urinary tract infection';
const BORDERS = 'NHS Borders, Cellulitis';

const oral = (drug: string, dose: number, frequency: DoseLine['frequency'], durationDays: number, more = {}) =>
  doseLineOf(drug, { dose, frequency, durationDays, route: 'PO', ...more });
const firstDose = (drug: string) => doseLineOf(drug, { frequency: 'stat' });

export const referral = (referralMessage: string) =>
  part('Referral', { referralSettings: { emailFrom: '', emailTo: '', referralMessage } });

const TO_SEPSIS = [
  'Treat as sepsis',
  say('Alert', 'Follow the sepsis pathway now. Do not delay the first dose.'),
] as const;

export const SEPSIS: Script = {
  signs: sepsisQuestion('shock', 'watch'),
  watch: [
    'Not sepsis now',
    say('InfoBox', 'Look for a source, repeat the observations, and come back if they worsen.'),
  ],
  shock: shockQuestion('escalate', 'first'),
  escalate: [
    'Call for help',
    say('Alert', 'Call your most senior doctor and intensive care or retrieval now. Do not wait for them to treat.'),
    options({ 'Help is called': 'first' }),
  ],
  first: [
    'First hour',
    say('Header', 'Within the hour'),
    say(
      'LongDescription',
      '',
      'Take two sets of blood cultures, and a lactate',
      'Give oxygen and fluid as needed',
      'Measure urine output',
    ),
    options({ 'Choose antibiotics': 'allergy' }),
  ],
  allergy: allergyQuestion('kidneys', 'double', 'severe'),
  kidneys: aminoglycosideCheck('double', 'triple'),
  triple: TRIPLE_THERAPY,
  double: DOUBLE_THERAPY,
  severe: [
    'Severe penicillin allergy',
    treat(
      LOTHIAN,
      [firstDose('vancomycin'), firstDose('gentamicin'), METRONIDAZOLE],
      'Check the gentamicin precautions, then work out both doses below.',
      0,
    ),
    ...['gentamicin-precautions', 'gentamicin-adult', 'vancomycin-adult'].map(calculate),
    approval(['vancomycin IV', 'gentamicin IV']),
  ],
};

const HEAD = { boldText: true, cellColour: '#0b5566', textColour: '#ffffff' };
const risk = (points: string, words: string, cellColour: string) =>
  [points, words].map((text) => tableCell(text, { cellColour, textColour: '#1c2127' }));

export const PNEUMONIA: Script = {
  severity: [
    'Severity',
    part('Table', {
      tableSettings: tableOf('SMART-COP', [
        [tableCell('Risk of needing ventilation or vasopressors', { ...HEAD, mergedColumns: 2 }), tableCell()],
        risk('0 to 2 points', 'Low', '#dcf2e5'),
        risk('3 or 4 points', 'One in eight', '#fdeec2'),
        risk('5 points or more', 'One in three, or higher', '#fde2e2'),
      ]),
    }),
    ...ask('How severe is the pneumonia?', {
      'Mild: can be treated by mouth': 'mildAllergy',
      'Needs IV treatment': 'ivAllergy',
      'Already approved, and needs longer': 'ongoing',
    }),
    calculate('smart-cop'),
  ],
  mildAllergy: allergyQuestion('amoxicillin', 'doxycycline', 'doxycycline'),
  amoxicillin: [
    'Amoxicillin',
    treat(ONE_HEALTH, [oral('amoxicillin', 1, '8-hourly', 5, { unit: 'g' })], 'Review at 48 hours.'),
  ],
  doxycycline: [
    'Doxycycline',
    treat(`${ONE_HEALTH}; ${UCSF}`, [oral('doxycycline', 100, '12-hourly', 5)], 'Not in pregnancy.', 8),
  ],
  ivAllergy: allergyQuestion('ceftriaxone', 'ceftriaxone', 'advice'),
  ceftriaxone: [
    'Ceftriaxone and azithromycin',
    treat('', [doseLineOf('ceftriaxone'), doseLineOf('azithromycin')], 'Review daily for a change to tablets.', 2),
    approval(['ceftriaxone IV', 'azithromycin IV']),
  ],
  advice: ['Seek advice', say('Alert', 'Ring infectious diseases now. In sepsis, do not delay the first dose.')],
  ongoing: ['Continuing treatment', say('Ongoing approval', 'Check the cultures, and whether tablets would now do.')],
};

export const URINARY: Script = {
  kind: [
    'Symptoms',
    say('InfoBox', 'This is for adults who are not pregnant. Send urine for culture before treating.'),
    ...ask('What are the symptoms?', {
      'Bladder symptoms only': 'who',
      'Fever or flank pain': 'sepsis',
      'None: only a positive urine test': 'none',
    }),
  ],
  none: ['No antibiotic', say('InfoBox', 'Bacteria in the urine without symptoms seldom need treatment.')],
  who: ['Male or catheterised', ...ask('Is the patient male, or catheterised?', { No: 'short', Yes: 'long' })],
  ...Object.fromEntries(
    (
      [
        ['short', 3],
        ['long', 7],
      ] as const
    ).map(([key, days]): [string, Script[string]] => [
      key,
      [
        `Cystitis, ${days} days`,
        treat(OXFORD, [oral('nitrofurantoin', 50, '6-hourly', days, { minClearance: 45 })]),
        calculate('ckd-epi-2009'),
      ],
    ]),
  ),
  sepsis: sepsisQuestion('toSepsis', 'allergy'),
  toSepsis: TO_SEPSIS,
  allergy: [
    'Beta-lactam allergy',
    say('AllergyInfo', 'Cefalexin has a side chain like those of amoxicillin and ampicillin.'),
    ...ask('Is the patient allergic to a penicillin or a cephalosporin?', { No: 'cefalexin', Yes: 'precautions' }),
  ],
  cefalexin: ['Pyelonephritis, oral', treat(OXFORD, [oral('cefalexin', 1, '8-hourly', 7, { unit: 'g' })])],
  precautions: aminoglycosideCheck('advice', 'gentamicin'),
  advice: ['Seek advice', say('Alert', 'Ring infectious diseases. In sepsis, do not delay the first dose.')],
  gentamicin: [
    'Pyelonephritis, gentamicin',
    treat(OXFORD, [firstDose('gentamicin')], 'Work out the dose below.', 2),
    calculate('gentamicin-adult'),
    GENTAMICIN_APPROVAL,
  ],
};

export const cellulitis = (imageId: string): Script => ({
  edge: [
    'Examine',
    say('LongDescription', 'Mark the edge, and write the time beside it. Redness of both legs is seldom cellulitis.'),
    part('Image', {
      imageSettings: {
        width: 320,
        height: null,
        position: 'left',
        imageName: 'Marking the edge',
        associatedImageID: imageId,
      },
    }),
    ...ask('How unwell is the patient?', {
      'Well, with no fever': 'oralAllergy',
      'Feverish, or it is spreading fast': 'mrsa',
      'Pain beyond what is seen, or shock': 'necrotising',
    }),
  ],
  necrotising: ['Possible necrotising infection', say('Alert', 'Call a surgeon now, and follow the sepsis pathway.')],
  oralAllergy: allergyQuestion('oral', 'doxycycline', 'doxycycline'),
  oral: [
    'Oral flucloxacillin',
    treat('NHS Forth Valley, Cellulitis (mild)', [oral('flucloxacillin', 500, '6-hourly', 5)]),
  ],
  doxycycline: [
    'Doxycycline',
    treat('NHS Lanarkshire, Cellulitis', [oral('doxycycline', 100, '12-hourly', 5)], 'Not in pregnancy.', 8),
  ],
  mrsa: mrsaQuestion('vancomycin', 'ivAllergy'),
  ivAllergy: allergyQuestion('iv', 'vancomycin', 'vancomycin'),
  iv: [
    'IV flucloxacillin',
    treat(
      BORDERS,
      [doseLineOf('flucloxacillin', { dose: 2, unit: 'g', frequency: '6-hourly' })],
      'Review daily for a change to capsules.',
    ),
  ],
  vancomycin: [
    'Vancomycin',
    treat(BORDERS, [firstDose('vancomycin')], 'Work out the loading dose below.', 0),
    calculate('vancomycin-adult'),
    approval(['vancomycin IV']),
  ],
});

export const HAND_WASHING = part('YouTubeEmbed', {
  text: richTextOf('How to wash hands (World Health Organization)'),
  videoEmbedSettings: { vidRatio: 100, iFrameString: '3PmVJQUCm4E', validEmbed: true },
});
