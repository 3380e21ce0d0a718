import { z } from 'zod';
import { instant, person, personal, type EventOf } from '#kernel';
import { assessedRegimen, exposure } from './advice.js';
import { dosedDrug, labTest, modelChoice } from './inputs.js';

export type Feature =
  | ('ageDays' | 'height' | 'weight' | 'wcc' | 'crp' | 'albumin' | 'creatinine' | 'egfr' | 'mic')
  | ('creatinineTrend' | 'wccTrend' | 'crpTrend' | 'dose' | 'interval' | 'auc' | 'trough');

/** Whether a course can be shown as a similar patient, or why not. */
export const SIMILAR_STATES = {
  viable: 'Usable as a similar patient',
  child: 'A child',
  dialysis: 'On dialysis',
  noEarlyLevel: 'No level within 72 hours',
  unequalDoses: 'Unequal doses in the first 43 hours',
  irregularIntervals: 'Irregular intervals in the first 43 hours',
  otherDrug: 'Not vancomycin',
};

const doseRegimen = exposure.extend({ dose: z.number(), interval: z.number() });

export const similarRecord = z.object({
  state: z.enum(['viable', 'child', 'dialysis', 'noEarlyLevel', 'unequalDoses', 'irregularIntervals', 'otherDrug']),
  /** Each feature from 0 to 1, or null where it is not known. */
  embedding: z.array(z.number().nullable()),
  patient: z.object({ ageYears: z.int(), weightKg: z.number(), creatinine: z.number().nullable() }),
  given: doseRegimen.nullable(),
  loadingDose: z.number().nullable(),
  /** Those that would have put that patient in target. */
  optimalDoseRegimens: z.array(doseRegimen),
});
export type SimilarRecord = z.infer<typeof similarRecord>;

const forecast = z.object({
  model: modelChoice,
  adult: z.boolean(),
  predictedMgL: z.number(),
  measuredMgL: z.number(),
});
export type Forecast = z.infer<typeof forecast>;

// Without the limits of the call's input, which may change while stored events cannot.
const storedInputs = z.object({
  /** Vancomycin, where it is absent. */
  drug: dosedDrug.optional(),
  patient: z.object({
    ageYears: z.number(),
    sex: z.enum(['female', 'male']),
    weightKg: z.number(),
    heightCm: z.number().nullable(),
    gestationWeeks: z.number().nullable(),
    haemodialysis: z.boolean(),
    haematologicalMalignancy: z.boolean(),
    enzymaticCreatinine: z.boolean(),
    onDopamine: z.boolean().optional(),
    pfRatioMmHg: z.number().nullish(),
  }),
  model: modelChoice,
  mic: z.number(),
  doses: z.array(z.object({ at: instant, mg: z.number(), infusionH: z.number() })),
  levels: z.array(z.object({ at: instant, mgL: z.number() })),
  creatinines: z.array(z.object({ at: instant, umolL: z.number() })),
  labs: z.array(z.object({ at: instant, test: labTest, value: z.number() })),
});

/** All that was known at a review, and what was made of it then. */
const review = z.object({
  inputs: storedInputs,
  modelVersion: z.int(),
  plan: assessedRegimen.nullable(),
  /** The plan, if someone picked it from the grid. */
  chosen: assessedRegimen.pick({ mg: true, intervalH: true, infusionH: true }).nullable().optional(),
  note: personal.nullable(),
  similar: similarRecord,
  forecasts: z.array(forecast),
});

export const course = review.extend({
  patientId: z.uuid().nullable(),
  savedBy: person,
  savedAt: instant,
  closed: z.object({ by: person, at: instant }).nullable(),
});
export type Course = z.infer<typeof course>;

export const courseEvents = {
  VancomycinCourseStarted: review,
  VancomycinCourseReviewed: review,
  VancomycinCourseClosed: z.object({}),
};
export type CourseEvent = EventOf<typeof courseEvents>;

export const modelChoiceEvents = {
  VancomycinModelChoiceBegun: z.object({}),
  VancomycinModelChosen: z.object({ model: modelChoice }),
};
