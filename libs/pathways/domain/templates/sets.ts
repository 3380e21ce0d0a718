import { doseLineOf } from '#pathways/contract';
import { approval, ask, calculate, options, part, say, treat, type Script } from './script.js';

type Key = string | null;
type Page = Script[string];

export const SEPTIC_SHOCK = { meanArterialMmHg: 65, systolicMmHg: 90, lactateMmolL: 2 };

const LOTHIAN = 'NHS Lothian, Sepsis of unknown source';

export const allergyQuestion = (none: Key, mild: Key, severe: Key): Page => [
  'Penicillin allergy',
  say('AllergyInfo', 'Ask what happened, how soon after the dose, and how long ago.'),
  ...ask(
    'Is the patient allergic to penicillin?',
    { 'No allergy': none, 'Yes, not severe': mild, 'Yes, severe': severe },
    'Severe means anaphylaxis, swelling of the face or airway, blistering or peeling skin, or injury to an organ.',
  ),
];

export const aminoglycosideCheck = (yes: Key, no: Key): Page => [
  'Aminoglycoside precautions',
  calculate('gentamicin-precautions'),
  ...ask('Does a gentamicin precaution apply?', { Yes: yes, No: no }),
];

export const mrsaQuestion = (yes: Key, no: Key): Page => [
  'MRSA risk factors',
  ...ask(
    'Is the patient at risk of MRSA?',
    { Yes: yes, No: no },
    'MRSA has been grown from them before, or from someone whom they live with',
    'They live where MRSA is common, or in residential care',
    'They have had frequent or long stays in hospital',
  ),
];

export const sepsisQuestion = (yes: Key, no: Key): Page => [
  'Signs of sepsis',
  ...ask('Does the patient have signs of sepsis?', { Yes: yes, No: no }),
  calculate('sepsis-signs'),
];

export const shockQuestion = (yes: Key, no: Key): Page => [
  'Septic shock or ICU',
  ...ask(
    'Is the patient in septic shock, or do they need intensive care?',
    { Yes: yes, No: no },
    `Mean arterial pressure under ${SEPTIC_SHOCK.meanArterialMmHg} mmHg, or systolic pressure under ${SEPTIC_SHOCK.systolicMmHg} mmHg, despite fluid`,
    `Lactate above ${SEPTIC_SHOCK.lactateMmolL} mmol/L`,
  ),
  calculate('mean-arterial-pressure'),
];

export const ceftriaxoneCheck = (unsuitable: Key, suitable: Key): Page => [
  'Ceftriaxone suitability',
  ...ask(
    'Is there an allergy or another reason not to give ceftriaxone?',
    { 'No: it is suitable': suitable, 'Yes: not suitable': unsuitable },
    'Allergy to a cephalosporin, or a severe reaction to a penicillin',
    'A newborn who is premature or jaundiced',
    'An infusion that contains calcium is running',
  ),
];

export const METRONIDAZOLE = doseLineOf('metronidazole', { dose: 500, frequency: '8-hourly' });
const AMOXICILLIN = doseLineOf('amoxicillin', { dose: 1, unit: 'g', frequency: '8-hourly' });

export const CEPHALOSPORIN_APPROVAL = approval(['ceftriaxone IV', 'cefotaxime IV'], true);
export const GENTAMICIN_APPROVAL = approval(['gentamicin IV']);

export const TRIPLE_THERAPY: Page = [
  'Triple therapy',
  treat(
    LOTHIAN,
    [AMOXICILLIN, METRONIDAZOLE, doseLineOf('gentamicin', { frequency: 'stat' })],
    'Work out gentamicin below. Review within 48 to 72 hours.',
  ),
  calculate('gentamicin-adult'),
  GENTAMICIN_APPROVAL,
];

export const DOUBLE_THERAPY: Page = [
  'Double therapy',
  treat(
    `Ceftriaxone: NHS Highland, Pre-hospital sepsis in adults. Metronidazole: ${LOTHIAN}. The pairing is unverified.`,
    [doseLineOf('ceftriaxone', { dose: 2, unit: 'g', frequency: 'stat' }), METRONIDAZOLE],
    'Cefotaxime may take the place of ceftriaxone. Seek advice on further doses.',
    8,
  ),
  CEPHALOSPORIN_APPROVAL,
];

export const CEFTRIAXONE_BY_WEIGHT = treat(
  'NICE NG254 (dose under 16) and NG253 (the cap, at any age)',
  [doseLineOf('ceftriaxone', { dose: 80, perKgOf: 'actual', maxDose: 4000 })],
  'Not for a baby under 28 days. Under 3 months, add cover for Listeria.',
);

const byWeight = (drug: string) => doseLineOf(drug, { perKgOf: 'actual' });
const next = (title: string, advice: string): Page => [title, say('InfoBox', advice), options({ Continue: null })];

export const PAGE_SETS: { label: string; forAdults?: boolean; script: Script }[] = [
  { label: 'Question page', script: { page: ['', part('Question'), part('Option')] } },
  { label: 'Treatment page', script: { page: ['Treatment', part('Treatment')] } },
  {
    label: 'Allergy decision set',
    script: {
      question: allergyQuestion('none', 'mild', 'severe'),
      none: next('No penicillin allergy', 'Penicillins may be used.'),
      mild: ['Allergy, not severe', calculate('r1-side-chains'), options({ Continue: null })],
      severe: next('Severe allergy', 'Avoid penicillins. Seek advice before any other beta-lactam.'),
    },
  },
  { label: 'Aminoglycoside precautions', script: { page: aminoglycosideCheck(null, null) } },
  { label: 'MRSA risk factors', script: { page: mrsaQuestion(null, null) } },
  {
    label: 'Triple and double therapy endpoints',
    forAdults: true,
    script: { check: aminoglycosideCheck('double', 'triple'), double: DOUBLE_THERAPY, triple: TRIPLE_THERAPY },
  },
  { label: 'Sepsis question', forAdults: true, script: { page: sepsisQuestion(null, null) } },
  { label: 'Ceftriaxone suitability check', script: { page: ceftriaxoneCheck(null, null) } },
  { label: 'Septic shock or ICU question', forAdults: true, script: { page: shockQuestion(null, null) } },
];

/** Widgets that start filled in. A dose for which no source was found is left blank. */
export const WIDGET_TEMPLATES = [
  { label: 'Approval: ceftriaxone or cefotaxime IV', widget: CEPHALOSPORIN_APPROVAL },
  { label: 'Approval: gentamicin IV', widget: GENTAMICIN_APPROVAL },
  { label: 'Ceftriaxone by weight', forChildren: true, widget: CEFTRIAXONE_BY_WEIGHT },
  ...['Cefotaxime', 'Metronidazole', 'Amoxicillin'].map((drug) => ({
    label: `${drug} by weight`,
    forChildren: true,
    widget: treat('', [byWeight(drug.toLowerCase())]),
  })),
];
