import { z } from 'zod';
import { AUDITORS, id, noInput, person, query, text } from '#kernel';
import { patientBanner } from '#patients/contract';
import { checkCode } from '#stewardship/contract';
import { describeSearch, entry, ordinal, period } from './entry.js';

export const searchHistory = query({
  path: '/api/audit/activity',
  summary: 'Search every event, newest first',
  access: AUDITORS,
  input: period.extend({
    patientId: id.optional().describe('With the records that are merged with this one'),
    userId: id.optional(),
    ward: text(200).optional().describe('Records that name it, and what was recorded while the patient was there'),
    drug: text(100).optional().describe('By any name that the formulary knows, or by part of the text'),
    kind: text(60).optional().describe('A kind of record'),
    type: text(60).optional().describe('A type of event'),
    uploadId: id.optional().describe("An upload's own events"),
    before: ordinal.optional().describe('The ordinal at which the previous page ended'),
  }),
  output: z.object({
    entries: z.array(entry.extend({ patient: patientBanner.nullable() })),
    hasMore: z.boolean(),
    /** The one who was asked for. */
    patient: patientBanner.nullable(),
  }),
  patientsShown: ({ entries, patient }) =>
    [patient, ...entries.map((each) => each.patient)].flatMap((each) => each?.id ?? []),
  notedAs: (filters) => describeSearch('History', filters, ['ward', 'drug']),
});

export const getAuditChoices = query({
  path: '/api/audit/choices',
  summary: 'The people, wards and kinds of event to search by',
  access: AUDITORS,
  input: noInput,
  output: z.object({
    people: z.array(person),
    wards: z.array(z.string()),
    kinds: z.array(z.object({ kind: z.string(), label: z.string(), types: z.array(z.string()) })),
  }),
});

export const traceCode = { ...checkCode, path: '/api/audit/codes', access: AUDITORS };
