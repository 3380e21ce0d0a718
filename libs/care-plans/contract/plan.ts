import { z } from 'zod';
import { day, instant, keysOf, person } from '#kernel';
import { comparator, patientBanner } from '#patients/contract';
import { carePoint, localTime, measure } from './care-point.js';

export const TEAMS = {
  nursingTeam: 'Nursing',
  medicalTeam: 'Medical',
  pharmacyTeam: 'Pharmacy',
  amsTeam: 'Antimicrobial stewardship',
  thromboticTeam: 'Anticoagulation',
  opioidTeam: 'Opioid stewardship',
};
export const team = z.enum(keysOf(TEAMS), { error: 'Choose a team' });

export const planSettings = z.object({
  /** Messages go to the phone if there is one, and otherwise to the e-mail address. */
  phone: z.string().nullable(),
  email: z.string().nullable(),
  timeZone: z.string(),
  quietFrom: localTime,
  quietUntil: localTime,
  team,
  /** The number that the patient is told to ring. */
  teamPhone: z.string().nullable(),
});
export type PlanSettings = z.infer<typeof planSettings>;

export const STOPS = { optedOut: 'Opted out', died: 'Died', ended: 'Ended by the team' };
export const stop = z.enum(keysOf(STOPS));
export type Stop = z.infer<typeof stop>;

/** One time that a point fell due. */
const task = z.object({
  id: z.string(),
  pointId: z.uuid(),
  dueAt: instant,
  dueBy: instant,
  status: z.enum(['due', 'done', 'missed', 'cancelled']),
  doneAt: instant.nullable(),
});
export type Task = z.infer<typeof task>;

export const reading = z.object({
  measure,
  value: z.union([z.number(), z.boolean()]),
  comparator: comparator.nullable(),
  at: instant,
});
export type Reading = z.infer<typeof reading>;

const message = z.object({
  id: z.string(),
  at: instant,
  /** Someone asked for it just now, or it would come too late, so it does not wait for quiet hours to end. */
  byHand: z.boolean(),
  status: z.enum(['waiting', 'sent', 'failed', 'cancelled']),
});
export type CareMessage = z.infer<typeof message>;

export const ALERT_KINDS = {
  result: 'Worrying result',
  missed: 'Missed',
  scheduled: 'Planned check',
  undelivered: 'Message not delivered',
  optedOut: 'Patient opted out',
};
export const alertKind = z.enum(keysOf(ALERT_KINDS));

const alert = z.object({
  id: z.uuid(),
  kind: alertKind,
  detail: z.string(),
  team,
  raisedAt: instant,
  escalations: z.int(),
  escalatedAt: instant.nullable(),
  acknowledged: z.object({ by: person, at: instant, note: z.string().nullable() }).nullable(),
});
export type Alert = z.infer<typeof alert>;

export const visitTime = z.object({ day, time: z.string() });

export const carePlan = z.object({
  settings: planSettings,
  stopped: stop.nullable(),
  /** A link works only while this is what it was when the link was made. */
  linkEpoch: z.int(),
  points: z.array(carePoint),
  /** For each trigger: since when it has run, and the last of its times that it fired for. */
  clocks: z.record(z.string(), z.object({ since: instant, lastSlot: z.string().nullable() })),
  tasks: z.array(task),
  readings: z.array(reading),
  /** The tasks that the patient has yet to be told of. */
  untold: z.array(z.string()),
  messages: z.array(message),
  alerts: z.array(alert),
  /** The titles of deleted points, for the timeline. */
  formerTitles: z.record(z.string(), z.string()),
  /** For each appointment that has been moved, when it was to have been. */
  movedFrom: z.record(z.string(), visitTime),
  /** For each point that a template made, the template's point. */
  copiedFrom: z.record(z.string(), z.uuid()),
  wakesAt: instant.nullable(),
});
export type CarePlan = z.infer<typeof carePlan>;

export const alertRow = alert.extend({ patientId: z.uuid(), patient: patientBanner });
export type AlertRow = z.infer<typeof alertRow>;

export const planSummary = z.object({
  patientId: z.uuid(),
  stopped: stop.nullable(),
  team,
  points: z.int(),
  done: z.int(),
  missed: z.int(),
  openAlerts: z.int(),
});
export type PlanSummary = z.infer<typeof planSummary>;

export const planRow = planSummary.extend({ id: z.uuid(), version: z.int(), patient: patientBanner });
export type PlanRow = z.infer<typeof planRow>;
