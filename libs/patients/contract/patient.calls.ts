import { z } from 'zod';
import { CLINICIANS, id, instant, query, text } from '#kernel';
import { allergy, demographics, order, placement } from './chart.events.js';

/** What the banner shows, wherever a patient appears. */
export const patientBanner = demographics.extend({
  id: z.uuid(),
  number: z.string(),
  /** Null for someone who is not an inpatient. */
  placement: placement.nullable(),
  weightKg: z.number().nullable(),
  /** Null when not recorded, empty when none are known. */
  allergies: z.array(allergy).nullable(),
});
export type PatientBanner = z.infer<typeof patientBanner>;

export const chartOrder = order.extend({ endedAt: instant.nullable() });
export type ChartOrder = z.infer<typeof chartOrder>;

export const PATIENT_READERS = {
  anyOf: [...CLINICIANS, 'midIPUApprover', 'fullIPUApprover', 'wardListManager', 'auditor'],
} as const;

export const findPatients = query({
  method: 'POST',
  path: '/api/patients/search',
  summary: 'Find up to 10 patients by number or name',
  access: PATIENT_READERS,
  input: z.object({ text: text(100).min(2, 'Type at least 2 characters') }),
  output: z.object({ patients: z.array(patientBanner) }),
  patientsShown: ({ patients }) => patients.map((patient) => patient.id),
});

export const getPatient = query({
  path: '/api/patients/:id',
  summary: 'A patient and their active orders',
  access: PATIENT_READERS,
  input: z.object({ id }),
  output: z.object({ patient: patientBanner, activeOrders: z.array(chartOrder) }),
  patientsShown: ({ patient }) => [patient.id],
});
