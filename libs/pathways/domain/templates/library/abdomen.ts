import { say } from '../script.js';
import { ADULT as A, NICE, WHO } from './doses.js';
import { againstGramNegatives } from './sepsis.js';
import { after, byAllergy, byClearance, byPregnancy, give, noAntibiotic, ownChoice, question, ring } from './tree.js';
import { SPECIALIST, unlessPregnant, type Branch, type Course } from './tree.js';

const urine = (duration: Course['duration'], note?: string): Course => ({
  source: NICE,
  duration,
  review: 'at 48 hours, with the urine culture',
  note,
});
const PREGNANT_AND_ALLERGIC = ring(
  `an obstetrician and ${SPECIALIST}`,
  'The usual alternatives do not suit pregnancy.',
);

const withoutNitrofurantoin = (course: Course, forAllergy = give(ownChoice(course), A.ciprofloxacin)) =>
  byAllergy(give(ownChoice(course), A.cefalexin), forAllergy);
const lowerTract = (course: Course, otherwise = withoutNitrofurantoin(course)) =>
  byClearance(45, give(course, A.nitrofurantoin), otherwise);

const atTerm = withoutNitrofurantoin(urine(7), PREGNANT_AND_ALLERGIC);
const inPregnancy = question(
  'Term',
  'Is she at or near term, or might she give birth within the week?',
  [
    ['No', lowerTract(urine(7), atTerm)],
    ['Yes', atTerm],
  ],
  'Nitrofurantoin is avoided at term.',
);
const forAWeek = lowerTract(urine(7));

export const CYSTITIS = question('Patient', 'Who is the patient?', [
  ['A woman who is not pregnant', lowerTract(urine(3)), 'femaleNotPregnant'],
  ['A pregnant woman', inPregnancy, 'pregnant'],
  ['A man', forAWeek, 'male'],
]);

const upperByMouth = (note?: string) => {
  const cefalexin = give(urine(10, note), A.cefalexin);
  return byAllergy(cefalexin, byPregnancy(give(urine(7, note), A.ciprofloxacin), PREGNANT_AND_ALLERGIC));
};
const upperByVein = (note?: string) =>
  againstGramNegatives(
    {
      source: `${WHO} (drug) and ${NICE} (duration)`,
      duration: '7 to 10 days, with tablets',
      review: 'at 48 hours with the cultures, for a change to tablets',
      note,
    },
    [A.ceftriaxoneForUrine],
    [A.ciprofloxacinIv],
  );
const [ORAL, INJECTED] = [upperByMouth(), upperByVein('With signs of sepsis, follow Adult sepsis.')];

export const PYELONEPHRITIS = question('Severity', 'Can the patient be treated by mouth?', [
  ['Yes', ORAL],
  ['No: vomiting, or unwell', INJECTED],
]);

const BACTERIURIA = noAntibiotic('Bacteria in the urine without symptoms seldom need treatment.');

export const URINARY = after(
  say('InfoBox', 'Send urine for culture before treating.'),
  question('Symptoms', 'What are the symptoms?', [
    ['Bladder symptoms only', CYSTITIS],
    ['Fever or flank pain, and can take tablets', ORAL],
    ['Fever or flank pain, and vomiting or unwell', INJECTED],
    ['None: only a positive urine test', byPregnancy(BACTERIURIA, inPregnancy)],
  ]),
);

const CHANGE_IT = 'Remove or change a catheter that has been in for over 7 days.';

export const CATHETER = question('Symptoms', 'What are the symptoms?', [
  ['None: only a positive urine test', byPregnancy(BACTERIURIA, inPregnancy)],
  ['Bladder symptoms only', byPregnancy(lowerTract(urine(7, CHANGE_IT)), inPregnancy)],
  ['Fever or flank pain, and can take tablets', upperByMouth(CHANGE_IT)],
  ['Fever or flank pain, and vomiting or unwell', upperByVein(CHANGE_IT)],
]);

const prostate: Course = {
  source: NICE,
  duration: 14,
  review: 'with the urine culture, and at 14 days to stop or give 14 more',
};

export const PROSTATITIS = question('Severity', 'Can the patient be treated by mouth?', [
  ['Yes', give(prostate, A.ciprofloxacin)],
  [
    'No: vomiting, or unwell',
    againstGramNegatives(
      ownChoice({ ...prostate, duration: '14 days, with tablets' }),
      [A.ceftriaxone],
      [A.ciprofloxacinIv],
    ),
  ],
]);

function inTheAbdomen(page: number, duration: string): Branch {
  const course: Course = { source: `${WHO}, page ${page}`, duration, review: 'at 48 hours, with the surgeon' };
  const ceftriaxone = give(course, A.ceftriaxone, A.metronidazoleIv);
  const forAllergy = [A.ciprofloxacinIv, A.metronidazoleIv];
  return question('Severity', 'How ill is the patient?', [
    [
      'Mild or moderate',
      byAllergy(byClearance(30, give(course, A.coAmoxiclavIv), ceftriaxone), ceftriaxone, give(course, ...forAllergy)),
    ],
    ['Severe', againstGramNegatives(course, [A.ceftriaxone, A.metronidazoleIv], forAllergy)],
  ]);
}

export const INTRA_ABDOMINAL = inTheAbdomen(
  436,
  'stop when an uncomplicated appendix is removed; 5 days if complicated; 7 days with no surgery',
);
export const BILIARY = inTheAbdomen(
  398,
  'stop when an uncomplicated gallbladder is removed; 5 days if complicated; for cholangitis, 5 days after drainage',
);

const diverticulitis: Course = { source: NICE, duration: 5, review: 'at 48 hours, or sooner if worse' };

export const DIVERTICULITIS = question('Severity', 'How ill is the patient?', [
  ['Well', noAntibiotic('Give simple pain relief. Look again if it persists or worsens.')],
  [
    'Unwell or immunosuppressed',
    byAllergy(
      give(diverticulitis, A.coAmoxiclav),
      unlessPregnant(give(ownChoice(diverticulitis), A.ciprofloxacin, A.metronidazole)),
    ),
  ],
  [
    'Abscess, perforation or sepsis',
    againstGramNegatives(
      {
        source: `${WHO}, page 303`,
        duration: 'about 7 days, by source control and recovery',
        review: 'today, with a surgeon',
      },
      [A.ceftriaxone, A.metronidazoleIv],
      [A.ciprofloxacinIv, A.metronidazoleIv],
    ),
  ],
]);

const colitis: Course = {
  source: NICE,
  duration: 10,
  review: 'daily, with a stool chart',
  note: 'Isolate the patient. Stop other antibiotics, laxatives and proton pump inhibitors if you can, and give no loperamide.',
};

export const C_DIFFICILE = question('Episode', 'Which describes it?', [
  ['A first episode, or one after 12 weeks or more', give(colitis, A.vancomycinByMouth)],
  ['A relapse within 12 weeks, or vancomycin has failed', ring(SPECIALIST, 'Fidaxomicin is advised.')],
  [
    'Shock, ileus or megacolon',
    give(
      ownChoice({ ...colitis, review: `now, with a surgeon and ${SPECIALIST}` }),
      A.vancomycinByMouthHigh,
      A.metronidazoleIv,
    ),
  ],
]);

const pelvic: Course = {
  source: NICE,
  duration: 14,
  review: 'at 3 days, with the swabs',
  note: 'Refer the patient and her partners to a sexual health service.',
};
const pelvicUsual = give(pelvic, A.ceftriaxoneOnce, A.doxycycline, A.metronidazoleTwiceDaily);

export const PELVIC = question('Severity', 'Is the patient pregnant or severely ill, or might there be an abscess?', [
  ['No', byAllergy(pelvicUsual, pelvicUsual, give(pelvic, A.moxifloxacin))],
  ['Yes', ring('a gynaecologist', 'This needs admission.'), 'pregnant'],
]);
