import { z } from 'zod';
import { CHART_WRITERS, UPLOADERS, anyText, command, id, instant, optionalText, recorded, text } from '#kernel';
import { severity, sex } from './chart.events.js';
import { test } from './tests.js';

export const WEIGHT_KG = [0.2, 500] as const;
export const HEIGHT_CM = [15, 260] as const;
export const MAX_CONDITION_LENGTH = 4000;

function between([min, max]: readonly [number, number], unit: string) {
  const error = `Enter a number from ${min} to ${max} ${unit}`;
  return z.number({ error }).min(min, error).max(max, error).nullish();
}

/** ISO or day first, in the health service's time zone unless it has an offset. */
const writtenTime = optionalText(40);

const demographicsInput = z.object({
  familyName: optionalText(100),
  givenName: optionalText(100),
  birthDate: writtenTime.describe('With the time of birth, for a neonate'),
  sex: z.union([sex, z.literal('')], { error: 'Use female, male or other' }).nullish(),
  gestationWeeks: between([20, 45], 'weeks'),
  gestationExtraDays: between([0, 6], 'days'),
  birthWeightKg: between([0.2, 7], 'kg'),
});
export type DemographicsInput = z.infer<typeof demographicsInput>;

const allergyInput = z.object({
  substance: text(200),
  reaction: optionalText(200),
  severity: severity.nullish(),
  isHighRisk: z.literal(true).optional(),
});

const bedsideInput = z.object({
  site: anyText(100).nullish(),
  ward: optionalText(100),
  bed: anyText(30).nullish(),
  team: anyText(100).nullish(),
  weightKg: between(WEIGHT_KG, 'kg'),
  heightCm: between(HEIGHT_CM, 'cm'),
  allergies: z.array(allergyInput).max(50).nullish().describe('The whole list. Empty means none known.'),
  ruledOut: z.boolean().optional().describe('Takes back the list in `allergies`, and leaves allergies not recorded'),
});
export type BedsideInput = z.infer<typeof bedsideInput>;

export const admitPatient = command({
  path: '/api/patients/admissions',
  summary: 'Admit a patient by hand, or move one who is already in. Allergies are added to those on record.',
  access: CHART_WRITERS,
  input: z.object({
    patientNumber: text(40),
    ...demographicsInput.shape,
    ...bedsideInput.shape,
    ward: text(100),
    admitted: writtenTime,
  }),
  output: recorded,
});

const saved = recorded.extend({ saveTime: instant });
const inpatient = bedsideInput.extend({ demographics: demographicsInput.optional() });

export const updateInpatient = command({
  path: '/updateinpatient/',
  summary: "Change an inpatient's ward, weight, height, allergies or details. What is left out stays as it is.",
  access: CHART_WRITERS,
  input: z.object({ patientID: id, updatedInpatient: inpatient }),
  output: saved,
});

export const updateInpatientDemographics = command({
  path: '/updateinpatientdemographics/',
  summary: "Correct a patient's name, birth details or sex. What is left out stays as it is.",
  access: CHART_WRITERS,
  input: z.object({
    patientID: id,
    updatedInpatient: demographicsInput.extend({ demographics: demographicsInput.optional() }),
  }),
  output: saved,
});

export const recordAllergy = command({
  path: '/api/patients/:id/allergies',
  summary: 'Add one allergy to those on record. For a substance that is there, what is left out stays as it is.',
  access: CHART_WRITERS,
  input: allergyInput.extend({ id, severity: z.union([severity, z.literal('')]).nullish() }),
  output: saved,
});

export const recordCondition = command({
  path: '/api/patients/:id/conditions',
  summary: 'Record a condition, such as pregnancy or haemodialysis; or, with remove, say that it no longer holds',
  access: CHART_WRITERS,
  input: z.object({ id, condition: text(MAX_CONDITION_LENGTH), remove: z.boolean().default(false) }),
  output: recorded,
});

export const dischargePatient = command({
  path: '/api/patients/:id/discharge',
  summary: 'Discharge a patient, which ends their orders; or, with undo, take back the last discharge',
  access: CHART_WRITERS,
  input: z.object({
    id,
    died: z.boolean().default(false),
    at: writtenTime.describe('When the patient left or died, if not now'),
    undo: z.boolean().default(false),
  }),
  output: recorded,
});

export const startOrder = command({
  path: '/api/patients/:id/orders',
  summary: 'Start a drug by hand. With `replaces`, that order ends when this one starts.',
  access: CHART_WRITERS,
  input: z.object({
    id,
    replaces: optionalText(100),
    drugText: text(300),
    dose: optionalText(60),
    unit: optionalText(30),
    route: optionalText(60),
    frequency: optionalText(100),
    start: writtenTime,
    stop: writtenTime,
    indication: optionalText(500),
    prescriber: optionalText(100),
  }),
  output: recorded,
});

export const ceaseOrder = command({
  path: '/api/patients/:id/orders/end',
  summary: 'Cease an order; or, with undo, take that back',
  access: CHART_WRITERS,
  input: z.object({ id, orderKey: text(100), undo: z.boolean().default(false) }),
  output: recorded,
});

export const recordResult = command({
  path: '/api/patients/:id/results',
  summary: 'Enter a result by hand, in its standard unit. Another for the same test and time replaces it.',
  access: CHART_WRITERS,
  input: z.object({ id, test, amount: text(20), taken: writtenTime }),
  output: recorded,
});

export const mergePatients = command({
  path: '/api/patients/:id/merge',
  summary: 'Merge this record into another of the same person',
  access: UPLOADERS,
  input: z.object({ id, intoId: id }),
  output: recorded,
});

export const undoMerge = command({
  path: '/api/patients/:id/unmerge',
  summary: 'Part this record from the one that it was merged into. Each keeps what was reported under its number.',
  access: UPLOADERS,
  input: z.object({ id }),
  output: recorded,
});
