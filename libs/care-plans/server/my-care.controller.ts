import { Controller } from '@nestjs/common';
import { doMyTask, getMyAppointment, getMyCare, leaveMyCare, openMyCare, setMyMessages } from '#care-plans/contract';
import { adviceOn, chooseMessages, doPoint, localInstant, noteSurveys, patientView, pointIn } from '#care-plans/domain';
import { Limits, Sessions } from '#identity/server';
import { Refusal, notFound } from '#kernel';
import { Buses, Call, Incoming, type CallContext, type CallTo } from '#platform/http';
import { sittingsOf } from '#surveys/server';
import { Links } from './links.js';
import { ChangePlan } from './plan.commands.js';
import { Plans } from './plans.js';

/** The patient is always the session's: no input can name another. */
@Controller()
export class MyCareController {
  constructor(
    private readonly bus: Buses,
    private readonly plans: Plans,
    private readonly links: Links,
    private readonly limits: Limits,
    private readonly sessions: Sessions,
  ) {}

  @Call(openMyCare)
  async open(@Incoming() { input, visitor }: CallTo<typeof openMyCare>) {
    return { token: await this.limits.countingFailures(visitor, () => this.links.open(input)) };
  }

  @Call(getMyCare)
  async get(@Incoming() { context }: CallTo<typeof getMyCare>) {
    const { plan, patient } = await this.plans.withPatient(context.actor.id, context);
    const sent = await sittingsOf(context.reads, context.actor.id);
    return patientView(noteSurveys(plan, sent, context.now).plan, patient.givenName, context.now);
  }

  @Call(doMyTask)
  async do(@Incoming() { input: { pointId, value }, context }: CallTo<typeof doMyTask>) {
    const outcome = await this.change(context, (plan) => {
      if (pointIn(plan, pointId).type === 'survey')
        throw new Refusal('SURVEY_NOT_SENT', 'Open the survey and send your answers.', 409);
      return doPoint(plan, pointId, value, context.now);
    });
    const point = pointIn(outcome.state, pointId);
    return { ...outcome, advice: point.type === 'test' && value !== null ? adviceOn(point, value) : null };
  }

  @Call(getMyAppointment)
  async calendar(@Incoming() { input, context }: CallTo<typeof getMyAppointment>) {
    const { plan, version } = await this.plans.of(context.actor.id, context);
    const point = pointIn(plan, input.pointId);
    if (point.type !== 'appointment') throw notFound('appointment');
    const { createEvent } = await import('ics');
    // Calendars are shared and synced, so the entry says where and when, and not why.
    const { value, error } = createEvent({
      ...{ uid: point.id, productId: 'Wardlight', title: 'Appointment', location: point.place },
      start: Date.parse(localInstant(point.day, point.time, plan.settings.timeZone)),
      startInputType: 'utc',
      // A calendar replaces its copy only with a later one.
      sequence: version,
      duration: { minutes: point.minutes },
    });
    if (!value) throw new Error('The calendar file could not be written.', { cause: error });
    return { name: 'appointment.ics', type: 'text/calendar', content: Buffer.from(value) };
  }

  @Call(setMyMessages)
  setMessages(@Incoming() { input: { wanted }, context }: CallTo<typeof setMyMessages>) {
    return this.change(context, (plan, editing) => chooseMessages(plan, wanted, editing));
  }

  @Call(leaveMyCare)
  async leave(@Incoming() { context }: CallTo<typeof leaveMyCare>) {
    await this.sessions.end({ id: context.sessionId });
    return {};
  }

  private change(context: CallContext, decide: ChangePlan['decide']) {
    return this.bus.commands.execute(new ChangePlan(context.actor.id, context, decide));
  }
}
