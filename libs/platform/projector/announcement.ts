import { unique, type Envelope } from '#kernel';

/** Streams of one kind that have new events. The ids are left out when there are too many to list. */
export interface Change {
  readonly healthServiceId: string;
  readonly streamKind: string;
  readonly streamIds?: string[];
  readonly patientIds?: string[];
}

/** What the projector tells every process after a commit. Without `changes`, anything may have changed. */
export interface Announcement {
  /** Every working projection has reached this position. */
  readonly position: string;
  readonly changes?: Change[];
}

/** NOTIFY carries at most 8000 bytes. */
const MAX_LENGTH = 7500;

/** The changes in a batch as JSON, in as much detail as fits in a notification. */
export function describeChanges(events: readonly Envelope[]): string | null {
  const groups = new Map<string, Required<Change>>();
  for (const { healthServiceId, streamKind, streamId, patientId } of events) {
    const key = healthServiceId + streamKind;
    const group = groups.get(key) ?? { healthServiceId, streamKind, streamIds: [], patientIds: [] };
    groups.set(key, group);
    group.streamIds.push(streamId);
    if (patientId) group.patientIds.push(patientId);
  }
  const changes = [...groups.values()];
  const withIds = changes.map((c) => ({ ...c, streamIds: unique(c.streamIds), patientIds: unique(c.patientIds) }));
  const withoutIds = changes.map(({ healthServiceId, streamKind }) => ({ healthServiceId, streamKind }));
  return [withIds, withoutIds].map((form) => JSON.stringify(form)).find((json) => json.length <= MAX_LENGTH) ?? null;
}
