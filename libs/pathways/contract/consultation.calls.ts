import { z } from 'zod';
import { ANY_CLINICIAN, PATIENT_READERS, command, id, instant, optionalText, query, recorded, text } from '#kernel';
import { patientBanner } from '#patients/contract';
import { flag } from '#stewardship/contract';
import { chartFact } from './chart-facts.js';
import { consultation, issuedCode } from './consultation.js';
import { wholeFrom } from './widget-kind.js';

export const MAX_STEPS = 600;

/** Where a user has got to. Treatments, drugs and recipients are worked out from the version, never sent. */
export const progress = z.object({
  /** Made up by the caller, and the same for the whole of one consultation. */
  key: id,
  pathwayId: id,
  number: z.int().min(1).max(1_000_000),
  /** The options chosen, from the origin on. */
  optionIds: z.array(id).max(MAX_STEPS),
  patientId: id.nullish(),
  ward: optionalText(100),
  /** For a consultation that was made offline: up to 30 days ago. */
  startedAt: instant.optional(),
});
export type Progress = z.input<typeof progress>;

export const recordConsultation = command({
  path: '/api/consultations',
  summary: 'Record how far a consultation has got',
  access: 'signedIn',
  input: progress,
  output: recorded,
});

export const getConsultation = query({
  path: '/api/consultations/:id',
  summary: 'The answers, treatments and codes of one consultation',
  access: ANY_CLINICIAN,
  input: z.object({ id }),
  output: z.object({ consultation, patient: patientBanner.nullable() }),
  patientsShown: ({ patient }) => (patient ? [patient.id] : []),
});

export const MOST_CONSULTATIONS = 10;

export const listConsultations = query({
  path: '/api/consultations',
  summary: 'The latest pathways that were followed for a patient',
  access: ANY_CLINICIAN,
  input: z.object({ patientId: id }),
  output: z.object({ patientId: id, consultations: z.array(consultation.extend({ id })) }),
  patientsShown: ({ patientId }) => [patientId],
});

/** A number that is not known makes a provisional record. */
const acting = z.object({ progress, widgetId: id, patientNumber: text(40) });

export const sendReferral = command({
  path: '/api/consultations/referrals',
  summary: 'E-mail a referral to the recipients that the live version names',
  access: ANY_CLINICIAN,
  input: acting.extend({ message: text(2000), contact: text(100) }),
  output: recorded,
});

const allergyWarning = z.object({
  drug: z.string(),
  substance: z.string(),
  tie: z.enum(['sameDrug', 'sameGroup', 'sideChain', 'unnamedSideChain', 'betaLactam']),
  evidence: z.string(),
});

/** A flag that the lists would raise if the drug were charted. */
const drugAlert = flag.pick({ concern: true, title: true, evidence: true, weight: true }).extend({ drug: z.string() });
export type DrugAlert = z.infer<typeof drugAlert>;

/** An earlier isolate of the patient's, with those of the drugs that it resists and those that would treat it. */
const resistantIsolate = z.object({
  organism: z.string(),
  found: z.string(),
  resists: z.array(z.string()),
  treatedBy: z.array(z.string()),
});
export type ResistantIsolate = z.infer<typeof resistantIsolate>;

export const checkPathwayDrugs = query({
  method: 'POST',
  path: '/api/consultations/drug-check',
  summary:
    "How a patient's allergies, medicines, conditions and results bear on these drugs, and which are dosed by kidney function",
  access: PATIENT_READERS,
  input: z.object({ patientId: id, drugs: z.array(text(100)).max(500) }),
  output: z.object({
    patientId: id,
    allergies: z.array(allergyWarning),
    alerts: z.array(drugAlert),
    renal: z.array(z.string()),
    /** What the patient's allergies and cultures answer. */
    facts: z.array(chartFact),
    isolates: z.array(resistantIsolate),
  }),
  patientsShown: ({ patientId }) => [patientId],
});

export const issuePathwayCodes = command({
  path: '/api/consultations/codes',
  summary: 'Issue the code that the reached page offers: one for each length of approval among the drugs',
  access: ANY_CLINICIAN,
  input: acting.extend({ drugs: z.array(text(100)).min(1, 'Tick at least one').max(10) }),
  output: z.object({ codes: z.array(issuedCode.extend({ expiresAt: instant.nullable() })), position: z.string() }),
});

export const askOngoingApproval = command({
  path: '/api/consultations/ongoing-approvals',
  summary: "Ask the stewardship team to extend the patient's code for a drug, or for a code if there is none",
  access: ANY_CLINICIAN,
  input: acting.extend({ drug: text(100), days: wholeFrom(1, 14), why: text(280) }),
  output: recorded.extend({ code: z.string(), expiresAt: instant.nullable() }),
});
