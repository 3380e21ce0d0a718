import { z } from 'zod';
import { id, instant, person, query } from '#kernel';
import { patientBanner } from '#patients/contract';

const AUDITORS = { anyOf: ['auditor'] } as const;

/** The kinds of stream that an auditor can replay. */
export const replayableKind = z.enum(['intervention', 'ipu']);
export type ReplayableKind = z.infer<typeof replayableKind>;

export const PAGE_SIZE = 50;

const happening = z.object({ actor: person, at: instant, type: z.string(), sentence: z.string() });

export const listActivity = query({
  path: '/api/audit/activity',
  summary: 'What was done to interventions and IPUs, newest first',
  access: AUDITORS,
  input: z.object({
    kind: replayableKind.optional(),
    patientId: id.optional(),
    before: z.coerce.number().int().positive().optional().describe('The ordinal at which the previous page ended'),
  }),
  output: z.object({
    entries: z.array(
      happening.extend({ ordinal: z.int(), kind: replayableKind, id: z.uuid(), patient: patientBanner }),
    ),
    hasMore: z.boolean(),
  }),
  patientsShown: ({ entries }) => entries.map(({ patient }) => patient.id),
});

export const replayRecord = query({
  path: '/api/audit/records/:kind/:id',
  summary: "Each of a record's events, with the state that it left the record in",
  access: AUDITORS,
  input: z.object({ kind: replayableKind, id }),
  output: z.object({
    steps: z.array(
      happening.extend({
        version: z.int(),
        /** An intervention or an IPU, as its own contract describes it. */
        state: z.unknown(),
        /** As known at that step. Null if the event index has not reached it yet. */
        patient: patientBanner.nullable(),
      }),
    ),
    patientId: z.uuid(),
  }),
  patientsShown: ({ patientId }) => [patientId],
});
