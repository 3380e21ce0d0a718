import { LOG_START } from '#platform/event-log';
import { rebuild } from '#platform/projector';
import type { Teardown } from '#platform/time';
import { Vault } from '#platform/vault';
import { openDemoLog } from './demo-log.js';
import { alternate, timed } from './method.js';

const EVENTS = 200_000;

export async function measure(teardown: Teardown) {
  const { platform, count } = await openDemoLog(teardown, EVENTS);
  const { log, catalogue, database, keyring } = platform;
  const head = await log.head();

  // A new vault each time, so that every patient's key is fetched and unwrapped again.
  const rebuildAll = () =>
    rebuild({ ...platform, vault: new Vault(database, keyring, platform.signals) }, catalogue.projections);
  async function readLog() {
    for await (const batch of log.follow(LOG_START, 5000, new AbortController().signal)) {
      if (batch.at(-1)?.position === head) return;
    }
  }

  const { medianOf } = await alternate(
    () => timed(rebuildAll),
    () => timed(readLog),
  );
  return {
    eventsPerSecond: medianOf(({ ours }) => (1000 * count) / ours),
    readEventsPerSecond: medianOf(({ floor }) => (1000 * count) / floor),
    ratioToReading: medianOf(({ ours, floor }) => floor / ours),
    events: count,
    projections: catalogue.projections.length,
  };
}
