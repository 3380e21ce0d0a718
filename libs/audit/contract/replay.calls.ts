import { z } from 'zod';
import { carePlan } from '#care-plans/contract';
import { ipu } from '#ipu/contract';
import { AUDITORS, download, id, instant, keysOf, query, timeField } from '#kernel';
import { patientBanner, wholeChart } from '#patients/contract';
import { approvalRecord, intervention, pharmacyList, programmeClass, stayTimeline } from '#stewardship/contract';
import { REPLAYABLE, entry, ordinal, replayableKind, type RecordName } from './entry.js';

export const MOST_STEPS = 2000;

const named = z.object({ kind: replayableKind, id: id.describe("For a care plan, its patient's") });
const nameOf = ({ kind, id }: RecordName) => `${REPLAYABLE[kind]} ${id}`;

const moment = timeField('Give a time such as 2027-02-03T14:05:00Z')
  .optional()
  .describe('Left out or in the future, now');

/** A page of a pathway in words: paragraphs and tables. */
const printedPage = z.object({
  heading: z.string(),
  parts: z.array(z.union([z.string(), z.array(z.array(z.string())).readonly()])),
});
export type PrintedPage = z.infer<typeof printedPage>;

/** The pages that someone went through in one published version, with the answer given on each. */
const followed = z.object({
  consultationId: z.uuid(),
  pathwayId: z.uuid(),
  title: z.string(),
  number: z.int(),
  publishedAt: instant,
  pages: z.array(printedPage.extend({ answer: z.string().nullable() })),
});
export type Followed = z.infer<typeof followed>;

const edition = z.object({ title: z.string(), details: z.array(z.string()), pages: z.array(printedPage) });

const state = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('intervention'), intervention }),
  z.object({ kind: z.literal('ipu'), ipu }),
  z.object({ kind: z.literal('approval'), approval: approvalRecord, earnedBy: followed.nullable() }),
  z.object({ kind: z.literal('carePlan'), plan: carePlan }),
  z.object({ kind: z.literal('pathway'), draft: edition, live: edition.extend({ number: z.int() }).nullable() }),
  z.object({ kind: z.literal('consultation'), followed }),
  z.object({ kind: z.literal('patient'), chart: wholeChart }),
]);
export type PastState = z.infer<typeof state>;

export const listSteps = query({
  path: '/api/audit/records/:kind/:id',
  summary: `A record's latest ${MOST_STEPS} events, oldest first. A patient's take in every record about them.`,
  access: AUDITORS,
  input: named,
  output: z.object({ steps: z.array(entry), hasEarlier: z.boolean() }),
  patientsShown: ({ steps }) => steps.flatMap(({ patientId }) => patientId ?? []),
  notedAs: (record) => `The history of ${nameOf(record)}`,
});

export const replayRecord = query({
  path: '/api/audit/records/:kind/:id/state',
  summary: 'A record and its patient, as they were known at an instant or just after an event',
  access: AUDITORS,
  input: named
    .extend({ at: moment, ordinal: ordinal.optional() })
    .refine(({ at, ordinal }) => !at || !ordinal, 'Give a time or an ordinal, not both'),
  output: z.object({
    at: instant,
    /** Of the last event that was known. */
    ordinal: z.int(),
    /** Null before the record began. */
    state: state.nullable(),
    patient: patientBanner.nullable(),
  }),
  patientsShown: ({ patient }) => (patient ? [patient.id] : []),
  notedAs: ({ at, ordinal, ...record }) =>
    `A replay of ${nameOf(record)} at ${ordinal ? `event ${ordinal}` : (at ?? 'the present')}`,
});

export const exportCase = query({
  path: '/api/audit/records/:kind/:id/export',
  summary: 'Every event of a record, with its present state, as a file',
  access: AUDITORS,
  input: named.extend({ format: z.enum(['pdf', 'json'], { error: 'Choose pdf or json' }) }),
  output: download,
  notedAs: (record) => `The case of ${nameOf(record)}`,
});

export const LISTS = {
  ams: 'Antimicrobial list',
  'ams-other': 'Other antimicrobials',
  anticoag: 'Antithrombotic list',
  'anticoag-other': 'Other antithrombotics',
  opioid: 'Opioid list',
  'opioid-other': 'Other opioids',
  pharmacy: 'Pharmacy ward list',
};

const listName = z.enum(keysOf(LISTS), { error: 'There is no such list' });

export const replayList = query({
  path: '/api/audit/lists/:name',
  summary: 'A stewardship list as it stood at an instant, by the formulary, matches and rules of that time',
  access: AUDITORS,
  input: z.object({ name: listName, at: moment }),
  output: pharmacyList.call.output.extend({ at: instant, ordinal: z.int(), historyBeginsAt: instant }),
  patientsShown: (list) => pharmacyList.call.patientsShown?.(list) ?? [],
  notedAs: ({ name, at }) => `A replay of the list "${name}" at ${at ?? 'the present'}`,
});

export const replayStay = query({
  path: '/api/audit/patients/:id/picture',
  summary: "The picture of a patient's stay, as it was known at an instant or just after an event",
  access: AUDITORS,
  input: z
    .object({ id, drugClass: programmeClass, at: moment, ordinal: ordinal.optional() })
    .refine(({ at, ordinal }) => !at || !ordinal, 'Give a time or an ordinal, not both'),
  output: stayTimeline,
  patientsShown: ({ patientId }) => [patientId],
  notedAs: ({ at, ordinal }) => `A replay of a stay at ${ordinal ? `event ${ordinal}` : (at ?? 'the present')}`,
});

export const findPatientLists = query({
  path: '/api/audit/patients/:id/lists',
  summary: 'The stewardship lists that a patient was on at an instant, and the one that an event bears on most',
  access: AUDITORS,
  input: z.object({ id, at: moment, event: ordinal.optional() }),
  output: z.object({ patientId: z.uuid(), lists: z.array(listName), best: listName }),
  patientsShown: ({ patientId }) => [patientId],
  notedAs: ({ at }) => `The lists that a patient was on at ${at ?? 'the present'}`,
});

export const getAuditedIpuFile = query({
  path: '/api/audit/ipus/:id/attachments/:fileId',
  summary: 'A file that is attached to any IPU',
  access: AUDITORS,
  input: z.object({ id, fileId: id }),
  output: download,
  notedAs: ({ id }) => `A file attached to IPU ${id}`,
});
