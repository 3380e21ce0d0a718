import { batchesOf, groupBy, unique, type Envelope } from '#kernel';

/** Streams of one kind that have new events. */
export interface Change {
  readonly healthServiceId: string;
  readonly streamKind: string;
  readonly streamIds: string[];
  readonly patientIds: string[];
}

/** What the projector tells every process after a commit. Without `changes`, anything may have changed. */
export interface Announcement {
  /** Every working projection has reached this position. It is 0 in each part but the last. */
  readonly position: string;
  readonly changes?: Change[];
}

/** NOTIFY carries at most 8000 bytes. */
const MAX_LENGTH = 7500;
const STREAMS_IN_A_CHANGE = 80;

/** The changes in a batch as JSON, in as many parts as they need to fit in notifications. No id is left out. */
export function describeChanges(events: readonly Envelope[]): string[] {
  const streams = new Map(events.map((event) => [event.streamKind + event.streamId + event.healthServiceId, event]));
  const groups = groupBy([...streams.values()], ({ healthServiceId, streamKind }) => healthServiceId + streamKind);
  const parts: string[][] = [[]];
  for (const some of [...groups.values()].flatMap((group) => [...batchesOf(group, STREAMS_IN_A_CHANGE)])) {
    const change = JSON.stringify({
      healthServiceId: some[0]?.healthServiceId,
      streamKind: some[0]?.streamKind,
      streamIds: some.map(({ streamId }) => streamId),
      patientIds: unique(some.flatMap(({ patientId }) => patientId ?? [])),
    });
    const last = parts.at(-1) ?? [];
    if (last.join().length + change.length < MAX_LENGTH) last.push(change);
    else parts.push([change]);
  }
  return parts.map((changes) => `[${changes.join()}]`);
}
