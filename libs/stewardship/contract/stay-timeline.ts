import { z } from 'zod';
import { ipuDecision } from '#ipu/contract';
import { IPU_APPROVERS, id, instant, keysOf, query } from '#kernel';
import { clinicalTime, comparator, test } from '#patients/contract';
import { COVER_VERDICTS } from './cultures.js';
import { flag } from './list.calls.js';
import { STEWARDS, programmeClass } from './programmes.js';

/** A longer stay is drawn from this many days ago. */
export const TIMELINE_DAYS = 28;

const drawnCourse = z.object({
  drug: z.string(),
  /** Oldest first. `from` is null for an order with no start, and `to` for one that is running. */
  orders: z.array(z.object({ from: instant.nullable(), to: instant.nullable(), directions: z.string() })),
  given: z.array(clinicalTime),
  missed: z.array(clinicalTime.extend({ why: z.string() })),
});

const mark = clinicalTime.extend({
  kind: z.enum(['growth', 'culture', 'approval', 'intervention']).describe('A `culture` has grown nothing'),
  text: z.string(),
});

const cell = z.object({
  verdict: z.enum(keysOf(COVER_VERDICTS)),
  basis: z.enum(['tested', 'inferred', 'unknown']),
  reason: z.string(),
});

/** Organisms against drugs. Each organism has a cell for each drug. */
const coverGrid = z.object({
  drugs: z.array(z.object({ name: z.string(), isCurrent: z.boolean(), isAllergen: z.boolean() })),
  organisms: z.array(
    z.object({ name: z.string(), specimen: z.string().nullable(), collected: clinicalTime, cells: z.array(cell) }),
  ),
});
export type CoverGrid = z.infer<typeof coverGrid>;

export const stayTimeline = z.object({
  patientId: z.uuid(),
  from: instant,
  to: instant,
  /** The stay began before `from`. */
  isCut: z.boolean(),
  courses: z.array(drawnCourse),
  series: z.array(
    z.object({
      test,
      points: z.array(clinicalTime.extend({ value: z.number(), comparator: comparator.nullable() })),
    }),
  ),
  marks: z.array(mark),
  grid: coverGrid,
});
export type StayTimeline = z.infer<typeof stayTimeline>;

export const getStayTimeline = query({
  path: '/api/rounds/:drugClass/:patientId/picture',
  summary: `A patient's stay, or its last ${TIMELINE_DAYS} days: a team's drugs, doses, results, cultures and advice`,
  access: STEWARDS,
  input: z.object({ drugClass: programmeClass, patientId: id }),
  output: stayTimeline,
  patientsShown: ({ patientId }) => [patientId],
});

const requestChecks = z.object({
  /** The drug is one that the formulary knows. */
  isKnown: z.boolean(),
  flags: z.array(flag),
  /** What could not be checked, and why. */
  unchecked: z.array(z.string()),
  /** The dose was read, and held against the table. */
  isDoseChecked: z.boolean(),
});
export type RequestChecks = z.infer<typeof requestChecks>;

export const getIpuChecks = query({
  path: '/api/ipus/:id/checks',
  summary: "The patient's stay, the checks of the drug that an IPU asks for, and earlier decisions on that drug",
  access: IPU_APPROVERS,
  input: z.object({ id }),
  output: requestChecks.extend({
    picture: stayTimeline,
    earlier: z.object({
      approved: z.int(),
      declined: z.int(),
      /** Those for this patient first, then the newest. */
      latest: z.array(ipuDecision.extend({ id: z.uuid(), indication: z.string(), isThisPatient: z.boolean() })),
    }),
  }),
  patientsShown: ({ picture }) => [picture.patientId],
});
