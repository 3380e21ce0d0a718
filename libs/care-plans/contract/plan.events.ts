import { z } from 'zod';
import { instant, personal, type EventOf } from '#kernel';
import { sealedCarePoint, trigger } from './care-point.js';
import { alertKind, planSettings, reading, stop, team, visitTime } from './plan.js';

const settings = planSettings.extend({ phone: personal.nullable(), email: personal.nullable() });
const pointId = z.uuid();
const ofTask = z.object({ taskId: z.string() });
const ofAlert = z.object({ alertId: z.uuid() });

export const planEvents = {
  CarePlanOpened: settings,
  CarePlanSettingsChanged: settings.extend({ revokesLinks: z.boolean() }),
  CarePlanStopped: z.object({ reason: stop }),
  CarePlanResumed: z.object({}),
  CarePointAdded: z.object({ point: sealedCarePoint }),
  CarePointChanged: z.object({ point: sealedCarePoint }),
  /** Follows the change to the point, and says when it was to have been. */
  CareAppointmentMoved: visitTime.extend({ pointId }),
  CareTemplateApplied: z.object({ copies: z.array(z.object({ pointId, copiedFrom: z.uuid() })) }),
  CarePointDeleted: z.object({ pointId }),
  CareTriggerAdded: z.object({ pointId, trigger }),
  CareTriggerRemoved: z.object({ pointId, triggerId: z.uuid() }),
  /** `slot` names which of the trigger's times this was. What the trigger did follows in the same append. */
  CareTriggerFired: z.object({ triggerId: z.string(), slot: z.string() }),
  CareTaskOpened: ofTask.extend({ pointId, dueAt: instant, dueBy: instant }),
  CareTaskDone: ofTask,
  CareTaskMissed: ofTask,
  CareTaskCancelled: ofTask,
  CareReminderOwed: ofTask,
  CareReadingNoted: reading,
  CareMessageIssued: z.object({ messageId: z.string(), byHand: z.boolean() }),
  CareMessageSettled: z.object({ messageId: z.string(), status: z.enum(['sent', 'failed']) }),
  CareAlertRaised: ofAlert.extend({ kind: alertKind, detail: personal, team }),
  CareAlertEscalated: ofAlert,
  CareAlertAcknowledged: ofAlert.extend({ note: personal.nullable() }),
  CarePlanWakeSet: z.object({ at: instant }),
};
export type PlanEvent = EventOf<typeof planEvents>;
