import { z } from 'zod';
import {
  AMS_TEAM,
  ASSESSORS,
  command,
  day,
  dayField,
  id,
  instant,
  optionalText,
  person,
  query,
  recorded,
  text,
  type EventOf,
} from '#kernel';
import { patientBanner } from '#patients/contract';

/** A census is one event, and EventStoreDB takes at most 1 MB in an append. */
export const MOST_PRESCRIPTIONS = 2000;

const nullableText = z.string().nullable();
const censusItem = z.object({
  patientId: z.uuid(),
  orderKey: z.string(),
  drug: z.string(),
  route: nullableText,
  ward: nullableText,
});
export type CensusItem = z.infer<typeof censusItem>;

const census = z.object({
  title: z.string(),
  day,
  at: instant,
  site: nullableText,
  inpatients: z.int(),
  items: z.array(censusItem),
});
export type Census = z.infer<typeof census>;

export const prevalenceAuditEvents = {
  CensusTaken: census,
  CensusShared: z.object({ assessors: z.array(person) }),
};
export type PrevalenceAuditEvent = EventOf<typeof prevalenceAuditEvents>;
export type PrevalenceAudit = Census & { readonly assessors: z.infer<typeof person>[] };

const assessorIds = z.array(id).min(1, 'Choose an assessor').max(50, 'Choose at most 50');

export const takeCensus = command({
  path: '/api/prevalence-audits',
  summary: "Start a point-prevalence audit of one day's antimicrobial prescriptions",
  access: AMS_TEAM,
  input: z.object({
    title: text(100),
    day: dayField('Choose a date'),
    site: optionalText(200),
    assessorIds,
  }),
  output: recorded,
});

export const shareCensus = command({
  path: '/api/prevalence-audits/:id/assessors',
  summary: "Share an audit's patients among these assessors",
  access: AMS_TEAM,
  input: z.object({ id, assessorIds }),
  output: recorded,
});

const auditSummary = census.omit({ items: true }).extend({
  id: z.uuid(),
  version: z.int(),
  assessors: z.array(person),
  /** Its name in the reports' `audit` filter. */
  label: z.string(),
  patients: z.int(),
  prescriptions: z.int(),
  assessed: z.int(),
});

export const listPrevalenceAudits = query({
  path: '/api/prevalence-audits',
  summary: 'Each point-prevalence audit with its progress, and who can assess',
  access: ASSESSORS,
  input: z.object({}),
  output: z.object({ audits: z.array(auditSummary), assessors: z.array(person) }),
});

const auditItem = censusItem.extend({
  patient: patientBanner,
  directions: z.string(),
  indication: nullableText,
  hasStop: z.boolean(),
  assessor: person.nullable(),
  assessment: z.object({ score: z.string(), by: person }).nullable(),
});
export type AuditItem = z.infer<typeof auditItem>;

export const getPrevalenceAudit = query({
  path: '/api/prevalence-audits/:id',
  summary: "An audit's prescriptions, with who is to assess each",
  access: ASSESSORS,
  input: z.object({ id }),
  output: auditSummary.extend({ items: z.array(auditItem) }),
  patientsShown: ({ items }) => items.map(({ patient }) => patient.id),
});
