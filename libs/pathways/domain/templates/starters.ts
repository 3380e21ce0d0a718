import { richTextOf } from '#kernel/rich-text';
import { doseLineOf, type PathwayContent, type PathwayDetails } from '#pathways/contract';
import { linksOf } from '../content.js';
import { HAND_WASHING, PNEUMONIA, SEPSIS, URINARY, cellulitis, referral } from './infections.js';
import { ask, calculate, options, pagesFrom, part, say, treat, type Script } from './script.js';
import { CEFTRIAXONE_BY_WEIGHT, CEPHALOSPORIN_APPROVAL, ceftriaxoneCheck } from './sets.js';

export type StarterMedia = Record<'image' | 'pdf' | 'audio', string>;

const penicillinAllergy = ({ pdf }: StarterMedia): Script => ({
  history: [
    'The reaction',
    say('AllergyInfo', 'Many people with a penicillin label are not allergic. Start with what happened.'),
    ...ask('What was the reaction?', {
      'Blistering or peeling skin, or injury to an organ': 'avoid',
      'Rash, swelling, anaphylaxis, or not known': 'score',
      'Only nausea, diarrhoea or headache': 'sideEffect',
    }),
    part('pdfdocument', {
      pdfSettings: { pdfName: 'Allergy history worksheet', alwaysVisible: false, associatedPDFID: pdf },
    }),
  ],
  avoid: ['Avoid penicillins', say('Alert', 'Do not test or challenge. Seek advice before any beta-lactam.')],
  sideEffect: [
    'A side effect',
    say('InfoBox', 'This is not allergy. Record it as a side effect, and tell the patient.'),
  ],
  score: [
    'PEN-FAST',
    calculate('pen-fast'),
    ...ask('What is the score?', { '0 to 2': 'refer', '3 or more': 'likely' }),
  ],
  refer: [
    'Refer for a challenge',
    say('InfoBox', 'A true allergy is unlikely. Keep the label until a supervised challenge has been passed.'),
    referral('Please assess this patient for a supervised penicillin challenge.'),
  ],
  likely: ['Allergy is plausible', say('Alert', 'Keep the label, and avoid penicillins.'), calculate('r1-side-chains')],
});

const febrileChild = ({ audio }: StarterMedia): Script => ({
  age: [
    'Age',
    say('Alert', 'Think of sepsis early in any child with a fever.'),
    ...ask('How old is the child?', { 'Under 28 days': 'neonate', '28 days to 3 months': 'infant', Older: 'look' }),
  ],
  neonate: [
    'Febrile neonate',
    say('Alert', 'Admit, take cultures and call a paediatrician now. Do not delay antibiotics.'),
    calculate('neonate'),
  ],
  infant: [
    'Sepsis in a young infant',
    say(
      'Alert',
      'At this age serious infection is easy to miss. Discuss with a paediatrician, however well they look.',
    ),
    ...ask('Do you suspect sepsis?', { Yes: 'check', No: 'observe' }),
  ],
  observe: ['Observe', say('InfoBox', 'Keep the baby under observation until a paediatrician has advised.')],
  look: [
    'Seriously unwell',
    part('AudioFile', {
      text: richTextOf('Count breaths between the two tones, which are a minute apart.'),
      audioSettings: { associatedAudioID: audio },
    }),
    ...ask(
      'Does the child look seriously unwell?',
      { Yes: 'check', No: 'well' },
      'Drowsy, floppy or hard to settle',
      'Mottled or cool, or with slow capillary refill',
      'A rash that does not fade, or laboured breathing',
    ),
  ],
  check: ceftriaxoneCheck('advice', 'ceftriaxone'),
  advice: [
    'Seek advice',
    say('Alert', 'Ring a paediatrician now for another antibiotic. Do not delay the first dose.'),
  ],
  ceftriaxone: ['Suspected sepsis', CEFTRIAXONE_BY_WEIGHT, calculate('maintenance-fluid'), CEPHALOSPORIN_APPROVAL],
  well: [
    'Looks well',
    say('InfoBox', 'Most fevers are viral. Look for a focus, test the urine, and tell the family when to come back.'),
    HAND_WASHING,
  ],
});

const TG = 'A secondary copy of Therapeutic Guidelines, VTE prophylaxis';
const enoxaparin = (dose: number, minClearance: number | null) =>
  doseLineOf('enoxaparin', { dose, route: 'SC', minClearance });

const VTE: Script = {
  kind: ['Admission', ...ask('Is this a medical or a surgical admission?', { Medical: 'padua', Surgical: 'caprini' })],
  padua: [
    'Padua score of 4 or more',
    calculate('padua'),
    ...ask('Is the score 4 or more?', { Yes: 'bleeding', No: 'low' }),
  ],
  caprini: [
    'Caprini score of 3 or more',
    calculate('caprini-2005'),
    ...ask('Is the score 3 or more?', { Yes: 'bleeding', No: 'low' }),
  ],
  low: ['Lower risk', say('InfoBox', 'Keep the patient moving, and assess again when anything changes.')],
  bleeding: [
    'A reason to avoid heparin',
    ...ask(
      'Is there a reason not to give heparin?',
      { Yes: 'mechanical', No: 'kidneys' },
      'Bleeding, a high risk of it, or low platelets',
      'Already on an anticoagulant, or past heparin-induced thrombocytopenia',
      'A spinal or epidural procedure, recent or planned',
    ),
  ],
  mechanical: ['No heparin', say('InfoBox', 'Consider mechanical prophylaxis, and assess again each day.')],
  kidneys: [
    'Kidney function',
    calculate('cockcroft-gault'),
    options({ 'Clearance 30 mL/min or more': 'usual', 'Clearance under 30 mL/min': 'reduced' }),
  ],
  usual: ['Enoxaparin', treat(TG, [enoxaparin(40, 30)], 'Seek advice at the extremes of weight.')],
  reduced: ['Enoxaparin, reduced', treat(TG, [enoxaparin(20, null)], 'On dialysis, seek advice.', 11)],
};

const about = (title: string, category: string, searchTerms: string, more: Partial<PathwayDetails> = {}) => ({
  ...{ title, category, searchTerms, audience: ['adult' as const], forPatients: false, description: '' },
  sources: 'Model-written. Each dose names its source; all else is unverified. Check it against your own guidelines.',
  ...more,
});

export const STARTERS = {
  sepsis: [about('Adult sepsis', 'Emergency Medicine', 'septic shock unknown source'), () => SEPSIS],
  pneumonia: [about('Community-acquired pneumonia', 'Respiratory Medicine', 'CAP chest infection'), () => PNEUMONIA],
  urinary: [about('Urinary infection', 'Kidney and Urinary Tract', 'UTI cystitis pyelonephritis'), () => URINARY],
  cellulitis: [
    about('Cellulitis', 'Infectious Diseases', 'skin soft tissue erysipelas'),
    ({ image }) => cellulitis(image),
  ],
  allergy: [about('Penicillin allergy', 'Allergy and Immunology', 'delabelling PEN-FAST'), penicillinAllergy],
  child: [about('Febrile child', 'Paediatrics', 'fever baby infant', { audience: ['child', 'neonate'] }), febrileChild],
  vte: [about('VTE prophylaxis', 'Haematology', 'DVT clot thromboprophylaxis enoxaparin'), () => VTE],
} satisfies Record<string, [PathwayDetails, (media: StarterMedia) => Script]>;
export type StarterName = keyof typeof STARTERS;

/** A whole pathway from a script: it begins on the first page, and may end wherever there is no option. */
export const contentFrom = (details: PathwayDetails, script: Script, newId: () => string): PathwayContent => ({
  details,
  pages: pagesFrom(script, newId).map((page, index) => ({
    ...page,
    originPoint: index === 0,
    conclusion: linksOf(page).length === 0,
  })),
});

export function starterPathway(name: StarterName, media: StarterMedia, newId: () => string): PathwayContent {
  const [details, script] = STARTERS[name];
  return contentFrom(details, script(media), newId);
}
