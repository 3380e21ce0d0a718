import { bodyMassIndex, cannotCalculate, requireAdultWeight, unlikely } from '#calculators/domain';
import { formatNumber, type Instant } from '#kernel';
import type { CourseInputs, DosedDrug, ModelName, Subject } from '#vancomycin/contract';
import type { Level } from './fit.js';
import { historyOf, hoursBetween, type History } from './history.js';
import type { Infusion } from './kinetics.js';
import { INFANT_YEARS, MODELS, isAdult, modelsFor, modelsOf, postmenstrualWeeks, totalWeightCrcl } from './models.js';

const LONGEST_COURSE_H = 90 * 24;
/** For clocks that differ a little. */
const LEEWAY_H = 0.25;
export const CREATININE_CURRENT_H = 48;
const LARGE_MG_PER_KG: Record<DosedDrug, number> = { vancomycin: 40, gentamicin: 10, tobramycin: 12, amikacin: 35 };

export function requireModelOf(drug: DosedDrug, model: ModelName | undefined): void {
  if (model && MODELS[model].drug !== drug)
    throw cannotCalculate('model', `${MODELS[model].title} is a model of ${MODELS[model].drug}. Choose another`);
}

export function checkSubject(subject: Subject, model?: ModelName, drug: DosedDrug = 'vancomycin'): void {
  requireModelOf(drug, model);
  if (isAdult(subject)) requireAdultWeight(subject.weightKg, 'patient.weightKg');
  if (subject.ageYears < INFANT_YEARS && subject.gestationWeeks === null) {
    throw cannotCalculate('patient.gestationWeeks', 'Under 3 months of age, enter the gestation at birth');
  }
  if (!isAdult(subject) && subject.weightKg > 2 * (8 + 8 * subject.ageYears)) {
    throw cannotCalculate(
      'patient.weightKg',
      'This is not possible at this age. Check the weight, its unit and the age',
    );
  }
  if (modelsFor(subject, drug).length === 0 && drug !== 'vancomycin') {
    const covered = modelsOf(drug).map((name) => MODELS[name].population);
    const message = `No ${drug} model covers this patient. They are for ${covered.join(', and ')}, not on dialysis. Seek advice, and in sepsis do not delay the first dose`;
    throw cannotCalculate(subject.haemodialysis ? 'patient.haemodialysis' : 'model', message);
  }
  if (modelsFor(subject, drug).length === 0) {
    throw cannotCalculate('patient.haemodialysis', 'No model covers a child on dialysis. Seek specialist advice');
  }
  if (model && !MODELS[model].suits(subject)) {
    throw cannotCalculate('model', `${MODELS[model].title} is for ${MODELS[model].population}. Choose another`);
  }
}

/** Refuses doses and levels that cannot be right. They are in the order given, so that a fault names its row. */
export function checkDosing(doses: readonly Infusion[], levels: readonly Level[], weightKg: number, timeField: string) {
  const firstH = Math.min(...doses.map(({ timeH }) => timeH));
  for (const [index, { timeH, mg, infusionH }] of doses.entries()) {
    const perKg = mg / weightKg;
    const said = `This is ${formatNumber(perKg, 2)} mg/kg`;
    if (perKg < 0.5) throw cannotCalculate(`doses.${index}.mg`, `${said}. Enter it in mg, not grams`);
    if (perKg > (infusionH > 12 ? 150 : 75))
      throw cannotCalculate(`doses.${index}.mg`, `${said}. Check the dose and the weight`);
    if (doses.slice(0, index).some((other) => other.timeH === timeH)) {
      throw cannotCalculate(`doses.${index}.${timeField}`, 'Another dose has this same time');
    }
    if (timeH - firstH > LONGEST_COURSE_H)
      throw cannotCalculate(`doses.${index}.${timeField}`, 'This is over 90 days after the first dose');
  }
  for (const [index, { timeH }] of levels.entries()) {
    const field = `levels.${index}.${timeField}`;
    if (timeH <= firstH)
      throw cannotCalculate(field, 'This level is from before any dose. Add the earlier doses, or correct its time');
    if (timeH - firstH > LONGEST_COURSE_H) throw cannotCalculate(field, 'This is over 90 days after the first dose');
  }
}

/** A course as hours from `now`, or a refusal that names what is wrong with it. */
export function checkedHistory(inputs: CourseInputs, now: Instant): History {
  checkSubject(inputs.patient, inputs.model === 'average' ? undefined : inputs.model, inputs.drug);
  for (const list of ['doses', 'levels', 'creatinines'] as const) {
    const future = inputs[list].findIndex(({ at }) => hoursBetween(now, at) > LEEWAY_H);
    if (future >= 0)
      throw cannotCalculate(`${list}.${future}.at`, 'This is in the future. Enter only what has happened');
  }
  const timed = <Item extends { at: Instant }>(item: Item) => ({ ...item, timeH: hoursBetween(now, item.at) });
  checkDosing(inputs.doses.map(timed), inputs.levels.map(timed), inputs.patient.weightKg, 'at');
  return historyOf(inputs, now);
}

/** KDIGO's sizes of change, as recalled: 26.5 µmol/L within 48 hours, or half as much again within 7 days. Either way. */
export function isUnstable({ creatinines }: History): boolean {
  const last = creatinines.at(-1);
  if (!last) return false;
  return creatinines.some(({ timeH, umolL }) => {
    const ratio = Math.max(umolL / last.umolL, last.umolL / umolL);
    const agoH = last.timeH - timeH;
    return (agoH <= 48 && Math.abs(last.umolL - umolL) >= 26.5) || (agoH <= 168 && ratio >= 1.5);
  });
}

export interface Warning {
  readonly code: string;
  readonly message: string;
}

export const warningsIn = (candidates: Record<string, string | false | undefined>): Warning[] =>
  Object.entries(candidates).flatMap(([code, message]) => (message ? [{ code, message }] : []));

/** The bounds for neonates are Frymoyer's. The others are our own. */
function unlikeThePopulation(subject: Subject, creatinineUmolL: number): string[] {
  const { weightKg, heightCm, ageYears } = subject;
  const crcl = totalWeightCrcl({ ...subject, creatinineUmolL });
  const traits: Record<string, boolean> = isAdult(subject)
    ? {
        'severe obesity': heightCm ? bodyMassIndex(weightKg, heightCm) >= 40 : weightKg > 130,
        'a very low weight': weightKg < 40,
        'an age over 90': ageYears > 90,
        'a clearance under 15 mL/min': crcl < 15 && !subject.haemodialysis,
        'a clearance over 150 mL/min, which low muscle mass can mimic': crcl > 150,
      }
    : {
        'a postmenstrual age under 24 weeks': postmenstrualWeeks(subject) < 24,
        'a weight outside 0.5 to 6.3 kg': ageYears < INFANT_YEARS && (weightKg < 0.5 || weightKg > 6.3),
        'kidney impairment': creatinineUmolL > (ageYears < INFANT_YEARS ? 130 : 50 + 4 * ageYears),
      };
  return Object.keys(traits).filter((trait) => traits[trait]);
}

/** What is doubtful in a course before anything is fitted to it. */
export function warningsAbout(history: History, drug: DosedDrug = 'vancomycin'): Warning[] {
  const { subject, doses, levels, creatinines } = history;
  const { umolL: creatinineUmolL = 0 } = creatinines.at(-1) ?? {};
  const traits = creatinineUmolL ? unlikeThePopulation(subject, creatinineUmolL) : [];
  const hasLevelWithin = (afterH: number) =>
    levels.some((level) =>
      doses.some(
        ({ timeH, infusionH }) => infusionH < 12 && level.timeH > timeH && level.timeH < timeH + infusionH + afterH,
      ),
    );
  return warningsIn({
    unlikelyValues: unlikely({ ...subject, creatinineUmolL }).join(' '),
    dialysis:
      subject.haemodialysis &&
      "On dialysis no regimen is advised, and sessions are not modelled. Dose by levels, under the renal unit's protocol. In sepsis, do not delay the first dose.",
    levelDuringInfusion:
      hasLevelWithin(0) && 'A level was taken during an infusion. Check both times: such a level can mislead the fit.',
    levelSoonAfterInfusion:
      !hasLevelWithin(0) &&
      hasLevelWithin(drug === 'vancomycin' ? 1 : 0.49) &&
      `A level was taken within ${drug === 'vancomycin' ? 'an hour' : 'half an hour'} of an infusion, while the drug still distributes.`,
    unstableKidneys:
      isUnstable(history) &&
      'Kidney function is changing. The forecast assumes that the last creatinine holds, so take levels daily.',
    unlikeThePopulation:
      traits.length > 0 && `The models are less reliable with ${traits.join(', and ')}. Take an early level.`,
    closeDoses:
      doses.some(({ timeH }, index) => timeH - (doses[index - 1]?.timeH ?? -Infinity) < 2) &&
      'Two doses start under 2 hours apart, and both are counted. If one dose was charted twice, remove the copy.',
    assumedTerm:
      subject.ageYears < 1 &&
      subject.gestationWeeks === null &&
      'Birth at term is assumed. If this baby was preterm, enter the gestation: it can lower the dose.',
    largeDose:
      doses.some(({ mg, infusionH }) => infusionH < 12 && mg / subject.weightKg > LARGE_MG_PER_KG[drug]) &&
      `A dose is over ${LARGE_MG_PER_KG[drug]} mg/kg. Check it, and the weight.`,
  });
}
