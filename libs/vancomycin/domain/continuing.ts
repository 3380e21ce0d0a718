import { roundTo, type Instant } from '#kernel';
import type { Course, CourseInputs } from '#vancomycin/contract';
import { hoursBetween } from './history.js';
import type { Regimen } from './kinetics.js';

/** A saved course's inputs, with its patient older by the whole days that have passed. */
export function inputsAt({ inputs, savedAt }: Pick<Course, 'inputs' | 'savedAt'>, now: Instant): CourseInputs {
  const days = Math.max(0, Math.floor(hoursBetween(savedAt, now) / 24));
  const { patient, drug = 'vancomycin' } = inputs;
  // From 2 years an age is in whole years, and a course is too short to change it.
  const ageYears =
    patient.ageYears < 2 && days > 0 ? roundTo(patient.ageYears + days / 365.25, 0.001) : patient.ageYears;
  return { ...inputs, drug, patient: { ...patient, ageYears } };
}

/** The regimen that someone chose over the model's. A course saved without `chosen` says so only in its note. */
export function chosenIn({ chosen, plan, note }: Pick<Course, 'chosen' | 'plan' | 'note'>): Regimen | null {
  if (chosen !== undefined) return chosen;
  return plan && note?.includes("prescriber's choice")
    ? { mg: plan.mg, intervalH: plan.intervalH, infusionH: plan.infusionH }
    : null;
}
