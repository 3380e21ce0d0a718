import { z } from 'zod';
import { keysOf, personal, type EventOf } from '#kernel';
import { enteredInError, whereabouts } from './common.js';

// The scale follows the National Antimicrobial Prescribing Survey. The lists are model-written and unverified.

/** 1 and 2 are appropriate, 3 and 4 are not. They are codes: never average them. */
export const APPROPRIATENESS = { 1: 'Optimal', 2: 'Adequate', 3: 'Suboptimal', 4: 'Inadequate', 5: 'Not assessable' };
export const score = z.literal([1, 2, 3, 4, 5], { error: 'Choose a score' });
export type Score = z.infer<typeof score>;

export const COMPLIANCE = {
  national: 'Follows the national guideline',
  local: 'Follows a local guideline',
  directed: 'Directed therapy',
  nonCompliant: 'Does not follow a guideline',
  noGuideline: 'No guideline applies',
  notAssessable: 'Not assessable',
};
export const compliance = z.enum(keysOf(COMPLIANCE), { error: 'Choose how it complies' });

export const APPROPRIATENESS_REASONS = {
  notNeeded: 'No antimicrobial needed',
  tooBroad: 'Spectrum too broad',
  tooNarrow: 'Spectrum too narrow',
  duplicateCover: 'Duplicate cover',
  doseTooHigh: 'Dose too high',
  doseTooLow: 'Dose too low',
  wrongFrequency: 'Wrong frequency',
  wrongRoute: 'Wrong route',
  tooLong: 'Duration too long',
  tooShort: 'Duration too short',
  allergyMismatch: 'Allergy mismatch',
  microMismatch: 'Microbiology mismatch',
  prolongedProphylaxis: 'Surgical prophylaxis beyond 24 hours',
  interaction: 'Interaction or contraindication',
  notMonitored: 'Levels or toxicity not monitored',
  noApproval: 'Restricted, and not approved',
  noIndication: 'Indication not documented',
};
export const appropriatenessReason = z.enum(keysOf(APPROPRIATENESS_REASONS));
export type AppropriatenessReason = z.infer<typeof appropriatenessReason>;

/** The questions behind the indicators of the Antimicrobial Stewardship Clinical Care Standard. 2a is `compliance`. */
export const INDICATORS = {
  approvedUnderPolicy: { indicator: '2b', question: 'If restricted, it is approved under policy' },
  reactionsRecorded: { indicator: '3a', question: 'Any adverse reaction is fully recorded' },
  indicationRecorded: { indicator: '6a', question: 'The indication is recorded' },
  planRecorded: { indicator: '6b', question: 'A duration, stop date or review date is recorded' },
  reviewedInTwoDays: { indicator: '7a', question: 'It was reviewed within 48 hours' },
  prophylaxisChoiceRight: { indicator: '8a', question: 'The prophylaxis follows the guideline' },
  prophylaxisDoseRight: { indicator: '8b', question: 'The prophylactic dose is right' },
  prophylaxisTimingRight: { indicator: '8c', question: 'It was given in time before the incision' },
  prophylaxisProlonged: { indicator: '8d', question: 'It went on for longer than the guideline allows' },
};
export type Indicator = keyof typeof INDICATORS;

export const perIndicator = <Each>(make: (name: Indicator) => Each) =>
  Object.fromEntries(keysOf(INDICATORS).map((name) => [name, make(name)])) as Record<Indicator, Each>;

export const appropriatenessFindings = whereabouts.extend({
  drug: z.string(),
  route: z.string().nullable(),
  indication: personal.nullable(),
  score,
  compliance,
  reasons: z.array(appropriatenessReason),
  isSurgicalProphylaxis: z.boolean(),
  /** Null where the question does not apply or could not be answered, which leaves it out of the denominator. */
  ...perIndicator(() => z.boolean().nullable()),
  note: personal.nullable(),
  /** The point-prevalence audit that it is part of, and the order assessed. */
  auditId: z.uuid().nullable(),
  orderKey: z.string().nullable(),
});
export type AppropriatenessFindings = z.infer<typeof appropriatenessFindings>;

export const appropriatenessEvents = {
  AppropriatenessAssessed: appropriatenessFindings,
  AppropriatenessEnteredInError: enteredInError,
};
export type AppropriatenessEvent = EventOf<typeof appropriatenessEvents>;

export const VTE_RISKS = { low: 'Low', moderate: 'Moderate', high: 'High' };
export const vteRisk = z.enum(keysOf(VTE_RISKS), { error: 'Choose a risk' });

export const BLEEDING_RISKS = { low: 'Low', high: 'High' };
export const bleedingRisk = z.enum(keysOf(BLEEDING_RISKS), { error: 'Choose a risk' });

export const THROMBOPROPHYLAXIS = {
  lmwh: { label: 'Low molecular weight heparin', drug: true, mechanical: false },
  heparin: { label: 'Unfractionated heparin', drug: true, mechanical: false },
  oralAnticoagulant: { label: 'Oral anticoagulant or fondaparinux, as prophylaxis', drug: true, mechanical: false },
  aspirin: { label: 'Aspirin', drug: true, mechanical: false },
  drugAndMechanical: { label: 'A drug and a mechanical method', drug: true, mechanical: true },
  stockings: { label: 'Compression stockings', drug: false, mechanical: true },
  pneumatic: { label: 'Intermittent pneumatic compression', drug: false, mechanical: true },
  anticoagulated: { label: 'Already on a treatment dose', drug: true, mechanical: false },
  contraindicated: { label: 'None: contraindicated or declined', drug: false, mechanical: false },
  notNeeded: { label: 'None: not needed', drug: false, mechanical: false },
};
export const thromboprophylaxis = z.enum(keysOf(THROMBOPROPHYLAXIS), { error: 'Choose the prophylaxis' });

export const vteFindings = whereabouts.extend({
  risk: vteRisk,
  bleedingRisk,
  prophylaxis: thromboprophylaxis,
  note: personal.nullable(),
});
export type VteFindings = z.infer<typeof vteFindings>;

export const vteEvents = { VteRiskAssessed: vteFindings, VteAssessmentEnteredInError: enteredInError };
export type VteEvent = EventOf<typeof vteEvents>;
