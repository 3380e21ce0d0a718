import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { getMyAppointment, getMyCare } from '#care-plans/contract';
import { localInstant, noteSurveys, patientView, pointIn } from '#care-plans/domain';
import { notFound } from '#kernel';
import { queryFor } from '#platform/http';
import { sittingsOf } from '#surveys/server';
import { Plans } from './plans.js';

export class GetMyCare extends queryFor(getMyCare) {}

@QueryHandler(GetMyCare)
export class GetMyCareHandler implements IQueryHandler<GetMyCare> {
  constructor(private readonly plans: Plans) {}

  async execute({ context }: GetMyCare) {
    const { plan, patient } = await this.plans.withPatient(context.actor.id, context);
    const sent = await sittingsOf(context.reads, context.actor.id);
    return patientView(noteSurveys(plan, sent, context.now).plan, patient.givenName, context.now);
  }
}

export class GetMyAppointment extends queryFor(getMyAppointment) {}

@QueryHandler(GetMyAppointment)
export class GetMyAppointmentHandler implements IQueryHandler<GetMyAppointment> {
  constructor(private readonly plans: Plans) {}

  async execute({ input, context }: GetMyAppointment) {
    const { plan, version } = await this.plans.of(context.actor.id, context);
    const point = pointIn(plan, input.pointId);
    if (point.type !== 'appointment') throw notFound('appointment');
    const { createEvent } = await import('ics');
    // Calendars are shared and synced, so the entry says where and when, and not why.
    const { value, error } = createEvent({
      uid: point.id,
      productId: 'Wardlight',
      title: 'Appointment',
      location: point.place,
      start: Date.parse(localInstant(point.day, point.time, plan.settings.timeZone)),
      startInputType: 'utc',
      // A calendar replaces its copy only with a later one.
      sequence: version,
      duration: { minutes: point.minutes },
    });
    if (!value) throw new Error('The calendar file could not be written.', { cause: error });
    return { name: 'appointment.ics', type: 'text/calendar', content: Buffer.from(value) };
  }
}
