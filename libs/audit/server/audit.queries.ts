import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { PAGE_SIZE, replayableKind, type ReplayableKind, type listActivity, type replayRecord } from '#audit/contract';
import { ipuStream } from '#ipu/domain';
import { fold, notFound, patientOf, type Happened, type Stream } from '#kernel';
import { bannersOf, withBanners } from '#patients/server';
import { QueryFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { eventIndex } from '#projections/audit';
import { interventionStream } from '#stewardship/domain';

const REPLAYABLE: Record<ReplayableKind, Stream> = { intervention: interventionStream, ipu: ipuStream };

const happening = (stream: Stream, event: Happened) => ({
  actor: event.actor,
  at: event.recordedAt,
  type: event.type,
  sentence: `${event.actor.name} ${stream.describe(event)}.`,
});

export class ListActivity extends QueryFor<typeof listActivity> {}
export class ReplayRecord extends QueryFor<typeof replayRecord> {}

@QueryHandler(ListActivity)
export class ListActivityHandler implements IQueryHandler<ListActivity> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { kind, patientId, before }, context }: ListActivity) {
    let query = context.reads
      .from(eventIndex)
      .select(['ordinal', 'streamKind', 'streamId', 'version'])
      .where('streamKind', 'in', kind ? [kind] : replayableKind.options)
      .orderBy('ordinal', 'desc')
      .limit(PAGE_SIZE + 1);
    if (patientId) query = query.where('patientId', '=', patientId);
    if (before) query = query.where('ordinal', '<', before);
    const found = await query.execute();

    // The index only finds events. What they say is read from the log itself.
    const entries = await Promise.all(
      found.slice(0, PAGE_SIZE).map(async ({ ordinal, streamKind, streamId: id, version }) => {
        const kind = replayableKind.parse(streamKind);
        const event = (await this.streams.history(REPLAYABLE[kind], id, context))[version - 1];
        if (!event) throw new Error(`Event ${ordinal} is in the index but not in the log.`);
        return { ...happening(REPLAYABLE[kind], event), ordinal, kind, id, patientId: patientOf(event) };
      }),
    );
    return { entries: await withBanners(context.reads, entries), hasMore: found.length > PAGE_SIZE };
  }
}

@QueryHandler(ReplayRecord)
export class ReplayRecordHandler implements IQueryHandler<ReplayRecord> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { kind, id }, context }: ReplayRecord) {
    const stream = REPLAYABLE[kind];
    const history = await this.streams.history(stream, id, context);
    if (!history[0]) throw notFound(stream.noun);
    const patientId = patientOf(history[0]);
    const indexed = await context.reads
      .from(eventIndex)
      .select(['version', 'ordinal'])
      .where('patientId', '=', patientId)
      .where('streamId', '=', id)
      .execute();

    const steps = history.map(async (event) => {
      const { version } = event;
      const ordinal = indexed.find((entry) => entry.version === version)?.ordinal;
      const then = ordinal === undefined ? undefined : await bannersOf(context.reads.asOf(ordinal), [patientId]);
      const state = fold(stream, history.slice(0, version));
      return { ...happening(stream, event), version, state, patient: then?.get(patientId) ?? null };
    });
    return { steps: await Promise.all(steps), patientId };
  }
}
