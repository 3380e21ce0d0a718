import type { Counted, Facts } from '#kernel';

const entry = ({ recordedAt, streamKind, streamId, version, patientId, actor, type }: Counted) => ({
  ...{ recordedAt, streamKind, streamId, version, patientId, type },
  actorId: actor.id,
});

/** A line for every event. It finds a patient's or a person's events, and turns an instant into an ordinal. */
export const eventIndex: Facts<ReturnType<typeof entry>> = {
  kind: 'facts',
  name: 'event_index',
  version: 1,
  types: 'every',
  rows: (event) => [entry(event)],
};
