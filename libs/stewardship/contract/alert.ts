import { z } from 'zod';
import { command, id, instant, noInput, query, recorded, text, type EventOf } from '#kernel';
import { patientBanner } from '#patients/contract';
import { signature } from './common.js';
import { concern } from './list.calls.js';
import { STEWARDS, programmeClass } from './programmes.js';

/** An alert that nobody has looked at is escalated this many minutes after it was raised. */
export const ESCALATES_AFTER_MINUTES = [30, 90];
export const ALERTS_SHOWN_FOR_DAYS = 30;

const marks = z.array(z.string());

const raised = z.object({
  alertId: z.uuid(),
  /** What the flag is known by on each list that shows it. */
  marks,
  drugClasses: z.array(programmeClass),
  title: z.string(),
  concern,
  drug: z.string().nullable(),
  /** When the data that raised it reached Wardlight. */
  arrivedAt: instant,
  importId: z.uuid().nullable(),
});

export const alertEvents = {
  AlertsBegun: z.object({}),
  UrgentFlagRaised: raised,
  UrgentFlagEscalated: z.object({ alertId: z.uuid() }),
  /** It went before anyone looked. */
  UrgentFlagLapsed: z.object({ alertId: z.uuid() }),
  UrgentFlagsSeen: signature.extend({ marks, alertIds: z.array(z.uuid()) }),
  /** If one of these comes back, it is new. */
  UrgentFlagsGone: z.object({ marks }),
};
export type AlertEvent = EventOf<typeof alertEvents>;

const alert = raised.extend({
  raisedAt: instant,
  escalations: z.int(),
  seen: signature.nullable(),
  lapsedAt: instant.nullable(),
});
export type Alert = z.infer<typeof alert>;

export const seeFlags = command({
  path: '/api/rounds/:drugClass/:patientId/sighting',
  summary: "Say that you have looked at a patient's urgent flags, which stops their alerts from escalating",
  access: STEWARDS,
  input: z.object({ drugClass: programmeClass, patientId: id, keys: z.array(text(100)).min(1).max(200) }),
  output: recorded,
});

export const listAlerts = query({
  path: '/api/urgent-alerts',
  summary: `Your teams' urgent alerts of the last ${ALERTS_SHOWN_FOR_DAYS} days, with how long each waited for a look`,
  access: STEWARDS,
  input: noInput,
  output: z.object({
    total: z.int(),
    waiting: z.int(),
    /** From the data's arrival, over the alerts that were looked at. */
    medianMinutes: z.number().nullable(),
    /** The first 200: those that wait, then the newest. */
    alerts: z.array(alert.extend({ patient: patientBanner, minutesToLook: z.number().nullable() })),
  }),
  patientsShown: ({ alerts }) => alerts.map(({ patient }) => patient.id),
});
