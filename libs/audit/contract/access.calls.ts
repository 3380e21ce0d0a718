import { z } from 'zod';
import { AUDITORS, command, id, instant, keysOf, person, query, text, type AccessKind } from '#kernel';
import { patientBanner } from '#patients/contract';
import { describeSearch, ordinal, period } from './entry.js';

export const ACCESS_KINDS: Record<AccessKind, string> = {
  view: 'Viewed',
  export: 'Exported',
  audit: 'Audited',
  failedSignIn: 'Failed to sign in',
};
export const accessKind = z.enum(keysOf(ACCESS_KINDS));

const line = z.object({
  id: z.int(),
  at: instant,
  user: person,
  kind: accessKind,
  description: z.string(),
  patientCount: z.int(),
  /** The first few. A search by patient finds the line for any of them. */
  patients: z.array(patientBanner),
});
export type AccessLine = z.infer<typeof line>;

export const searchAccess = query({
  path: '/api/audit/access',
  summary: 'Who looked at what, newest first',
  access: AUDITORS,
  input: period.extend({
    patientId: id.optional().describe('With the records that are merged with this one'),
    userId: id.optional(),
    kind: accessKind.optional(),
    before: ordinal.optional().describe('The id at which the previous page ended'),
  }),
  output: z.object({ lines: z.array(line), hasMore: z.boolean(), patient: patientBanner.nullable() }),
  patientsShown: ({ lines, patient }) =>
    [patient, ...lines.flatMap((each) => each.patients)].flatMap((each) => each?.id ?? []),
  notedAs: (filters) => describeSearch('The access record', filters),
});

export const noteExport = command({
  path: '/api/audit/exports',
  summary: 'Record that the browser saved or printed what it was showing',
  access: 'signedIn',
  input: z.object({ name: text(300), format: z.enum(['csv', 'png', 'paper']), patientIds: z.array(id).max(20_000) }),
  output: z.object({}),
});

export const noteOpening = command({
  path: '/api/audit/openings',
  summary: "Record that the browser opened a row's panel, which needs no call of its own",
  access: 'signedIn',
  input: z.object({ list: text(100), panel: text(100), rowId: text(100), patientId: id }),
  output: z.object({}),
});
