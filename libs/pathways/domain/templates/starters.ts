import { keysOf, unique } from '#kernel';
import { doseLineOf, type PathwayContent, type PathwayDetails } from '#pathways/contract';
import { drugsOf, linksOf, splitRoute } from '../content.js';
import { INFECTIONS, type StarterMedia } from './library/index.js';
import { scriptOf } from './library/tree.js';
import { ask, calculate, options, pagesFrom, part, say, treat, type Script } from './script.js';

const referral = (referralMessage: string) =>
  part('Referral', { referralSettings: { emailFrom: '', emailTo: '', referralMessage } });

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
  title,
  category,
  searchTerms,
  audience: ['adult' as const],
  forPatients: false,
  description: '',
  sources:
    'Model-written. Each treatment names the sources of its choice and its doses; all else is unverified. Check it against your own guidelines.',
  ...more,
});

interface Starter {
  /** Raise it when the content changes, and each service that has the earlier one is offered this. */
  readonly revision: number;
  readonly make: (media: StarterMedia) => [PathwayDetails, Script];
}

function infection(name: keyof typeof INFECTIONS): Starter {
  const { title, category, audience, terms, root } = INFECTIONS[name];
  return {
    revision: 2,
    make(media) {
      const script = scriptOf(root(media));
      const drugs = Object.values(script).flatMap(([, ...widgets]) => widgets.flatMap(drugsOf));
      const searchTerms = [terms, ...unique(drugs.map((text) => splitRoute(text).drug))].join(' ');
      return [about(title, category, searchTerms, { audience }), script];
    },
  };
}

export const STARTERS = {
  ...(Object.fromEntries(keysOf(INFECTIONS).map((name) => [name, infection(name)])) as Record<
    keyof typeof INFECTIONS,
    Starter
  >),
  allergy: {
    revision: 1,
    make: (media) => [
      about('Penicillin allergy', 'Allergy and Immunology', 'delabelling PEN-FAST'),
      penicillinAllergy(media),
    ],
  },
  vte: {
    revision: 1,
    make: () => [about('VTE prophylaxis', 'Haematology', 'DVT clot thromboprophylaxis enoxaparin'), VTE],
  },
} satisfies Record<string, Starter>;
export type StarterName = keyof typeof STARTERS;

/** A whole pathway from a script: it begins on the first page, and may end wherever there is no option. */
export const contentFrom = (
  details: PathwayDetails,
  script: Script,
  newId: () => string,
  idsOn?: Parameters<typeof pagesFrom>[2],
): PathwayContent => ({
  details,
  pages: pagesFrom(script, newId, idsOn).map((page, index) => ({
    ...page,
    originPoint: index === 0,
    conclusion: linksOf(page).length === 0,
  })),
});

/** An id follows from its page's key, so that a later revision differs from this one only where it was changed. */
export function starterPathway(name: StarterName, media: StarterMedia, idOf: (key: string) => string): PathwayContent {
  const [details, script] = STARTERS[name].make(media);
  const idsOn =
    (key: string, serial = 0) =>
    () =>
      idOf(`${key} ${serial++}`);
  return contentFrom(details, script, idsOn(''), idsOn);
}
