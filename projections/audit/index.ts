import { drugNamedBy, wardNamedBy } from '#audit/domain';
import type { Counted, Facts } from '#kernel';

const entry = ({ id, recordedAt, streamKind, streamId, version, patientId, actor, type, data }: Counted) => ({
  recordedAt,
  streamKind,
  streamId,
  version,
  patientId,
  type,
  eventId: id,
  actorId: actor.id,
  ward: wardNamedBy(data),
  drug: drugNamedBy(data),
});

/** A line for every event. It finds events, and turns an instant into an ordinal. What they say stays in the log. */
export const eventIndex: Facts<ReturnType<typeof entry>> = {
  kind: 'facts',
  name: 'event_index',
  version: 1,
  types: 'every',
  rows: (event) => [entry(event)],
};
