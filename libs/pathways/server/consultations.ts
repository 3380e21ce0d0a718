import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import type { z } from 'zod';
import { sameName } from '#health-services/domain';
import { settingsOf } from '#health-services/server';
import { Refusal, withoutRequestKey, daysBefore, invalidInput, notFound } from '#kernel';
import type { ConsultationEvent, WidgetType, progress } from '#pathways/contract';
import { consultationStream, formatRoute, publicationStream, requireRoute } from '#pathways/domain';
import { routeOf, takeRoute, widgetReached } from '#pathways/domain';
import { readPatientNumber } from '#patients/domain';
import { Charts, bannersOf } from '#patients/server';
import type { CallContext } from '#platform/http';
import type { Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { pathwayVersionOf } from './versions.js';

type Progress = z.output<typeof progress>;

const OLDEST_DAYS = 30;

async function bannerOf(reads: Reads, patientId: string) {
  const banner = (await bannersOf(reads, [patientId])).get(patientId);
  if (!banner) throw notFound('patient');
  return banner;
}

/** Where the patient is, or else the ward that the user named. */
async function placeOf(reads: Reads, { patientId, ward }: Progress) {
  const placement = patientId ? (await bannerOf(reads, patientId)).placement : null;
  if (placement) return { site: placement.site, ward: placement.ward };
  const [known, other] = (await settingsOf(reads)).sites.flatMap(({ name: site, wards }) =>
    wards.flatMap(({ name }) => (sameName(name, ward ?? '') ? [{ site, ward: name }] : [])),
  );
  // Anything else may be a slip, or even a name, and would be stored in clear.
  return { site: other ? null : (known?.site ?? null), ward: known?.ward ?? null };
}

@Injectable()
export class Consultations {
  constructor(
    private readonly streams: Streams,
    private readonly charts: Charts,
  ) {}

  async record(progress: Progress, context: CallContext) {
    const { key, pathwayId, number, optionIds, patientId = null, startedAt = context.now } = progress;
    const { details, pages } = await pathwayVersionOf(context.reads, pathwayId, number);
    const steps = requireRoute(pages, optionIds);
    if (startedAt < daysBefore(context.now, OLDEST_DAYS)) {
      throw invalidInput([{ field: 'startedAt', message: `This is over ${OLDEST_DAYS} days ago` }]);
    }
    const data = {
      pathwayId,
      number,
      title: details.title,
      startedAt: startedAt < context.now ? startedAt : context.now,
      ...(await placeOf(context.reads, progress)),
    };
    const id = uuidFrom(`consultation ${context.actor.id} ${key}`, context.healthServiceId);
    const outcome = await this.streams.upsert(
      consultationStream,
      { id, patientId },
      withoutRequestKey(context),
      (known) => {
        if (known && (known.pathwayId !== pathwayId || known.number !== number)) {
          throw new Refusal('KEY_REUSED', 'This key belongs to a consultation of another pathway. Send a new one.');
        }
        const start: ConsultationEvent[] = known ? [] : [{ type: 'ConsultationStarted', data }];
        return [...start, ...takeRoute(known, routeOf(steps))];
      },
    );
    return { ...outcome, steps };
  }

  /** What a widget that acts on a patient needs. Only the live version may act. */
  async reach<Type extends WidgetType>(
    type: Type,
    { progress, widgetId, patientNumber }: { progress: Progress; widgetId: string; patientNumber: string },
    context: CallContext,
  ) {
    const { state: publication } = await this.streams.read(publicationStream, progress.pathwayId, context);
    if (publication.live !== progress.number) {
      const advice = 'Open it again from the list. In sepsis, do not delay the first dose.';
      throw new Refusal('VERSION_WITHDRAWN', `This version of the pathway is no longer in use. ${advice}`, 409);
    }
    const { id, state, steps } = await this.record(progress, context);
    const widget = widgetReached(steps, type, widgetId);
    const { patientNumberFormat } = await settingsOf(context.reads);
    const { number, problem } = readPatientNumber(patientNumber, patientNumberFormat, 'hand');
    if (number === undefined) throw invalidInput([{ field: 'patientNumber', message: problem }]);

    // With no patient chosen, the first code settles whom the consultation is for.
    const ownId = progress.patientId ?? state.patientId;
    const chosen = ownId ? (await bannersOf(context.reads, [ownId])).get(ownId) : undefined;
    const known = [...(await this.charts.idsOf(context.healthServiceId, [number])).values()];
    const isSame =
      known[0] === ownId || (chosen && (await bannersOf(context.reads, known)).get(known[0] ?? '')?.id === chosen.id);
    if (ownId && !isSame) {
      throw invalidInput([{ field: 'patientNumber', message: 'This is not the patient whose answers these are' }]);
    }
    return {
      widget,
      consultationId: id,
      title: state.title,
      route: formatRoute(state).join(' → '),
      /** A number that is not known makes a provisional record, so this is asked for last. */
      patientId: async () => (await this.charts.findOrRegister(number, context)).id,
    };
  }
}
