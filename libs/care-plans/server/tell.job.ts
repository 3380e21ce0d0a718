import { z } from 'zod';
import { audienceOf, escalateUnheard, isUrgent, planStream } from '#care-plans/domain';
import { onCallAt } from '#health-services/domain';
import { settingsOf } from '#health-services/server';
import { patientOf, reaction, type Envelope } from '#kernel';
import { Notifier } from '#notifications/server';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { PlanEditor } from './plan-editor.js';
import { Plans } from './plans.js';

const tell = { name: 'tell-of-care-alert', data: z.object({ patientId: z.uuid(), alertId: z.uuid() }) };

const jobRequest = (event: Envelope & { data: { alertId: string } }) => [
  { data: { patientId: patientOf(event), alertId: event.data.alertId } },
];

export const alertNews = reaction({
  name: 'care-alert-news',
  job: tell,
  of: planStream,
  on: { CareAlertRaised: jobRequest, CareAlertEscalated: jobRequest },
});

@JobHandler(tell)
export class TellHandler implements HandlesJob<typeof tell> {
  constructor(
    private readonly editor: PlanEditor,
    private readonly plans: Plans,
    private readonly notifier: Notifier,
  ) {}

  async run({ patientId, alertId }: z.output<typeof tell.data>, context: JobContext): Promise<void> {
    const { plan, patient } = await this.plans.withPatient(patientId, context);
    const alert = plan.alerts.find(({ id }) => id === alertId);
    if (!alert || alert.acknowledged) return;

    const held = await this.plans.privilegesHeld(context);
    const anyOf = audienceOf(alert);
    if (!anyOf.some((privilege) => held.has(privilege))) {
      const { state } = await this.editor.change(patientId, context, (now) => escalateUnheard(now, alert));
      // The escalation has a job of its own. After the last, only whoever is on call is left.
      if (state.alerts.find(({ id }) => id === alertId)?.escalations !== alert.escalations) return;
    }

    const what = isUrgent(alert) ? 'An urgent care alert' : 'A care alert';
    const title = !held.has(alert.team)
      ? `${what} needs attention, and its team has nobody in it.`
      : `${what} ${alert.escalations > 0 ? 'has not been acknowledged' : 'needs attention'}.`;
    const link = `/CareAlerts?row=${alertId}`;
    await this.notifier.notify({ anyOf }, { topic: 'careAlerts', title, link }, context);

    if (alert.escalations === 0 || !isUrgent(alert)) return;
    const onCall = onCallAt(await settingsOf(context.reads), patient.placement?.site, context.now);
    if (onCall) await this.notifier.text(onCall.phone, { title, link }, context);
  }
}
