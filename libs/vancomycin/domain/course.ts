import { dequal } from 'dequal';
import { Refusal, invalidInput, stream, type Instant } from '#kernel';
import { courseEvents, modelChoiceEvents } from '#vancomycin/contract';
import type { Course, CourseEvent, CourseInputs, ModelChoice } from '#vancomycin/contract';
import { forecastsOf } from './accuracy.js';
import { advise } from './advice.js';
import { checkedHistory } from './checks.js';
import { inputsAt } from './continuing.js';
import type { Regimen } from './kinetics.js';
import { MODEL_VERSION } from './models.js';
import { noteOn } from './note.js';
import { similarRecordOf } from './similar.js';

/** A course at the bedside belongs to a patient. An uploaded one belongs to nobody, and is closed from the start. */
export const courseStream = stream({
  kind: 'vancomycin-course',
  noun: 'vancomycin course',
  events: courseEvents,
  beginsWith: 'VancomycinCourseStarted',
  begin: ({ data, patientId, actor: by, recordedAt: at }): Course => ({
    ...data,
    patientId,
    savedBy: by,
    savedAt: at,
    closed: patientId ? null : { by, at },
  }),
  evolve: (course, { type, data, actor: by, recordedAt: at }): Course =>
    type === 'VancomycinCourseClosed'
      ? { ...course, closed: { by, at } }
      : { ...course, ...data, savedBy: by, savedAt: at },
  describe({ type, data }) {
    if (type === 'VancomycinCourseClosed') return 'closed the course';
    const drug = data.inputs.drug ?? 'vancomycin';
    return type === 'VancomycinCourseStarted'
      ? `started a ${drug} course`.replace('a a', 'an a')
      : `reviewed the ${drug} course`;
  },
});

function learnedFrom(inputs: CourseInputs, now: Instant) {
  const {
    drug,
    patient: { ageYears, weightKg },
  } = inputs;
  if (drug !== 'vancomycin') {
    const patient = { ageYears: Math.floor(ageYears), weightKg, creatinine: null };
    const similar = {
      state: 'otherDrug' as const,
      embedding: [],
      patient,
      given: null,
      loadingDose: null,
      optimalDoseRegimens: [],
    };
    return { inputs, modelVersion: MODEL_VERSION, forecasts: [], similar };
  }
  const forecasts = forecastsOf(checkedHistory(inputs, now));
  return { inputs, modelVersion: MODEL_VERSION, forecasts, similar: similarRecordOf(inputs, now) };
}

/** The advice is worked out again here, so that what is saved never rests on a browser's word. */
export function review(
  course: Course | undefined,
  { inputs: sent, regimen }: { inputs: CourseInputs; regimen: Regimen | null },
  { now, timeZone, recent }: { now: Instant; timeZone: string; recent: string | null },
): CourseEvent[] {
  if (course?.closed)
    throw new Refusal('COURSE_CLOSED', `${course.closed.by.name} closed this course. Start a new one.`, 409);
  const saved = course && inputsAt(course, now);
  if (saved && saved.drug !== sent.drug)
    throw invalidInput([{ field: 'inputs.drug', message: `This is a course of ${saved.drug}` }]);
  // An age that is sent back as it was saved has not kept up with the baby.
  const ageYears =
    saved && sent.patient.ageYears === course.inputs.patient.ageYears ? saved.patient.ageYears : sent.patient.ageYears;
  const inputs = { ...sent, patient: { ...sent.patient, ageYears } };
  const advice = advise(inputs, now, regimen, recent);
  const data = {
    ...learnedFrom(inputs, now),
    plan: advice.planned,
    chosen: regimen,
    note: noteOn(inputs, advice, now, timeZone),
  };
  return [{ type: course ? 'VancomycinCourseReviewed' : 'VancomycinCourseStarted', data }];
}

export const close = ({ closed }: Course): CourseEvent[] =>
  closed ? [] : [{ type: 'VancomycinCourseClosed', data: {} }];

export function loadPast(course: Course | undefined, inputs: CourseInputs, now: Instant): CourseEvent[] {
  if (course?.modelVersion === MODEL_VERSION && dequal({ drug: inputs.drug, ...course.inputs }, inputs)) return [];
  const data = { ...learnedFrom(inputs, now), plan: null, note: null };
  return [{ type: course ? 'VancomycinCourseReviewed' : 'VancomycinCourseStarted', data }];
}

/** The model that a health service's pages start with for an adult. It has one such stream. */
export const modelChoiceStream = stream({
  kind: 'vancomycin-model',
  noun: 'choice of model',
  events: modelChoiceEvents,
  beginsWith: 'VancomycinModelChoiceBegun',
  begin: (): { model: ModelChoice } => ({ model: 'average' }),
  evolve: (_, { data }) => data,
  describe: ({ type, data }) =>
    type === 'VancomycinModelChosen' ? `chose the vancomycin model ${data.model}` : 'began choosing a vancomycin model',
});
