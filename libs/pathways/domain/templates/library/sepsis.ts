import { calculate, say } from '../script.js';
import { SEPTIC_SHOCK } from '../sets.js';
import { ADULT as A, WHO, type Dose } from './doses.js';
import { SPECIALIST, after, byAllergy, byEsbl, byMrsa, byPregnancy, give, ownChoice, question } from './tree.js';
import { ring, unsourced, type Branch, type Course } from './tree.js';

const CULTURES = 'at 48 hours, with the cultures';

const NO_REGIMEN = ring(SPECIALIST, 'An ESBL producer and a severe allergy leave no usual regimen.');

const FIRST_HOUR = [
  say('Header', 'Within the hour'),
  say(
    'LongDescription',
    '',
    'Take two sets of blood cultures, and a lactate',
    'Give the antibiotics',
    'Give oxygen and fluid as needed',
  ),
];

const sepsis = (page: number, duration: Course['duration'] = 7): Course => ({
  source: `${WHO}, page ${page}`,
  duration,
  review: CULTURES,
});

/** The same choices, with vancomycin beside each if there is MRSA. */
function withMrsa(choices: (more: Dose[]) => Branch): Branch {
  return byMrsa(choices([]), choices([A.vancomycin]));
}

export function againstGramNegatives(
  course: Course,
  usual: Dose[],
  forSevereAllergy: Dose[],
  more: Dose[] = [],
): Branch {
  const [first, carbapenem] = [give(course, ...usual), give(ownChoice(course), A.meropenem, ...more)];
  return byEsbl(
    byAllergy(first, first, give(ownChoice(course), ...forSevereAllergy)),
    byAllergy(carbapenem, carbapenem, NO_REGIMEN),
  );
}

const SHOCK = unsourced('7 days, or as the source needs', 'within 24 hours, with intensive care');

const SHOCK_AND_MENINGITIS: Course = {
  ...SHOCK,
  duration: 'as under Meningitis, if that is confirmed',
  note: 'Do not wait for a scan or a lumbar puncture. Ask intensive care now about dexamethasone.',
};
const MAY_MISS_LISTERIA = `now: this may not treat Listeria, so ring ${SPECIALIST}`;

function inShock(betaLactam: Dose, forMildAllergy: Dose, forSevereAllergy: Branch): Branch {
  const choices = (more: Dose[]) =>
    byAllergy(give(SHOCK, betaLactam, ...more), give(SHOCK, forMildAllergy, ...more), forSevereAllergy);
  return question(
    'MRSA',
    'Is the patient at risk of MRSA?',
    [
      ['No', choices([])],
      ['Yes', choices([A.vancomycin]), 'mrsa'],
    ],
    'MRSA has been grown before; or they have a central line, dialysis, injecting drug use, or a long stay in care',
  );
}

const shockWithAllergy = give(SHOCK, A.ciprofloxacinIv, A.vancomycin, A.metronidazoleIv);
const shockWithMeningitis = give(SHOCK_AND_MENINGITIS, A.meropenemForMeningitis, A.vancomycin);
const shockWithMeningitisAndAllergy = give(
  { ...SHOCK_AND_MENINGITIS, review: MAY_MISS_LISTERIA },
  A.chloramphenicol,
  A.vancomycin,
);
const shockWithEsbl = give(SHOCK, A.meropenem, A.vancomycin);

export const SHOCKED = after(
  say('Alert', 'Call your most senior doctor and intensive care or retrieval now. Do not wait for them to treat.'),
  question('Meningitis or neutropenia', 'Could this be meningitis, or is the patient neutropenic?', [
    [
      'Neither',
      byEsbl(
        inShock(A.piperacillin, A.meropenem, shockWithAllergy),
        byAllergy(shockWithEsbl, shockWithEsbl, NO_REGIMEN),
      ),
    ],
    ['Meningitis is possible', byAllergy(shockWithMeningitis, shockWithMeningitis, shockWithMeningitisAndAllergy)],
    ['Neutropenia, and no meningitis', inShock(A.meropenem, A.meropenem, shockWithAllergy)],
  ]),
);

const BY_SOURCE_CONTROL = 'about 7 days, by source control and recovery';
const surgeon = (course: Course): Course => ({
  ...course,
  note: 'If it may be necrotising, ring a surgeon now: antibiotics alone will not cure it.',
});
const necrotising = surgeon(sepsis(303, BY_SOURCE_CONTROL));

export const NECROTISING = withMrsa((more) =>
  byAllergy(
    give(necrotising, A.piperacillin, A.clindamycinForToxin, ...more),
    give(ownChoice(necrotising), A.meropenem, A.clindamycinForToxin, ...more),
    give(ownChoice(necrotising), A.ciprofloxacinIv, A.clindamycinForToxin, A.vancomycin),
  ),
);

const meningitis: Course = {
  source: `${WHO}, page 347`,
  duration: '10 days if nothing grows; 5 to 7 for meningococcus, 10 to 14 for pneumococcus and 21 for Listeria',
  review: 'as soon as the CSF result is back',
  note: 'Give dexamethasone 0.15 mg/kg 6-hourly from the first dose, and go on with it only for pneumococcus. Do not wait for a scan or a lumbar puncture.',
};
const ceftriaxoneAlone = give(meningitis, A.ceftriaxoneForMeningitis);

export const MENINGITIS = question('Risk of Listeria', 'Is the patient 50 or older, pregnant, or immunosuppressed?', [
  // The chart cannot rule out immunosuppression, so it never answers no.
  ['No', byAllergy(ceftriaxoneAlone, ceftriaxoneAlone, give(meningitis, A.chloramphenicol))],
  [
    'Yes',
    byAllergy(
      give(meningitis, A.ceftriaxoneForMeningitis, A.ampicillinForListeria),
      give(ownChoice(meningitis), A.meropenemForMeningitis),
      give({ ...meningitis, review: MAY_MISS_LISTERIA }, A.chloramphenicol),
    ),
    'from50OrPregnant',
  ],
]);

const fromLung = give(sepsis(302, 5), A.ceftriaxone, A.clarithromycinIv);
const unknownSource = (more: Dose[]) =>
  againstGramNegatives(
    more.length > 0 ? ownChoice(sepsis(302)) : sepsis(302),
    [A.ceftriaxone, A.gentamicinOnce, ...more],
    [A.ciprofloxacinIv, A.vancomycin],
    more,
  );

export const SEPSIS: Branch = {
  ...after(
    FIRST_HOUR,
    question(
      'Source',
      'Is the patient in shock? If not, where is the infection?',
      [
        ['Septic shock', SHOCKED],
        ['Not known', withMrsa(unknownSource)],
        ['Lung', byAllergy(fromLung, fromLung, give(ownChoice(sepsis(302, 5)), A.levofloxacinIv))],
        [
          'Urine',
          againstGramNegatives(
            { ...sepsis(303), source: `${WHO}, page 303, with gentamicin for its amikacin` },
            [A.ceftriaxone, A.gentamicinOnce],
            [A.ciprofloxacinIv, A.gentamicinOnce],
          ),
        ],
        [
          'Abdomen',
          againstGramNegatives(
            sepsis(303, BY_SOURCE_CONTROL),
            [A.ceftriaxone, A.metronidazoleIv],
            [A.ciprofloxacinIv, A.metronidazoleIv],
          ),
        ],
        ['Skin or soft tissue', NECROTISING],
        ['Meningitis', MENINGITIS],
      ],
      `Shock is a mean arterial pressure under ${SEPTIC_SHOCK.meanArterialMmHg} mmHg despite fluid, or a lactate above ${SEPTIC_SHOCK.lactateMmolL} mmol/L.`,
      'For a patient with neutropenia and no shock, follow Febrile neutropenia.',
    ),
  ),
  after: [calculate('sepsis-signs')],
};

const neutropenia: Course = {
  source: `${WHO}, page 548`,
  duration: 'until the signs have resolved and there has been no fever for 48 hours',
  review: 'daily, with haematology or oncology',
  note: 'Give it within the hour.',
};
const highRisk = withMrsa((more) => {
  const [carbapenem, allergic] = [
    give(neutropenia, A.meropenem, ...more),
    give(ownChoice(neutropenia), A.ciprofloxacinIv, A.vancomycin),
  ];
  return byEsbl(
    byAllergy(give(neutropenia, A.piperacillin, ...more), carbapenem, allergic),
    byAllergy(carbapenem, carbapenem, NO_REGIMEN),
  );
});

export const NEUTROPENIA = question('Risk', 'What is the risk of complications?', [
  ['High, or not yet assessed', highRisk],
  [
    'Low, as haematology or oncology has agreed',
    byAllergy(
      byPregnancy(give({ ...neutropenia, duration: 7, note: undefined }, A.coAmoxiclav, A.ciprofloxacin), highRisk),
      highRisk,
    ),
  ],
]);

const BUNDLES = "one clinician's notes on IDSA guidance, a weak source";
const aureus: Course = {
  source: BUNDLES,
  duration: 'at least 2 weeks by vein; 4 if complicated, 6 for endocarditis and 8 for osteomyelitis',
  review: 'with blood cultures every day until they are clear',
  note: 'Ring infectious diseases today. Order an echocardiogram, find the source, and remove any line that may be it.',
};
const aureusByVancomycin = give(aureus, A.vancomycin);

export const AUREUS = question('Susceptibility', 'Is this isolate susceptible to meticillin?', [
  ['Yes', byAllergy(give(aureus, A.flucloxacillinIv), give(aureus, A.cefazolin), aureusByVancomycin)],
  ['No: it is MRSA', aureusByVancomycin],
  [
    'Not yet known',
    byAllergy(
      give(ownChoice(aureus), A.flucloxacillinIv, A.vancomycin),
      give(ownChoice(aureus), A.cefazolin, A.vancomycin),
      aureusByVancomycin,
    ),
  ],
]);

export const CANDIDA = question(
  'Site',
  'Is the eye, brain or heart involved, or is the patient pregnant or allergic to an echinocandin?',
  [
    [
      'No',
      give(
        {
          source: BUNDLES,
          duration: '2 weeks after the blood is clear and the patient has recovered',
          review:
            'with blood cultures every 1 or 2 days until they are clear, and at 5 to 7 days for a change to fluconazole',
          note: 'Ring infectious diseases today. Remove central lines, and have the eyes examined in the first week.',
        },
        A.micafungin,
      ),
    ],
    ['Yes', ring('infectious diseases', 'This needs another antifungal.')],
  ],
);
