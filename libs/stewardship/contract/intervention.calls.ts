import { z } from 'zod';
import { drugClass } from '#formulary/contract';
import { command, id, instant, liveList, optionalText, person, query, recorded } from '#kernel';
import { patientBanner } from '#patients/contract';
import { outcome, reason, recommendation } from './intervention.events.js';
import { PROGRAMMES, perProgramme } from './programmes.js';

const STEWARDS = { anyOf: Object.values(PROGRAMMES).map(({ team }) => team) };

export const intervention = recommendation.extend({
  patientId: z.uuid(),
  recordedBy: person,
  recordedAt: instant,
  result: z.object({ outcome, note: z.string().nullable(), by: person, at: instant }).nullable(),
});
export type Intervention = z.infer<typeof intervention>;

export const interventionRecord = intervention.extend({ id: z.uuid(), version: z.int() });
export type InterventionRecord = z.infer<typeof interventionRecord>;

export const recordIntervention = command({
  path: '/api/interventions',
  summary: "Record a recommendation about a patient's treatment. It needs the flag of that drug class's team.",
  access: STEWARDS,
  input: z.object({ patientId: id, drugClass, drug: optionalText(300), reason, note: optionalText(2000) }),
  output: recorded,
});

export const recordOutcome = command({
  path: '/api/interventions/:id/outcome',
  summary: 'Record, or correct, what came of an intervention',
  access: STEWARDS,
  input: z.object({ id, outcome, note: optionalText(2000) }),
  output: recorded,
});

export const listPatientInterventions = query({
  path: '/api/patients/:id/interventions',
  summary: "A patient's interventions, in the drug classes of the caller's teams",
  access: STEWARDS,
  input: z.object({ id }),
  output: z.object({ interventions: z.array(interventionRecord) }),
  patientsShown: ({ interventions }) => interventions.slice(0, 1).map(({ patientId }) => patientId),
});

const interventionRow = interventionRecord.extend({ patient: patientBanner });
export type InterventionRow = z.infer<typeof interventionRow>;

/** Those that await an outcome, and the last week's. A patient whose drug was ceased leaves the ward lists, not this. */
export const interventionLists = perProgramme(({ slug, team }) =>
  liveList({
    name: `${slug}-interventions`,
    access: { anyOf: [team] },
    row: interventionRow,
    patientShown: ({ patientId }) => patientId,
  }),
);
