import { z } from 'zod';
import { instant, personal, type EventOf } from '#kernel';

/** Where a fact came from. Of two reports of one thing, the later source `time` wins, whichever arrived first. */
export const source = z.object({
  kind: z.enum(['upload', 'hl7', 'fhir', 'manual']),
  time: instant,
  importId: z.uuid().nullable(),
});
export type Source = z.infer<typeof source>;

/** When a source gives only a day, `at` is the start of that day. */
export const clinicalTime = z.object({ at: instant, hasTime: z.boolean() });
export type ClinicalTime = z.infer<typeof clinicalTime>;

export const sex = z.enum(['female', 'male', 'other']);
export type Sex = z.infer<typeof sex>;

/** Null means that the source did not say. */
export const demographics = z.object({
  familyName: personal.nullable(),
  givenName: personal.nullable(),
  birthDate: personal.nullable(),
  sex: sex.nullable(),
});
export type Demographics = z.infer<typeof demographics>;

/** A ward is a site and a name. */
export const placement = z.object({
  site: z.string().nullable(),
  ward: z.string(),
  bed: z.string().nullable(),
  team: z.string().nullable(),
  admitted: clinicalTime.nullable(),
});
export type Placement = z.infer<typeof placement>;

export const allergy = z.object({
  substance: personal,
  reaction: personal.nullable(),
  severity: z.enum(['mild', 'moderate', 'severe']).nullable(),
});
export type Allergy = z.infer<typeof allergy>;

/** As the source wrote it. The drug is matched on each read. */
export const order = z.object({
  /** The same for every report of one order. */
  orderKey: z.string(),
  drugText: z.string(),
  dose: z.string().nullable(),
  unit: z.string().nullable(),
  route: z.string().nullable(),
  frequency: z.string().nullable(),
  start: clinicalTime.nullable(),
  stop: clinicalTime.nullable(),
  indication: personal.nullable(),
  prescriber: z.string().nullable(),
});
export type Order = z.infer<typeof order>;

export const bodyMeasure = z.enum(['weightKg', 'heightCm']);
export type BodyMeasure = z.infer<typeof bodyMeasure>;

export const identityEvents = {
  PatientRegistered: z.object({ number: personal }),
  DemographicsReported: z.object({ source, demographics }),
};

export const chartEvents = {
  ...identityEvents,
  PatientPlaced: z.object({ source, at: instant, placement }),
  PatientLeftWard: z.object({ source, at: instant }),
  /** The whole list. An empty one means no known allergies. */
  AllergiesReported: z.object({ source, allergies: z.array(allergy) }),
  BodyMeasured: z.object({ source, measure: bodyMeasure, value: z.number().positive(), at: instant.nullable() }),
  OrderReported: z.object({ source, order }),
  OrderEnded: z.object({ source, orderKey: z.string(), at: instant }),
};
export type ChartEvent = EventOf<typeof chartEvents>;
