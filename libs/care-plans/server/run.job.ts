import { z } from 'zod';
import { labTest, planEvents, type CareMessage, type CarePlan } from '#care-plans/contract';
import {
  MESSAGE_SUBJECT,
  advance,
  afterQuietHours,
  hoursAfter,
  messageText,
  noteSurveys,
  planStream,
  setWake,
  settleMessage,
} from '#care-plans/domain';
import { SYSTEM, daysBefore, keysOf, patientOf, reaction, type Envelope, type Instant } from '#kernel';
import { chartStream, readResult } from '#patients/domain';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Messenger, type Message } from '#platform/messaging';
import { Progress } from '#platform/projector';
import { survey } from '#surveys/contract';
import { answerStream } from '#surveys/domain';
import { sittingsOf } from '#surveys/server';
import { Links } from './links.js';
import { PlanEditor, type PlanDecision } from './plan-editor.js';
import { RESULT_FRESH_DAYS, chartNewsOf, planHoldersOf, planIdOf } from './plans.js';

const run = {
  name: 'run-care-plan',
  data: z.object({ patientId: z.uuid(), submitted: survey.optional(), fromChart: z.boolean().optional() }),
};

/** A job is given up after an hour of failures. The later runs pick the plan up again. */
const WAKE_AFTER_HOURS = [0, 2, 24];
/** Runs that learn what became of a message. The last is after the carrier's last try. */
const ASK_AFTER_HOURS = [2 / 3600, 1 / 60, 0.25, 2];

const runs = (event: Envelope, from: Instant = event.recordedAt, hours = [0]) =>
  hours.map((each) => ({
    data: { patientId: patientOf(event) },
    recipient: String(each),
    dueAt: hoursAfter(from, each),
  }));

/** The job's own events need no further run. */
const afterPeople = (event: Envelope) => (event.actor.id === SYSTEM.id ? [] : runs(event));

export const planRuns = reaction({
  name: 'care-plan-runs',
  job: run,
  of: planStream,
  on: {
    ...Object.fromEntries(keysOf(planEvents).map((type) => [type, afterPeople])),
    CarePlanWakeSet: (event) => runs(event, event.data.at, WAKE_AFTER_HOURS),
    CareMessageIssued: (event) => [...afterPeople(event), ...runs(event, event.recordedAt, ASK_AFTER_HOURS)],
  },
});

const fromChart = (event: Envelope) => [{ data: { patientId: patientOf(event), fromChart: true } }];

export const chartRuns = reaction({
  name: 'care-plan-chart-runs',
  job: run,
  of: chartStream,
  on: {
    DischargeReported: (event) => (event.data.value?.died ? fromChart(event) : []),
    ResultReported(event) {
      const { value } = event.data;
      const isFresh = value?.taken && value.taken.at >= daysBefore(event.recordedAt, RESULT_FRESH_DAYS);
      return isFresh && labTest.safeParse(readResult(value).test).success ? fromChart(event) : [];
    },
  },
});

export const surveyRuns = reaction({
  name: 'care-plan-survey-runs',
  job: run,
  of: answerStream,
  on: { SurveySubmitted: (event) => [{ data: { patientId: patientOf(event), submitted: event.data.survey } }] },
});

/** Every trigger runs here. A job says only which plan to look at: the plan itself says what is due. */
@JobHandler(run)
export class RunHandler implements HandlesJob<typeof run> {
  constructor(
    private readonly editor: PlanEditor,
    private readonly progress: Progress,
    private readonly messenger: Messenger,
    private readonly links: Links,
  ) {}

  async run({ patientId, submitted, fromChart }: z.output<typeof run.data>, context: JobContext): Promise<void> {
    const { now, reads } = context;
    // Most patients have no plan, and an upload of their results should not keep the queue waiting.
    if (fromChart && (await planHoldersOf(reads, patientId)).length === 0) return;
    // A death that is in the log must be in the chart before anything is sent.
    await this.progress.catchUp();
    for (const holderId of await planHoldersOf(reads, patientId)) {
      const change = (decide: PlanDecision) => this.editor.change(holderId, context, decide);
      if (submitted) {
        const sent = await sittingsOf(reads, holderId);
        await change((plan) => noteSurveys(plan, sent, now).events);
      }
      const chart = await chartNewsOf(reads, holderId, now);
      // `catchUp` does not wait for a read model that has stopped.
      if (this.progress.isStale(reads.used)) throw new Error('The chart is stale');
      const { state } = await change((plan) => advance(plan, now, chart));

      const isQuiet = afterQuietHours(now, state.settings) > now;
      for (const message of state.messages.filter(
        ({ status, byHand }) => status === 'waiting' && (byHand || !isQuiet),
      )) {
        const failure = await this.deliver(holderId, state, message, context);
        if (failure !== undefined)
          await change((plan) => settleMessage(plan, planIdOf(holderId), message.id, failure, now));
      }
      await change((plan) => setWake(plan, now));
    }
  }

  /** Safe to repeat. Gives why it failed, null once the carrier has taken it, and undefined until that is known. */
  private async deliver(
    patientId: string,
    plan: CarePlan,
    { id, at }: CareMessage,
    { healthServiceId, now }: JobContext,
  ) {
    const { phone, email } = plan.settings;
    const text = messageText(this.links.urlFor(healthServiceId, patientId, plan.linkEpoch, at));
    const choices: Message[] = [
      ...(phone ? [{ channel: 'sms', to: phone, text } as const] : []),
      ...(email ? [{ channel: 'email', to: email, subject: MESSAGE_SUBJECT, text } as const] : []),
    ];
    const message = choices.find(({ channel }) => this.messenger.canSend(channel)) ?? choices[0];
    if (!message) return 'The plan has no mobile number or e-mail address.';
    const options = { healthServiceId, key: `${planIdOf(patientId)} ${id}`, expiresAt: hoursAfter(now, 1.5) };
    const fate = await this.messenger.fateOf(await this.messenger.send(message, options));
    if (fate?.status === 'failed') return fate.failure ?? 'It was refused.';
    return fate?.status === 'waiting' ? undefined : null;
  }
}
