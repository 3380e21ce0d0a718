import { z } from 'zod';
import { instant } from '#kernel';
import { allergy, clinicalTime, demographics, place, prescription } from './chart.events.js';
import { comparator, test } from './tests.js';

// The chart as it is read: corrections, cancellations, merges and withdrawn uploads have all been taken into account.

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
});
export type PatientBanner = z.infer<typeof patientBanner>;

export const order = prescription.extend({ orderKey: z.string() });
export type Order = z.infer<typeof order>;

/** `endedAt` is when it was ceased, dropped from a ward list, or cut short by discharge. */
export const chartOrder = order.extend({ endedAt: instant.nullable(), byHand: z.boolean() });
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
  moves: z.array(place.extend({ at: instant })),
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
  taken: clinicalTime,
});
export type Result = z.infer<typeof result>;

/** When `isDated` is false, `at` is only when a ward list first gave this value. */
export const measurement = z.object({ value: z.number(), at: instant, isDated: z.boolean() });
export type Measurement = z.infer<typeof measurement>;
