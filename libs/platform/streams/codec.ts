import { randomUUID } from 'node:crypto';
import { mapPersonal, type AnyEvent, type Context, type Envelope, type Happened, type Stream } from '#kernel';
import type { NewEvent, StoredEvent } from '#platform/event-log';

/** The stored form of an envelope. The stream, id and version are the log's own. */
type Metadata = Omit<Envelope, 'id' | 'streamKind' | 'streamId' | 'version'> & { readonly schemaVersion: number };

const UUID_LENGTH = 36;

export const streamName = (stream: Pick<Stream, 'kind'>, id: string) => `${stream.kind}-${id}`;

/** Checks an event against its schema and seals its personal fields. */
export function encode(
  stream: Stream,
  event: AnyEvent,
  context: Context,
  patient: { id: string; seal: (text: string) => string } | null,
): NewEvent {
  const schema = stream.events[event.type];
  if (!schema) throw new TypeError(`A ${stream.kind} stream has no ${event.type} event.`);
  const data = mapPersonal(schema, schema.parse(event.data), (text) => {
    if (!patient) throw new TypeError(`${event.type} has personal fields, so its stream needs a patient.`);
    return patient.seal(text);
  });
  const metadata: Metadata = {
    schemaVersion: 1 + (stream.upcasts[event.type]?.length ?? 0),
    healthServiceId: context.healthServiceId,
    patientId: patient?.id ?? null,
    actor: { id: context.actor.id, name: context.actor.name },
    recordedAt: context.now,
    correlationId: context.correlationId,
    causationId: context.causationId ?? null,
    request: context.request,
    quiet: context.quiet,
  };
  return { id: randomUUID(), type: event.type, data: data as Record<string, unknown>, metadata };
}

export const withoutRequest = (event: NewEvent): NewEvent => ({
  ...event,
  metadata: { ...event.metadata, request: undefined },
});

/** Brings a stored event up to today's shape. Personal fields stay sealed. */
export function decode(stored: Omit<StoredEvent, 'position'>, stream: Pick<Stream, 'upcasts'> | undefined): Happened {
  const metadata = stored.metadata as unknown as Metadata;
  const upcasts = stream?.upcasts[stored.type]?.slice(metadata.schemaVersion - 1);
  return {
    id: stored.id,
    type: stored.type,
    data: upcasts ? upcasts.reduce((data, upcast) => upcast(data), stored.data) : stored.data,
    streamKind: stored.stream.slice(0, -UUID_LENGTH - 1),
    streamId: stored.stream.slice(-UUID_LENGTH),
    version: stored.revision + 1,
    healthServiceId: metadata.healthServiceId,
    patientId: metadata.patientId,
    actor: metadata.actor,
    recordedAt: metadata.recordedAt,
    correlationId: metadata.correlationId,
    causationId: metadata.causationId,
    request: metadata.request,
    quiet: metadata.quiet,
  };
}
