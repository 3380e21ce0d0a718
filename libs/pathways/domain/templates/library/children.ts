import { richTextOf } from '#kernel/rich-text';
import { calculate, part, say } from '../script.js';
import { ASHP, NG250, NICE, POCKET_BOOK, WHO, dose, type Dose } from './doses.js';
import { PROPHYLAXIS_COURSE } from './skin-and-bone.js';
import { after, byAllergy, byMrsa, give, noAntibiotic, ownChoice, question, ring, unsourced } from './tree.js';
import { unlessPregnant, type Branch, type Course } from './tree.js';

type Given = Parameters<typeof dose>;

/** The cap is an adult's dose unless a source gives one. */
const perKg = (
  [drug, mg, route, hours]: [Given[0], Given[1], Given[2], Given[3]],
  maxDose: number,
  source: string,
  more: Given[5] = {},
) => dose(drug, mg, route, hours, [source], { perKgOf: 'actual', maxDose, ...more });
const RENAL = { minClearance: 50 };

/**
 * No source here has a child's dose for poor kidneys, so by vein only the first is given. It is never withheld: a
 * healthy young infant's eGFR can be under 50.
 */
const byVein = (drug: string, mg: number, hours: Given[3], maxDose: number, source: string, note?: string) =>
  perKg([drug, mg, 'IV', hours], maxDose, source, { kidneys: [[RENAL.minClearance, mg, 'stat']], note });

// prettier-ignore
const C = {
  amoxicillin: perKg(['amoxicillin', 30, 'PO', 8], 500, WHO, RENAL),
  ampicillin: byVein('ampicillin', 50, 6, 1500, POCKET_BOOK),
  coAmoxiclavIv: byVein('amoxicillin-clavulanate', 30, 8, 1200, NG250, 'The dose of amoxicillin-clavulanate is of both together.'),
  penicillinV: perKg(['phenoxymethylpenicillin', 15, 'PO', 6], 500, WHO),
  flucloxacillinIv: byVein('flucloxacillin', 50, 6, 2000, POCKET_BOOK),
  piperacillin: byVein('piperacillin-tazobactam', 90, 6, 4500, NG250, 'The dose of piperacillin-tazobactam is of both together.'),
  cefalexin: perKg(['cefalexin', 25, 'PO', 12], 1000, `${WHO}; MSF (the cap)`, RENAL),
  cefazolinOnce: perKg(['cefazolin', 50, 'IV', 'stat'], 2000, WHO),
  ceftriaxone: perKg(['ceftriaxone', 80, 'IV', 24], 2000, WHO, { note: 'Never run ceftriaxone with an infusion that holds calcium.' }),
  ceftriaxoneForMeningitis: perKg(['ceftriaxone', 50, 'IV', 12], 2000, POCKET_BOOK, { note: 'Never run ceftriaxone with an infusion that holds calcium.' }),
  cefotaxime: byVein('cefotaxime', 50, 6, 2000, POCKET_BOOK),
  meropenem: byVein('meropenem', 20, 8, 1000, WHO),
  clarithromycin: perKg(['clarithromycin', 7.5, 'PO', 12], 500, WHO, RENAL),
  clindamycin: perKg(['clindamycin', 10, 'PO', 8], 450, WHO),
  clindamycinIv: perKg(['clindamycin', 10, 'IV', 8], 600, WHO),
  metronidazoleIv: perKg(['metronidazole', 7.5, 'IV', 8], 500, WHO),
  metronidazoleOnce: perKg(['metronidazole', 7.5, 'IV', 'stat'], 500, WHO),
  trimethoprim: perKg(['trimethoprim', 4, 'PO', 12], 200, WHO, RENAL),
  ciprofloxacin: perKg(['ciprofloxacin', 15, 'PO', 12], 500, WHO, RENAL),
  vancomycin: byVein('vancomycin', 15, 6, 900, ASHP, 'Infuse vancomycin over at least an hour, and use the vancomycin calculators for levels.'),
};

const PAEDIATRICIAN = 'a paediatrician';
const SEVERE_ALLERGY = ring(PAEDIATRICIAN, 'With this allergy, the choice needs a specialist.');
const CULTURES = 'at 48 hours, with the cultures';
const IF_WORSE = 'at 2 to 3 days, or sooner if worse';

const byAge = (older: Branch, young = ring(PAEDIATRICIAN, 'Under 3 months, any infection may be sepsis.')) =>
  question('Age', 'How old is the child?', [
    ['29 days to under 3 months', young, 'youngInfant'],
    ['3 months or older', older, 'olderChild'],
  ]);

function cephalosporin(course: Course, ...doses: Dose[]): Branch {
  const usual = give(course, ...doses);
  return byAllergy(usual, usual, SEVERE_ALLERGY);
}

/** A cap for a neonate is our own: the dose at 6 kg, so that a slip in the weight shows. */
const forNeonate = (drug: string, mg: number, hours: Given[3], note?: string) =>
  perKg([drug, mg, 'IV', hours], 6 * mg, `${WHO} (the cap is our own)`, { note });

function inNeonate(course: Course, drugs: (hours: 8 | 12) => Dose[]): Branch {
  const at = (hours: 8 | 12) =>
    byAllergy({ ...give(course, ...drugs(hours)), after: [calculate('neonate')] }, SEVERE_ALLERGY);
  return question('Age', 'How old is the baby?', [
    ['Under 7 days', at(12), 'firstWeek'],
    ['7 to 28 days', at(8), 'laterNeonate'],
  ]);
}

const NEONATAL_NOTE = 'Ring a paediatrician now, and ask about herpes and about intervals for a preterm baby.';
const gentamicin = forNeonate(
  'gentamicin',
  5,
  'stat',
  'The dose of gentamicin is the one that its source gives for the first week; after that it gives 7.5 mg/kg. Later doses of gentamicin depend on gestation and levels: use the neonatal chart or Aminoglycoside dosing.',
);

export const NEONATAL_SEPSIS = inNeonate(
  {
    source: POCKET_BOOK,
    duration: 'at least 7 to 10 days if infection is confirmed',
    review: CULTURES,
    note: NEONATAL_NOTE,
  },
  (hours) => [forNeonate('ampicillin', 50, hours), gentamicin],
);

export const NEONATAL_MENINGITIS = inNeonate(
  ownChoice({
    source: POCKET_BOOK,
    duration: '3 weeks',
    review: 'as soon as the CSF result is back',
    note: `${NEONATAL_NOTE} Your unit may use higher doses for meningitis.`,
  }),
  (hours) => [forNeonate('ampicillin', 50, hours), forNeonate('cefotaxime', 50, hours), gentamicin],
);

const seriously = (review: string): Course => ({
  source: POCKET_BOOK,
  duration: '7 to 10 days',
  review,
  note: 'Ring a paediatrician now.',
});
const youngInfant = (course: Course) => byAllergy(give(ownChoice(course), C.cefotaxime, C.ampicillin), SEVERE_ALLERGY);
const meningitis = seriously('as soon as the CSF result is back');

export const CHILD_MENINGITIS = byAge(cephalosporin(meningitis, C.ceftriaxoneForMeningitis), youngInfant(meningitis));

const olderSepsis = byMrsa(
  cephalosporin(seriously(CULTURES), C.ceftriaxone),
  cephalosporin(ownChoice(seriously(CULTURES)), C.ceftriaxone, C.vancomycin),
);
export const CHILD_SEPSIS = byAge(olderSepsis, youngInfant(seriously(CULTURES)));

const HAND_WASHING = part('YouTubeEmbed', {
  text: richTextOf('How to wash hands (World Health Organization)'),
  videoEmbedSettings: { vidRatio: 100, iFrameString: '3PmVJQUCm4E', validEmbed: true },
});

export function febrileChild(audioId: string): Branch {
  const well = noAntibiotic(
    'Most fevers are viral. Look for a focus, test the urine, and tell the family when to come back.',
  );
  const looks = after(
    part('AudioFile', {
      text: richTextOf('Count breaths between the two tones, which are a minute apart.'),
      audioSettings: { associatedAudioID: audioId },
    }),
    question(
      'Seriously unwell',
      'Does the child look seriously unwell?',
      [
        ['Yes', olderSepsis],
        ['No', { ...well, after: [HAND_WASHING] }],
      ],
      'Drowsy, floppy or hard to settle',
      'Mottled or cool, or with slow capillary refill',
      'A rash that does not fade, or laboured breathing',
    ),
  );
  const infant = after(
    say(
      'Alert',
      'At this age serious infection is easy to miss. Discuss with a paediatrician, however well they look.',
    ),
    question('Sepsis in a young infant', 'Do you suspect sepsis?', [
      ['Yes', youngInfant(seriously(CULTURES))],
      ['No', ring(PAEDIATRICIAN, 'Keep the baby under observation.')],
    ]),
  );
  return question('Age', 'How old is the child?', [
    ...(NEONATAL_SEPSIS.answers ?? []),
    ['29 days to under 3 months', infant, 'youngInfant'],
    ['3 months or older', looks, 'olderChild'],
  ]);
}

const pneumonia: Course = { source: NG250, duration: 5, review: IF_WORSE };
const severePneumonia = { ...pneumonia, review: 'at 48 hours, for a change to oral treatment' };

export const CHILD_PNEUMONIA = byAge(
  question('Severity', 'Is there hard breathing, low oxygen, grunting, poor feeding or drowsiness?', [
    ['No', byAllergy(give(pneumonia, C.amoxicillin), give(pneumonia, C.clarithromycin))],
    [
      'Yes',
      byAllergy(
        give(severePneumonia, C.coAmoxiclavIv),
        give(ownChoice(severePneumonia), C.ceftriaxone),
        SEVERE_ALLERGY,
      ),
    ],
  ]),
);

const urine = (duration: Course['duration']) => unsourced(duration, 'at 48 hours, with the urine culture');

export const CHILD_URINE = byAge(
  question('Symptoms', 'What are the symptoms?', [
    ['Bladder symptoms only', byAllergy(give(urine(3), C.cefalexin), unlessPregnant(give(urine(3), C.trimethoprim)))],
    [
      'Fever or flank pain, and drinking',
      byAllergy(give(urine(7), C.cefalexin), unlessPregnant(give(urine(7), C.ciprofloxacin))),
    ],
    ['Vomiting, or unwell', cephalosporin(urine('7 to 10 days, with oral treatment'), C.ceftriaxone)],
  ]),
);

const againstStaphylococci = (course: Course) =>
  byMrsa(
    byAllergy(give(course, C.flucloxacillinIv), give(course, C.clindamycinIv)),
    give(ownChoice(course), C.vancomycin),
  );
const skin: Course = { source: 'MSF clinical guidelines', duration: 7, review: IF_WORSE };
const oralClindamycin = give(ownChoice(skin), C.clindamycin);

export const CHILD_CELLULITIS = byAge(
  question('Severity', 'How unwell is the child?', [
    ['Well, with no fever', byMrsa(byAllergy(give(skin, C.cefalexin), oralClindamycin), oralClindamycin)],
    [
      'Feverish, or it is spreading fast',
      againstStaphylococci(ownChoice({ ...skin, duration: '7 to 10 days, with oral treatment', review: 'daily' })),
    ],
    [
      'Around the eye, or pain beyond what is seen',
      ring('a paediatrician and a surgeon', 'It may be orbital or necrotising.'),
    ],
  ]),
);

export const CHILD_BONE = byAge(
  againstStaphylococci({
    source: `${WHO}, pages 494 and 511`,
    duration: 'about 3 weeks',
    review: CULTURES,
    note: 'Take blood cultures first, and ring an orthopaedic surgeon today.',
  }),
);

const appendix: Course = {
  source: `${WHO}, page 438`,
  duration: 'stop after surgery if it is uncomplicated and the child is well; otherwise 5 days',
  review: 'at 48 hours, with the surgeon',
};
const appendixByCeftriaxone = give(ownChoice(appendix), C.ceftriaxone, C.metronidazoleIv);

export const CHILD_APPENDICITIS = byAge(
  question('Severity', 'Is there peritonitis or sepsis?', [
    ['No', byAllergy(appendixByCeftriaxone, appendixByCeftriaxone, SEVERE_ALLERGY)],
    ['Yes', byAllergy(give(appendix, C.piperacillin), give(appendix, C.meropenem), SEVERE_ALLERGY)],
  ]),
);

const neutropenia: Course = {
  source: `${WHO}, page 550`,
  duration: 'until the signs have resolved and there has been no fever for 48 hours',
  review: "daily, with the child's oncologist",
  note: 'Give it within the hour. If an ESBL producer has been grown, ask for meropenem.',
};
const neutropenic = (...more: Dose[]) =>
  byAllergy(give(neutropenia, C.piperacillin, ...more), give(neutropenia, C.meropenem, ...more), SEVERE_ALLERGY);

export const CHILD_NEUTROPENIA = byAge(byMrsa(neutropenic(), neutropenic(C.vancomycin)));

const nice = (duration: number): Course => ({ source: NICE, duration, review: IF_WORSE });

export const CHILD_EAR = byAge(
  question('Need', 'Which describes it?', [
    ['Earache, and otherwise well', noAntibiotic('Give regular pain relief. Look again if it is no better in 3 days.')],
    [
      'Discharge, both ears under 2 years, or unwell',
      byAllergy(give(nice(5), C.amoxicillin), give(nice(5), C.clarithromycin)),
    ],
    ['Swelling behind the ear', ring('an ear, nose and throat surgeon', 'It may be mastoiditis.')],
  ]),
);

export const CHILD_THROAT = byAge(
  question('Score', 'What is the FeverPAIN or Centor score?', [
    [
      'FeverPAIN 0 to 3, or Centor 0 to 2',
      noAntibiotic('Give pain relief. Look again if it worsens, or has not eased in a week.'),
    ],
    [
      'Higher, or at risk of rheumatic fever',
      byAllergy(give(nice(10), C.penicillinV), give(nice(5), C.clarithromycin)),
    ],
    ['Stridor, drooling or trismus', ring('an ear, nose and throat surgeon', 'The airway is at risk.')],
  ]),
);

export const CHILD_PROPHYLAXIS = question(
  'Procedure',
  'Does the operation open the bowel, or is the wound contaminated?',
  [
    ['No', cephalosporin(PROPHYLAXIS_COURSE, C.cefazolinOnce)],
    ['Yes', cephalosporin(PROPHYLAXIS_COURSE, C.cefazolinOnce, C.metronidazoleOnce)],
  ],
);
