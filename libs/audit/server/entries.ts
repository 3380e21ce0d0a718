import { Injectable } from '@nestjs/common';
import { patientOf, tell } from '#audit/domain';
import { settingsOf } from '#health-services/server';
import { groupBy, type Happened, type RowOf } from '#kernel';
import { Catalogue } from '#platform/catalogue';
import { anyOf, type Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { eventIndex } from '#projections/audit';
import { causesOf } from './causes.js';
import { mergesOf } from './merges.js';
import type { ToldEvent } from './told-event.js';

type Indexed = RowOf<typeof eventIndex>;

/** The index only finds events. What they say is read from the log itself. */
@Injectable()
export class Entries {
  constructor(
    private readonly streams: Streams,
    private readonly catalogue: Catalogue,
  ) {}

  /** In the order given. */
  async of(reads: Reads, found: Indexed[]): Promise<ToldEvent[]> {
    const entries = await this.read(reads, found);
    const events = entries.map(({ event }) => event);
    const causeOf = await causesOf(reads, events, await this.read(reads, await triggersOf(reads, events)));
    const mergeIn = await mergesOf(reads, events);
    return entries.map((entry) => ({
      ...entry,
      cause: causeOf(entry.event),
      changes: [...mergeIn(entry.event), ...entry.changes],
    }));
  }

  private async read(reads: Reads, found: Indexed[]): Promise<ToldEvent[]> {
    const { timeZone } = await settingsOf(reads);
    const entries = new Map<number, ToldEvent>();
    for (const own of groupBy(found, ({ streamKind, streamId }) => streamKind + streamId).values()) {
      const { streamKind = '', streamId = '' } = own[0] ?? {};
      const stream = this.catalogue.streamOfKind(streamKind);
      if (!stream) throw new Error(`The event index names "${streamKind}", which is no kind of stream.`);
      const history = await this.streams.history(stream, streamId, reads);
      const told = tell(stream, history, new Set(own.map(({ version }) => version)), timeZone);
      for (const { ordinal, version } of own) {
        const [event, words] = [history[version - 1], told.get(version)];
        if (!event || !words) throw new Error(`Event ${ordinal} is in the index but not in the log.`);
        const [{ recordedAt: at, actor, type }, patientId] = [event, patientOf(event)];
        entries.set(ordinal, { ...words, ordinal, at, actor, type, patientId, cause: null, event });
      }
    }
    return found.flatMap(({ ordinal }) => entries.get(ordinal) ?? []);
  }
}

/** The events that set off the jobs which recorded these. Each is about the same patient or the same record. */
async function triggersOf(reads: Reads, events: Happened[]): Promise<Indexed[]> {
  const caused = events.filter(({ causationId }) => causationId);
  if (caused.length === 0) return [];
  const all = (field: 'causationId' | 'patientId' | 'streamId') => anyOf(caused.flatMap((each) => each[field] ?? []));
  return reads
    .from(eventIndex)
    .selectAll()
    .where('eventId', '=', all('causationId'))
    .where((row) =>
      row('patientId', '=', all('patientId')).or(
        row('streamId', '=', all('streamId')).and('streamKind', '<>', 'chart'),
      ),
    )
    .execute();
}
