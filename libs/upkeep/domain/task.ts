import { stream } from '#kernel';
import { taskEvents, type UpkeepTask } from '#upkeep/contract';

export const upkeepTaskStream = stream({
  kind: 'upkeep-task',
  noun: 'upkeep task',
  events: taskEvents,
  beginsWith: 'UpkeepRequested',
  begin: ({ data, actor, recordedAt }): UpkeepTask => ({ ...data, by: actor, at: recordedAt, verdict: null }),
  evolve: (task, { data }) => ({ ...task, verdict: data }),
  describe({ type, data }) {
    if (type === 'UpkeepFinished') return data.isSound ? 'finished the task' : 'finished the task, and found a fault';
    return data.kind === 'verify' ? 'asked for the log to be verified' : 'asked for read models to be rebuilt';
  },
});
