import type { EventStoreOptions } from './eventstore-log.js';

export * from './event-log.js';
export * from './postgres-log.js';
export * from './reading.js';

/** Its client is large, so it is loaded only by an installation that uses it. */
export const connectEventStore = async (options: EventStoreOptions) =>
  (await import('./eventstore-log.js')).EventStoreLog.connect(options);
