import { type Stay } from '#demo/domain';
import { DAY_MS, type AnyEvent, type Stream } from '#kernel';
import type { Whereabouts } from '#stewardship/contract';
import { whereaboutsOf } from '#stewardship/domain';
import type { Scene, Stage } from './story.js';

export async function patientIdOf({ entry }: Stay, { charts, context }: Stage): Promise<string> {
  const [id] = (await charts.enrol(context.healthServiceId, [entry.number])).values();
  return id ?? '';
}

/** A percentage that moves from `first` to `last` over the year before the demo's first start. */
export const trend = ({ admittedMs }: Stay, firstStartMs: number) => {
  const part = Math.min(1, Math.max(0, 1 - (firstStartMs - admittedMs) / (365 * DAY_MS)));
  return (first: number, last: number) => first + (last - first) * part;
};

/** A scene that starts a record about the stay's patient. The read models lag in history, so the stay gives the ward. */
export const entering = <State, Event extends AnyEvent>(
  stay: Stay,
  cue: Omit<Scene, 'play'>,
  stream: Stream<State, Event>,
  decide: (at: Whereabouts, stage: Stage) => NoInfer<Event>[],
): Scene => ({
  ...cue,
  async play(stage) {
    const target = { patientId: await patientIdOf(stay, stage) };
    return stage.streams.create(stream, target, stage.context, () =>
      decide(whereaboutsOf(stay.entry.placement), stage),
    );
  },
});
