import { Injectable } from '@nestjs/common';
import { ServiceDirectory, settingsOf } from '#health-services/server';
import { Refusal, dayOf, fold, notFound, type Instant } from '#kernel';
import { ChartReads, Charts, bannersOf, identitiesOf } from '#patients/server';
import type { CallContext } from '#platform/http';
import { Progress, ReadModels, anyOf } from '#platform/projector';
import { Streams, requireVersion } from '#platform/streams';
import { eventIndex } from '#projections/audit';
import type { Disposal, DisposalEvent } from '#upkeep/contract';
import { NOTHING_DECIDED, disposalStream, retentionStream, type Standing } from '#upkeep/domain';

interface Asked<Input> {
  input: Input & { healthServiceId?: string };
  context: CallContext;
}

type Named = { id: string } | { patientNumber: string };

export async function retentionOf(streams: Streams, { healthServiceId }: CallContext) {
  const history = await streams.history(retentionStream, healthServiceId, { healthServiceId });
  return { retention: fold(retentionStream, history) ?? null, retentionVersion: history.length };
}

/** Holds and erasures. A super administrator may decide them for another health service. */
@Injectable()
export class Disposals {
  constructor(
    private readonly streams: Streams,
    private readonly charts: Charts,
    private readonly progress: Progress,
    private readonly directory: ServiceDirectory,
    private readonly readModels: ReadModels,
  ) {}

  async contextOf({ input: { healthServiceId }, context }: Asked<object>): Promise<CallContext> {
    if (!healthServiceId || healthServiceId === context.healthServiceId) return context;
    if (!context.actor.privileges.includes('superAdmin') || !(await this.directory.find(healthServiceId)))
      throw notFound('health service');
    return { ...context, healthServiceId, reads: this.readModels.of(healthServiceId) };
  }

  async decide(asked: Asked<Named>, decide: (state: Disposal, standing: Standing) => DisposalEvent[]) {
    const [patient, context] = [asked.input, await this.contextOf(asked)];
    // Erasure cannot be undone, so it is never decided on old data.
    await this.progress.catchUp(10_000).catch(() => undefined);
    if (this.progress.isStale())
      throw new Refusal('STALE', 'The read models are behind. Try again when they have caught up.', 503);

    const [named] =
      'id' in patient
        ? [patient.id]
        : (await this.charts.idsOf(context.healthServiceId, [patient.patientNumber])).values();
    if (!named) throw new Refusal('NOT_FOUND', 'No patient in this health service has that number.', 404);
    const standing = await this.standingOf(named, context);
    // A number stands for the person, whichever of their records it is. A file stays with the record that it was opened on.
    const id = 'id' in patient ? named : (standing.patientIds[0] ?? named);
    const isAnyRecordHeld = await this.isAnyHeld(
      standing.patientIds.filter((each) => each !== id),
      context,
    );

    return this.streams.upsert(disposalStream, { id, patientId: null }, context, (state, history): DisposalEvent[] => {
      requireVersion(disposalStream, history, context);
      const events = decide(state ?? NOTHING_DECIDED, { ...standing, isAnyRecordHeld });
      return state || events.length === 0 ? events : [{ type: 'DisposalFileOpened', data: {} }, ...events];
    });
  }

  private async standingOf(patientId: string, context: CallContext): Promise<Omit<Standing, 'isAnyRecordHeld'>> {
    const { reads, now } = context;
    const patient = (await bannersOf(reads, [patientId])).get(patientId);
    if (!patient) throw notFound('patient');
    const patientIds = (await ChartReads.of(reads, [patientId])).idsOf(patientId);
    const { timeZone } = await settingsOf(reads);
    const { last } = await reads
      .from(eventIndex)
      .select(({ fn }) => fn.max<Instant | null>('recordedAt').as('last'))
      .where('patientId', '=', anyOf(patientIds))
      .executeTakeFirstOrThrow();
    return {
      patient,
      patientIds,
      retention: (await retentionOf(this.streams, context)).retention,
      identities: await identitiesOf(reads, patientIds),
      lastEventOn: dayOf(last ?? now, timeZone),
      today: dayOf(now, timeZone),
    };
  }

  private async isAnyHeld(patientIds: string[], context: CallContext): Promise<boolean> {
    const histories = await Promise.all(patientIds.map((id) => this.streams.history(disposalStream, id, context)));
    return histories.some((history) => fold(disposalStream, history)?.hold);
  }
}
