import { z } from 'zod';
import { instant, keysOf } from '#kernel';
import { administration, allergy, clinicalTime, culture, demographics, place, prescription } from './chart.events.js';
import { comparator, test } from './tests.js';

// The chart as it is read: corrections, cancellations, merges and withdrawn uploads have all been taken into account.

/** The ways in which a fact reaches a chart. */
export const DOORS = {
  hl7: { label: 'HL7', inWords: 'the HL7 feed' },
  fhir: { label: 'FHIR', inWords: 'the FHIR feed' },
  list: { label: 'Ward list', inWords: 'a ward list' },
  file: { label: 'File', inWords: 'a file' },
  manual: { label: 'By hand', inWords: 'an entry by hand' },
};
export type Door = keyof typeof DOORS;

const sources = z.array(z.enum(keysOf(DOORS))).describe('Each door that told of this');
const isSet = z.literal(true).optional();

/** Something that sources tell differently, and that no rule can settle. `text` says what the chart shows meanwhile. */
export const disagreement = z.object({
  key: z.string(),
  about: z.enum(['identity', 'stay', 'order', 'dose', 'result', 'culture']),
  /** Of a recognised result. */
  test: test.optional(),
  text: z.string(),
});
export type Disagreement = z.infer<typeof disagreement>;

export const placement = place.extend({ admitted: clinicalTime.nullable() });
export type Placement = z.infer<typeof placement>;

/** What the banner shows, wherever a patient appears. */
export const patientBanner = demographics.extend({
  id: z.uuid(),
  number: z.string(),
  /** Given only when the birth date is not known. */
  birthYear: z.string().optional(),
  /** Null for someone who is not an inpatient. */
  placement: placement.nullable(),
  weightKg: z.number().nullable(),
  /** Null when not recorded, empty when none are known. */
  allergies: z.array(allergy).nullable(),
  /** Such as MRSA, from any stay. Left out when there is none. */
  resistance: z.array(z.object({ name: z.string(), lastFound: clinicalTime })).optional(),
  /** As they were written, such as `pregnant` or `haemodialysis`. Left out when there is none. */
  conditions: z.array(z.string()).optional(),
  /** A fault keeps part of the chart from being read, so any of the above may be missing. */
  isIncomplete: z.literal(true).optional(),
});
export type PatientBanner = z.infer<typeof patientBanner>;

export const order = prescription.extend({ orderKey: z.string() });
export type Order = z.infer<typeof order>;

/** `endedAt` is when it was ceased, dropped from a ward list, or cut short by discharge. */
export const chartOrder = order.extend({
  endedAt: instant.nullable(),
  /** The same, while that time is still to come. */
  dueToEndAt: instant.optional(),
  /** When a ward list first showed this dose, for an order that kept its start through a change. */
  changedAt: instant.optional(),
  byHand: z.boolean(),
  sources: sources.optional(),
});
export type ChartOrder = z.infer<typeof chartOrder>;

export const stay = z.object({
  stayKey: z.string(),
  admitted: clinicalTime.nullable(),
  discharged: clinicalTime.nullable(),
  /** The discharge came from a file. */
  endedByUpload: z.boolean(),
  died: z.boolean(),
  admissionType: z.string().nullable(),
  diagnosis: z.string().nullable(),
  /** Oldest first. Each lasts until the next, or until discharge. */
  moves: z.array(place.extend({ at: instant, isPlanned: isSet })),
  /** The admission is still to come. */
  isExpected: isSet,
  /** The discharge is still to come. */
  isLeaving: isSet,
  /** Nobody reported the discharge: a ward list left the patient out, or another stay began. */
  endInferredFrom: z.enum(['ward list', 'later stay']).optional(),
  sources,
});
export type Stay = z.infer<typeof stay>;

export const result = z.object({
  /** Null for a test that is not recognised, or whose unit or value could not be read. */
  test: test.nullable(),
  name: z.string(),
  comparator: comparator.nullable(),
  /** In the unit of `TESTS` whenever `test` is set. Null for a result in words. */
  value: z.number().nullable(),
  unit: z.string(),
  /** As the source gave it, such as `<2.0 ug/mL`. */
  written: z.string(),
  /** For a result in words, where its source named one. */
  specimen: z.string().optional(),
  taken: clinicalTime,
});
export type Result = z.infer<typeof result>;

export const chartResult = result.extend({ sources });
export type ChartResult = z.infer<typeof chartResult>;

export const chartDose = administration.omit({ inError: true }).extend({ sources });
export type ChartDose = z.infer<typeof chartDose>;

export const chartCulture = culture.omit({ inError: true, addsTo: true, panelKey: true }).extend({ sources });
export type ChartCulture = z.infer<typeof chartCulture>;

export const chartAllergy = allergy.extend({ sources });
export type ChartAllergy = z.infer<typeof chartAllergy>;

/** When `isDated` is false, `at` is only when a ward list first gave this value. */
export const measurement = z.object({ value: z.number(), at: instant, isDated: z.boolean() });
export type Measurement = z.infer<typeof measurement>;
