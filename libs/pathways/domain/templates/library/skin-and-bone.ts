import { part, say } from '../script.js';
import { ADULT as A, NICE, WHO, type Dose } from './doses.js';
import { NECROTISING } from './sepsis.js';
import {
  after,
  byAllergy,
  byMrsa,
  byPregnancy,
  give,
  noAntibiotic,
  ownChoice,
  question,
  ring,
  unsourced,
} from './tree.js';
import { unlessPregnant, type Branch, type Course } from './tree.js';

const nice = (duration: number, note?: string): Course => ({
  source: NICE,
  duration,
  review: 'at 2 to 3 days, or sooner if worse',
  note,
});

function onTheSkin(course: Course): Branch {
  const forMrsa = unlessPregnant(give(ownChoice(course), A.doxycycline));
  return byMrsa(
    byAllergy(give(course, A.flucloxacillin), byPregnancy(give(course, A.doxycycline), give(course, A.erythromycin))),
    forMrsa,
  );
}

function againstStaphylococci(course: Course, forSevereAllergy: Dose): Branch {
  const vancomycin = give(ownChoice(course), A.vancomycin);
  const forAllergy = forSevereAllergy === A.vancomycin ? vancomycin : give(course, forSevereAllergy);
  return byMrsa(byAllergy(give(course, A.flucloxacillinIv), give(course, A.cefazolin), forAllergy), vancomycin);
}

export const cellulitis = (imageId: string): Branch => ({
  ...after(
    say('LongDescription', 'Mark the edge, and write the time beside it. Redness of both legs is seldom cellulitis.'),
    question('Examine', 'How unwell is the patient?', [
      ['Well, with no fever', onTheSkin(nice(5))],
      [
        'Feverish, or it is spreading fast',
        againstStaphylococci(unsourced('7 days, with tablets', 'daily, for a change to tablets'), A.vancomycin),
      ],
      ['Pain beyond what is seen, or shock', NECROTISING],
    ]),
  ),
  after: [
    part('Image', {
      imageSettings: {
        width: 320,
        height: null,
        position: 'left',
        imageName: 'Marking the edge',
        associatedImageID: imageId,
      },
    }),
  ],
});

export const LEG_ULCER = question('Signs', 'Is there spreading redness, warmth, more pain, or fever?', [
  ['No', noAntibiotic('Most ulcers are colonised, and antibiotics do not help them to heal.')],
  ['Yes, and the patient is well', onTheSkin(nice(7))],
  [
    'Yes, and the patient is unwell',
    againstStaphylococci(unsourced('7 days, with tablets', 'daily, for a change to tablets'), A.vancomycin),
  ],
]);

function bitten(days: number): Branch {
  const course = nice(days, 'Wash the wound, and assess the risk of tetanus, rabies and blood-borne viruses.');
  const forAllergy = unlessPregnant(give(course, A.doxycycline, A.metronidazole));
  return byAllergy(give(course, A.coAmoxiclav), forAllergy);
}

export const BITES = question('The wound', 'What is the bite like?', [
  ['The skin is not broken', noAntibiotic('Look again if it becomes red, swollen or painful.')],
  ['It drew blood or is deep, and is not infected', bitten(3)],
  ['It is infected', bitten(5)],
  ['It reaches a joint, tendon or bone', ring('a surgeon', 'It needs washing out, and antibiotics by vein.')],
]);

const foot = unsourced(
  'at least 7 days, and up to 6 weeks if bone is infected',
  'within 24 hours, by the foot service and a surgeon',
);
const deepInFoot = (more: Dose[]) =>
  byAllergy(
    give(foot, A.piperacillin, ...more),
    give(foot, A.ceftriaxone, A.metronidazoleIv, ...more),
    give(foot, A.ciprofloxacinIv, A.clindamycin, ...more),
  );

export const DIABETIC_FOOT = question('Severity', 'How far has the infection gone?', [
  ['No sign of infection', noAntibiotic('Every wound is colonised. Refer to the foot service.')],
  ['Mild: redness of under 2 cm', onTheSkin(nice(7, 'Refer to the foot service.'))],
  ['Wider or deeper, or the patient is unwell', byMrsa(deepInFoot([]), deepInFoot([A.vancomycin]))],
]);

const inBone = (page: number, duration: string, note: string) =>
  question('Hardware', 'Is there a prosthesis or other metal, or is the spine involved?', [
    [
      'No',
      againstStaphylococci(
        { source: `${WHO}, page ${page}`, duration, review: 'at 48 hours, with the cultures', note },
        A.clindamycin,
      ),
    ],
    [
      'Yes',
      ring(
        'an orthopaedic surgeon and infectious diseases',
        'If the patient is stable, deep samples come before any antibiotic.',
      ),
    ],
  ]);

export const OSTEOMYELITIS = inBone(
  492,
  '4 to 6 weeks, by vein for at least the first',
  'Take blood cultures and, if you can, a bone sample first.',
);
export const SEPTIC_ARTHRITIS = inBone(
  509,
  '4 to 6 weeks, or 2 if it is gonococcal',
  'Aspirate the joint first, and ring an orthopaedic surgeon today.',
);

export const PROPHYLAXIS_COURSE: Course = {
  source: `${WHO}, pages 564 to 567`,
  duration: 'one dose, in the 2 hours before the incision',
  review: 'during the operation. Repeat it only if that is long or much blood is lost, and give none afterwards',
};

function beforeSurgery(more: Dose[], forSevereAllergy: Branch): Branch {
  const cefazolin = give(PROPHYLAXIS_COURSE, A.cefazolinOnce, ...more);
  return byAllergy(cefazolin, cefazolin, forSevereAllergy);
}

const glycopeptide = give(ownChoice(PROPHYLAXIS_COURSE), A.vancomycinOnce);
const throughSkin = byMrsa(beforeSurgery([], glycopeptide), beforeSurgery([A.vancomycinOnce], glycopeptide));
const aminoglycoside = give(PROPHYLAXIS_COURSE, A.gentamicinOnce);
const intoGut = beforeSurgery(
  [A.metronidazoleOnce],
  give(ownChoice(PROPHYLAXIS_COURSE), A.gentamicinOnce, A.metronidazoleOnce),
);
const intoViscus = beforeSurgery([], give(ownChoice(PROPHYLAXIS_COURSE), A.gentamicinOnce, A.vancomycinOnce));

export const PROPHYLAXIS = question('Procedure', 'What is the procedure?', [
  ['Orthopaedic, cardiac, vascular or neurosurgical', throughSkin],
  ['Breast, or hernia with mesh', throughSkin],
  ['Caesarean section', intoViscus],
  ['Stomach or biliary tract', intoViscus],
  ['Appendix, small bowel or colon', intoGut],
  ['Hysterectomy', intoGut],
  ['Urological', beforeSurgery([], aminoglycoside)],
  ['A contaminated wound', intoGut],
]);
