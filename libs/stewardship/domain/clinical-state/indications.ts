import { isA, readIsolates, wordsOf, type ReadIsolate } from '#formulary/domain';
import { unique } from '#kernel';
import type { Therapy } from './courses.js';
import { isProphylaxis } from './infections.js';
import { microbiologyOf } from './isolates.js';
import type { ClinicalState } from './clinical-state.js';

/** Words that leave an infection as its name says: a side, a place on the skin, a degree, or how it is being treated. */
const CHANGES_NOTHING = new Set(
  wordsOf(`a an the and of in on for to from with due secondary r l rt lt right left bilateral bilat lower upper middle lobe lobar basal base
  rll lll rul lul rml leg legs limb calf shin thigh arm forearm acute mild moderate severe uncomplicated simple likely probable possible
  presumed suspected confirmed proven empiric empirical directed treatment therapy rx tx course day days d dose iv oral po switch step down
  infection infective infected exacerbation bacterial community acquired hospital source urinary urine chest lung skin catheter associated
  improving resolving recovering settling stable afebrile dysuria symptomatic symptoms asymptomatic no nil without curb score dog cat human`),
);
const ONLY_CARRIED = /histor|previous|prior|past|h\/o|coloni[sz]|carri|screen|swab|risk|rule out|exclu|\?/i;

export const indicationsOf = (therapies: readonly Therapy[]) =>
  unique(therapies.flatMap(({ active }) => active.flatMap(({ order }) => order.indication ?? [])));

/** The organisms that an indication names, as in "MRSA pneumonia", whether or not it is sure of them. */
function mentionedIn(indication: string, { moment: { knowledge } }: ClinicalState): ReadIsolate[] {
  const organismText = indication.replace(/candida?emia|candidiasis/i, 'Candida').replace(/\bgas gangrene/i, '');
  return knowledge.organisms.mentionedIn(organismText).length > 0
    ? readIsolates([{ organismText, susceptibilities: [] }], knowledge)
    : [];
}

/** Those that it gives as the cause. */
export const causesIn = (indication: string, clinical: ClinicalState) =>
  ONLY_CARRIED.test(indication) ? [] : mentionedIn(indication, clinical);

/** Whether an indication names an organism, or a resistance, that no recent culture has shown. */
export function namesAnotherOrganism(therapy: Therapy, clinical: ClinicalState): boolean {
  const { growths } = microbiologyOf(clinical);
  // "?MRSA" is a question, which an S. aureus without the marker answers.
  const hasGrown = ({ name, markers }: ReadIsolate, isAsked: boolean) =>
    growths.some(
      (growth) => isA(growth.organism, name) && (isAsked || markers.every((each) => growth.markers.includes(each))),
    );
  return !indicationsOf([therapy]).every((text) =>
    mentionedIn(text, clinical).every((each) => hasGrown(each, /\? ?(mrsa|vre|esbl)\b/i.test(text))),
  );
}

/** A word that is not understood may name a graver infection than those that are, as "OM" does beside "cellulitis". */
export function isUnderstood(therapy: Therapy, clinical: ClinicalState): boolean {
  return indicationsOf([therapy]).every((text) => {
    const names = mentionedIn(text, clinical).flatMap(({ name, markers, organism }) =>
      wordsOf([name, ...markers, ...(organism?.aliases ?? [])].join(' ')),
    );
    return clinical.moment.knowledge.syndromes
      .wordsLeftIn(text)
      .every((word) => CHANGES_NOTHING.has(word) || /^\d/.test(word) || names.some((name) => name.startsWith(word)));
  });
}

/** Whether an order or a condition names an infection that gets no advice to step down. */
export function hasGraveInfection(clinical: ClinicalState): boolean {
  const { syndromes } = clinical.moment.knowledge;
  const treating = clinical.of('antimicrobial').filter((therapy) => !isProphylaxis(therapy, clinical));
  const conditions = (clinical.chart.patient.conditions ?? [])
    .filter((words) => !/\b(histor\w+|previous|prior|past|h\/o|resolved|treated)\b/i.test(words))
    .flatMap((words) => syndromes.read(words));
  const hasNoCulture = !microbiologyOf(clinical).growths.some(({ site }) => site === 'blood');
  return (
    [...indicationsOf(treating).flatMap((text) => syndromes.read(text)), ...conditions].some(
      ({ kind }) => kind === 'grave',
    ) ||
    (hasNoCulture && conditions.some(({ name }) => name === 'bacteraemia'))
  );
}
