import type { Drug, Knowledge, Organism } from '#formulary/domain';
import { daysBefore } from '#kernel';
import type { Culture, Interpretation, Isolate } from '#patients/contract';
import { isSystemic, type Given } from './courses.js';
import { lastDischargeIn, type Picture } from './picture.js';

// The inferences here are model-written and unverified. A laboratory's own result always comes first.

export const CULTURES_COUNT_FOR_DAYS = 14;
/** A culture taken in the emergency department or by a GP belongs to the stay that follows. */
const BEFORE_ADMISSION_DAYS = 2;

export interface Growth {
  readonly culture: Culture;
  readonly organism: Organism | null;
  readonly name: string;
  readonly isMrsa: boolean;
  readonly tested: ReadonlyMap<Drug, Interpretation>;
}

/** A result for one of a group stands for the others. */
const STAND_TOGETHER = [
  ['ampicillin', 'amoxicillin'],
  ['oxacillin', 'flucloxacillin', 'dicloxacillin', 'cloxacillin', 'nafcillin'],
  ['penicillin', 'benzylpenicillin'],
  ['imipenem', 'imipenem-cilastatin'],
];
const [, ANTI_STAPHYLOCOCCAL = []] = STAND_TOGETHER;

export const isResistant = (result: Interpretation | undefined) => result === 'R' || result === 'NS';
export const isBlood = ({ specimen }: Culture) =>
  /blood|^bc\b/i.test(specimen ?? '') && !/serol|fluid/i.test(specimen ?? '');
export const isUrine = ({ specimen }: Culture) => /urin|\b[mc]su\b/i.test(specimen ?? '');
export const isScreen = ({ specimen }: Culture) => /screen|surveillance/i.test(specimen ?? '');

export const needsLongCourse = ({ organism }: Growth) =>
  organism?.name === 'Staphylococcus aureus' || organism?.kind === 'fungus';

export function growthOf(culture: Culture, { organismText, susceptibilities }: Isolate, knowledge: Knowledge): Growth {
  const organism = knowledge.organisms.read(organismText);
  const tested = new Map<Drug, Interpretation>();
  for (const { antimicrobialText, interpretation } of susceptibilities) {
    const drug = knowledge.antimicrobialTested(antimicrobialText);
    if (drug) tested.set(drug, interpretation);
  }
  const isMrsa =
    organism?.name === 'Staphylococcus aureus' &&
    (/mrsa|meth\w+.resistant/i.test(organismText) ||
      [...tested].some(([{ name }, result]) => [...ANTI_STAPHYLOCOCCAL, 'cefoxitin'].includes(name) && result === 'R'));
  return { culture, organism, name: organism?.name ?? organismText, isMrsa, tested };
}

const split = new WeakMap<Picture, { current: Culture[]; growths: Growth[]; earlier: Growth[] }>();

/** This stay's recent cultures and what grew in them, and what grew before that. */
export function microbiologyOf(picture: Picture) {
  const known = split.get(picture);
  if (known) return known;
  const { cultures = [], patient, stays } = picture.chart;
  const { knowledge, now } = picture.moment;
  const admitted = patient.placement?.admitted;
  const bounds = [
    daysBefore(now, CULTURES_COUNT_FOR_DAYS),
    admitted ? daysBefore(admitted.at, BEFORE_ADMISSION_DAYS) : '',
  ];
  const since = [...bounds, lastDischargeIn(stays)].sort().at(-1) ?? '';
  const grown = (some: Culture[]) => some.flatMap((each) => each.isolates.map((one) => growthOf(each, one, knowledge)));
  const current = cultures.filter(({ collected }) => collected.at >= since);
  const found = {
    current,
    growths: grown(current),
    earlier: grown(cultures.filter((each) => !current.includes(each))),
  };
  split.set(picture, found);
  return found;
}

export type Activity = 'active' | 'resistant' | 'inactive' | 'unknown';

export function activityOf(therapy: Given, growth: Growth): Activity {
  const { name, properties } = therapy.drug;
  const names = STAND_TOGETHER.find((group) => group.includes(name)) ?? [name];
  const results = [...growth.tested];
  const [, result] =
    results.find(([drug]) => drug.name === name) ?? results.find(([drug]) => names.includes(drug.name)) ?? [];
  if (!isSystemic(therapy) || (properties.includes('urineOnly') && !isUrine(growth.culture))) return 'inactive';
  if (isResistant(result)) return 'resistant';
  if (growth.isMrsa && properties.includes('betaLactam') && !properties.includes('coversMrsa')) return 'resistant';
  if (result === 'S' || result === 'SDD') return 'active';
  return !result && isOutsideSpectrum(therapy.drug, growth.organism) ? 'inactive' : 'unknown';
}

function isOutsideSpectrum({ category, family, name, properties }: Drug, organism: Organism | null): boolean {
  if (category !== 'antibacterial' && category !== 'antifungal') return true;
  if (!organism || organism.kind === 'other') return false;
  if ((organism.kind === 'fungus') !== (category === 'antifungal')) return true;
  if (family === 'Nitroimidazole') return organism.kind !== 'anaerobe';
  if (organism.name === 'Pseudomonas aeruginosa') return !properties.includes('coversPseudomonas');
  const isGramPositiveOnly = /^(Glycopeptide|Oxazolidinone|Lincosamide)$/.test(family ?? '') || name === 'daptomycin';
  return organism.kind === 'gramNegative' && (isGramPositiveOnly || ANTI_STAPHYLOCOCCAL.includes(name));
}

/** `E. coli in blood on 3 Feb` */
export function sayGrowth({ name, organism, culture }: Growth, picture: Picture): string {
  const short = organism && !/^(Coagulase|Viridans)/.test(name) ? name.replace(/^(\w)\w+ /, '$1. ') : name;
  const specimen = isBlood(culture) ? 'blood' : (culture.specimen?.toLowerCase() ?? 'a culture');
  return `${short} in ${specimen} on ${picture.on(culture.collected)}`;
}
