import type { Knowledge } from '#formulary/domain';
import { plural, addToDay, keysOf, unique, type Instant } from '#kernel';
import type { DoseLine, PathwayContent, PatientGroup } from '#pathways/contract';
import type { PatientBanner } from '#patients/contract';
import { PROGRAMMES, type Flag } from '#stewardship/contract';
import {
  ClinicalState,
  STARTER_SETTINGS,
  applyRules,
  distinctFlags,
  draftOrder,
  tunedRules,
} from '#stewardship/domain';
import { clearanceOf, forKidneys, workDose } from './doses.js';

/** Someone to try a dose on. */
export interface Example {
  readonly ageDays: number;
  readonly sex: 'female' | 'male';
  readonly weightKg: number;
  readonly heightCm: number;
  readonly creatinineUmolL: number;
  readonly allergies?: PatientBanner['allergies'];
}

export const EXAMPLES: Record<PatientGroup, Example> = {
  adult: { ageDays: 16_500, sex: 'male', weightKg: 70, heightCm: 176, creatinineUmolL: 80 },
  child: { ageDays: 2200, sex: 'male', weightKg: 20, heightCm: 115, creatinineUmolL: 38 },
  neonate: { ageDays: 3, sex: 'male', weightKg: 3.5, heightCm: 50, creatinineUmolL: 50 },
};

export function knownOf(example: Example) {
  const known = { ...example, ageYears: Math.floor(example.ageDays / 365.25) };
  return { ...known, clearance: clearanceOf(known) };
}

/** The example adult, with the creatinine that gives this clearance. */
export function adultAt(clearanceMlMin: number): Example {
  const { adult } = EXAMPLES;
  return { ...adult, creatinineUmolL: (adult.creatinineUmolL * (knownOf(adult).clearance ?? 0)) / clearanceMlMin };
}

interface Occasion {
  readonly knowledge: Knowledge;
  readonly now: Instant;
}

/** The flags that the lists would raise, by their starter settings, if what these lines advise were charted. */
export function flagsIfFollowed(
  lines: readonly DoseLine[],
  indication: string,
  example: Example,
  { knowledge, now }: Occasion,
): Flag[] {
  const known = knownOf(example);
  const orders = lines.flatMap((line, index) => {
    const [dose, unit] = workDose(line, known).amount?.replaceAll(',', '').split(' ') ?? [];
    const { frequency } = forKidneys(line, known);
    return dose && unit
      ? { ...draftOrder(line.drug, line.route, now), orderKey: String(index), dose, unit, frequency, indication }
      : [];
  });
  const { ageDays, sex, weightKg, heightCm, creatinineUmolL, allergies = [] } = example;
  const taken = { at: now, hasTime: true };
  const patient = {
    id: '',
    number: '',
    birthDate: addToDay(now.slice(0, 10), { days: -ageDays }),
    sex,
    weightKg,
    allergies,
    placement: null,
  };
  const chart = {
    patient: patient as PatientBanner,
    orders,
    weightsKg: [{ value: weightKg, at: now, isDated: true }],
    heightsCm: [{ value: heightCm, at: now, isDated: true }],
    results: [{ test: 'creatinine' as const, value: creatinineUmolL, comparator: null, taken }],
  };
  const clinical = new ClinicalState(chart, { knowledge, now, timeZone: 'UTC' });
  const rules = keysOf(PROGRAMMES)
    .flatMap((drugClass) => tunedRules(drugClass, STARTER_SETTINGS))
    .filter(({ rule }) => ['dose', 'allergy', 'contraindication'].includes(rule.concern));
  return distinctFlags(applyRules(rules, clinical).flags);
}

const inWords = (example: Example) =>
  `${example.weightKg} kg and ${example.ageDays < 29 ? plural(example.ageDays, 'day') : `${knownOf(example).ageYears} years`}`;

/** What the dose table says against a line: for an example of each group of patients, and for an adult just inside each band. */
export function doseTableDoubts(
  line: DoseLine,
  { title, audience }: Pick<PathwayContent['details'], 'title' | 'audience'>,
  occasion: Occasion,
): string[] {
  const banded = audience.includes('adult')
    ? (line.forKidneys ?? []).map(({ underMlMin }) => adultAt(underMlMin - 0.5))
    : [];
  return unique(
    [...audience.map((group) => EXAMPLES[group]), ...banded].flatMap((example) =>
      flagsIfFollowed([line], title, example, occasion)
        .filter(({ concern }) => concern === 'dose')
        .map(({ evidence }) => `For a patient of ${inWords(example)}, the dose table flags this. ${evidence}`),
    ),
  );
}
