import { capitalised, unique } from '#kernel';
import { newOption, type ChartFact, type DoseLine, type Widget } from '#pathways/contract';
import { richTextOf } from '#kernel/rich-text';
import { approval, listed, part, say, type Script } from '../script.js';
import type { Dose } from './doses.js';

/** A page, with the pages that its answers lead to. One that is used twice is still one page. */
export interface Branch {
  readonly title: string;
  readonly widgets: readonly Widget[];
  readonly answers?: readonly Answer[];
  /** These stand under the answers. */
  readonly after?: readonly Widget[];
}
type Answer = readonly [text: string, to: Branch, when?: ChartFact];

/** Each page's key is the answers that first reach it, so it stays the same when another page is added. */
export function scriptOf(root: Branch): Script {
  const keys = new Map([[root, 'start']]);
  for (const [{ answers = [] }, key] of keys)
    for (const [text, to] of answers) if (!keys.has(to)) keys.set(to, `${key} / ${text}`);
  return Object.fromEntries(
    [...keys].map(([{ title, widgets, answers, after = [] }, key]) => {
      const options = answers?.map(([text, to, when]) => ({
        ...newOption('', text, keys.get(to)),
        ...(when && { when }),
      }));
      return [key, [title, ...widgets, ...(options ? [part('Option', { options })] : []), ...after]];
    }),
  );
}

export const question = (title: string, text: string, answers: Answer[], ...hints: string[]): Branch => ({
  title,
  answers,
  widgets: [part('Question', { text: richTextOf(text), secondaryText: listed('', hints) })],
});

/** The same page, with something to read first. */
export const after = (lead: Widget | Widget[], branch: Branch): Branch => ({
  ...branch,
  widgets: [lead, branch.widgets].flat(),
});

export const SPECIALIST = 'infectious diseases or microbiology';

export const ring = (whom: string, why: string): Branch => ({
  title: `Ring ${whom}`,
  widgets: [say('Alert', `${why} Ring ${whom} now. In sepsis, do not delay the first dose.`)],
});

export const noAntibiotic = (advice: string): Branch => ({ title: 'No antibiotic', widgets: [say('InfoBox', advice)] });

/** What the regimens of one infection have in common. */
export interface Course {
  /** Where the choice of drugs and their duration come from. */
  readonly source: string;
  /** A number of days, or words. */
  readonly duration: number | string;
  readonly review: string;
  readonly note?: string;
}

const UNVERIFIED = 'model-written and unverified';

/** The course, for a choice of drugs that its source does not make. */
export const ownChoice = (course: Course): Course => ({
  ...course,
  source: course.source.includes(UNVERIFIED) ? course.source : `drugs ${UNVERIFIED}; duration from ${course.source}`,
});

export const unsourced = (duration: Course['duration'], review: string, note?: string): Course => ({
  source: UNVERIFIED,
  duration,
  review,
  note,
});

/** An end: drugs that are given together, with a code for any that the starter formulary restricts. */
export function give({ source, duration, review, note }: Course, ...doses: Dose[]): Branch {
  const lines = doses.map(({ line }): DoseLine => ({
    ...line,
    durationDays: typeof duration === 'number' && line.frequency !== 'stat' ? duration : null,
  }));
  const notes = [
    typeof duration === 'string' && `Duration: ${duration}.`,
    `Review: ${review}.`,
    note,
    ...unique(doses.map((dose) => dose.note)),
    `If a drug cannot be given, ring ${SPECIALIST}.`,
  ].filter((each) => typeof each === 'string');
  const sources = `${source}, for the choice. ${unique(doses.flatMap((dose) => dose.sources)).join('; ')}, for the doses.`;
  const restricted = doses.flatMap(({ line, isRestricted }) => (isRestricted ? `${line.drug} ${line.route}` : []));
  const treatmentSettings = { doseOption: restricted.length > 0 ? 11 : 8, lines, source: sources };
  return {
    title: capitalised(new Intl.ListFormat('en-AU').format(lines.map(({ drug }) => drug))),
    widgets: [
      part('Treatment', { secondaryText: listed('', notes), treatmentSettings }),
      ...(restricted.length > 0 ? [approval(restricted)] : []),
    ],
  };
}

/** Left out, the severe branch is the mild one. */
export const byAllergy = (none: Branch, mild: Branch, severe = mild): Branch =>
  after(
    say('AllergyInfo', 'Ask what happened, how soon after the dose, and how long ago.'),
    question(
      'Allergy',
      'Is the patient allergic to a penicillin or another beta-lactam?',
      [
        ['No allergy', none, 'noBetaLactamAllergy'],
        ['Penicillin, not severe', mild, 'mildPenicillinAllergy'],
        ['Severe, or to a cephalosporin or carbapenem', severe, 'severeBetaLactamAllergy'],
      ],
      'Severe means anaphylaxis, swelling of the face or airway, blistering or peeling skin, or injury to an organ.',
    ),
  );

export const byMrsa = (no: Branch, yes: Branch) =>
  question('MRSA', 'Has MRSA been grown from this patient, or do you suspect it?', [
    ['No', no, 'noMrsa'],
    ['Yes', yes, 'mrsa'],
  ]);

export const byEsbl = (no: Branch, yes: Branch) =>
  question(
    'ESBL',
    'Has an ESBL producer been grown from this patient?',
    [
      ['No', no, 'noEsbl'],
      ['Yes', yes, 'esbl'],
    ],
    `If any isolate resisted a carbapenem, ring ${SPECIALIST}.`,
  );

export const byPregnancy = (no: Branch, yes: Branch) =>
  question('Pregnancy', 'Is the patient pregnant?', [
    ['No', no, 'notPregnant'],
    ['Yes', yes, 'pregnant'],
  ]);

/** For a drug that does not suit pregnancy, where there is time to ask for another. */
export const unlessPregnant = (branch: Branch) =>
  byPregnancy(branch, ring(SPECIALIST, 'The usual alternative does not suit pregnancy.'));

export const byClearance = (mlMin: 30 | 45, from: Branch, under: Branch) =>
  question('Kidneys', 'What is the creatinine clearance?', [
    [`${mlMin} mL/min or more`, from, `clearanceFrom${mlMin}`],
    [`Under ${mlMin} mL/min`, under, `clearanceUnder${mlMin}`],
  ]);
