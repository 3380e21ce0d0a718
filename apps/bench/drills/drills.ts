import { contention, rebuildUnderLoad, reconnectStorm } from './load-faults.js';
import { killApi, killWorker, loseRedis, restartPostgres, type Fault } from './process-faults.js';
import { diskFull, dropLog, mailDown, poisonEvent } from './service-faults.js';

/** Each drill's fault, and how many times it is injected unless `--rounds` says otherwise. */
export const DRILLS = new Map<string, [fault: Fault, rounds: number]>([
  ['kill-api', [killApi, 6]],
  ['kill-worker', [killWorker, 6]],
  ['restart-postgres', [restartPostgres, 6]],
  ['lose-redis', [loseRedis, 6]],
  ['drop-log', [dropLog, 8]],
  ['mail-down', [mailDown, 5]],
  ['disk-full', [diskFull, 5]],
  ['poison-event', [poisonEvent, 4]],
  ['rebuild-under-load', [rebuildUnderLoad, 5]],
  ['reconnect-storm', [reconnectStorm, 5]],
  ['contention', [contention, 5]],
]);
