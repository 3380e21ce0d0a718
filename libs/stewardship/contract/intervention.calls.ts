import { z } from 'zod';
import { ANY_CLINICIAN, command, id, instant, liveList, optionalText, person, query, recorded, text } from '#kernel';
import { patientBanner } from '#patients/contract';
import { entry, optional, signature, stored } from './common.js';
import { conclusion, outcome, reason, recommendation } from './intervention.events.js';
import { STEWARDS, perProgramme, programmeClass } from './programmes.js';

export const intervention = recommendation.extend({
  ...entry.shape,
  result: conclusion.extend(signature.shape).nullable(),
  /** When the prescriber acted, or else when an outcome was first recorded. A correction does not move it. */
  reviewedAt: instant.nullable(),
});
export type Intervention = z.infer<typeof intervention>;

export const interventionRecord = intervention.extend(stored);
export type InterventionRecord = z.infer<typeof interventionRecord>;

/** What the chart suggests came of an intervention that has no outcome yet. */
const proposal = z.object({ outcome, because: z.string(), actedAt: instant });
export type Proposal = z.infer<typeof proposal>;

export const followedIntervention = interventionRecord.extend({ proposal: proposal.nullable() });
export type FollowedIntervention = z.infer<typeof followedIntervention>;

export const recordIntervention = command({
  path: '/api/interventions',
  summary: "Record a recommendation about a patient's treatment. It needs the flag of that drug class's team.",
  access: STEWARDS,
  input: z.object({
    patientId: id,
    drugClass: programmeClass,
    drug: optionalText(300),
    reason,
    note: optionalText(2000),
    rule: optionalText(60),
    evidence: optionalText(2000),
    flagKey: text(100).optional(),
    hintID: optional(
      z.union([
        z.int(),
        z
          .string()
          .regex(/^\d{1,6}$/)
          .transform(Number),
      ]),
    ),
    prescriberId: optional(id),
  }),
  output: recorded,
});

export const recordOutcome = command({
  path: '/api/interventions/:id/outcome',
  summary: 'Record, or correct, what came of an intervention: for its team, or the prescriber who was told of it',
  access: ANY_CLINICIAN,
  input: z.object({ id, outcome, note: optionalText(2000), actedAt: optional(instant) }),
  output: recorded,
});

export const retractIntervention = command({
  path: '/api/interventions/:id/error',
  summary: 'Mark an intervention as entered in error',
  access: STEWARDS,
  input: z.object({ id, why: text(500) }),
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

export const listPrescribers = query({
  path: '/api/prescribers',
  summary: 'Those who can be sent a notice of an intervention',
  access: STEWARDS,
  input: z.object({}),
  output: z.object({ prescribers: z.array(person) }),
});

const interventionRow = followedIntervention.extend({ patient: patientBanner });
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

/** The same, of those that the user was sent a notice of, with any withdrawn in the last week. */
export const myAdvice = liveList({
  name: 'my-advice',
  access: { anyOf: ['medicalTeam'] },
  perUser: true,
  row: interventionRow,
  patientShown: ({ patientId }) => patientId,
});
