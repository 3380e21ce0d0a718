import { z } from 'zod';
import { ANY_CLINICIAN, ASSESSORS, command, id, optionalText, query, recorded, text } from '#kernel';
import {
  appropriatenessFindings,
  appropriatenessReason,
  bleedingRisk,
  compliance,
  perIndicator,
  score,
  thromboprophylaxis,
  vteFindings,
  vteRisk,
} from './assessment.events.js';
import { entry, optional, stored } from './common.js';

export const appropriateness = appropriatenessFindings.extend(entry.shape);
export type Appropriateness = z.infer<typeof appropriateness>;

export const vteAssessment = vteFindings.extend(entry.shape);
export type VteAssessment = z.infer<typeof vteAssessment>;

export const assessAppropriateness = command({
  path: '/api/appropriateness',
  summary: 'Record how appropriate one antimicrobial prescription is',
  access: ASSESSORS,
  input: z.object({
    patientId: id,
    drug: text(300),
    route: optionalText(60),
    indication: optionalText(500),
    score,
    compliance,
    reasons: z.array(appropriatenessReason).max(17).default([]),
    isSurgicalProphylaxis: z.boolean().default(false),
    ...perIndicator(() => z.boolean().nullable().default(null)),
    note: optionalText(2000),
    auditId: optional(id),
    orderKey: optionalText(1000),
  }),
  output: recorded,
});

export const retractAppropriateness = command({
  path: '/api/appropriateness/:id/error',
  summary: 'Mark an appropriateness assessment as entered in error',
  access: ASSESSORS,
  input: z.object({ id, why: text(500) }),
  output: recorded,
});

export const listAppropriateness = query({
  path: '/api/patients/:id/appropriateness',
  summary: "A patient's appropriateness assessments, newest first",
  access: ASSESSORS,
  input: z.object({ id }),
  output: z.object({ assessments: z.array(appropriateness.extend(stored)) }),
  patientsShown: ({ assessments }) => assessments.slice(0, 1).map(({ patientId }) => patientId),
});

export const assessVte = command({
  path: '/api/vte-assessments',
  summary: "Record a patient's risk of clots and of bleeding, and the prophylaxis chosen",
  access: ANY_CLINICIAN,
  input: z.object({
    patientId: id,
    risk: vteRisk,
    bleedingRisk,
    prophylaxis: thromboprophylaxis,
    note: optionalText(2000),
  }),
  output: recorded,
});

export const retractVteAssessment = command({
  path: '/api/vte-assessments/:id/error',
  summary: 'Mark a VTE assessment as entered in error',
  access: ANY_CLINICIAN,
  input: z.object({ id, why: text(500) }),
  output: recorded,
});
