import { z } from 'zod';
import { isUrgent, planStream } from '#care-plans/domain';
import { onCallAt } from '#health-services/domain';
import { settingsOf } from '#health-services/server';
import { CLINICIANS, patientOf, reaction, type Envelope } from '#kernel';
import { Notifier } from '#notifications/server';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Plans } from './plans.js';

const tell = { name: 'tell-of-care-alert', data: z.object({ patientId: z.uuid(), alertId: z.uuid() }) };

const errand = (event: Envelope & { data: { alertId: string } }) => [
  { data: { patientId: patientOf(event), alertId: event.data.alertId } },
];

export const alertNews = reaction({
  name: 'care-alert-news',
  job: tell,
  of: planStream,
  on: { CareAlertRaised: errand, CareAlertEscalated: errand },
});

/** An alert goes to the plan's team, then to the doctors too, then to every clinician. */
@JobHandler(tell)
export class TellHandler implements HandlesJob<typeof tell> {
  constructor(
    private readonly plans: Plans,
    private readonly notifier: Notifier,
  ) {}

  async run({ patientId, alertId }: z.output<typeof tell.data>, context: JobContext): Promise<void> {
    const { plan, patient } = await this.plans.withPatient(patientId, context);
    const alert = plan.alerts.find(({ id }) => id === alertId);
    if (!alert || alert.acknowledged) return;

    const what = isUrgent(alert) ? 'An urgent care alert' : 'A care alert';
    const title = alert.escalations > 0 ? `${what} has not been acknowledged.` : `${what} needs attention.`;
    const link = `/CareAlerts?row=${alertId}`;
    const anyOf = [[alert.team], [alert.team, 'medicalTeam' as const]][alert.escalations] ?? CLINICIANS;
    await this.notifier.notify({ anyOf }, { topic: 'careAlerts', title, link }, context);

    if (alert.escalations === 0 || !isUrgent(alert)) return;
    const onCall = onCallAt(await settingsOf(context.reads), patient.placement?.site, context.now);
    if (onCall) await this.notifier.text(onCall.phone, { title, link }, context);
  }
}
