import { EventStoreStandIn } from './stand-in.js';

export { EventStoreStandIn };

/** The real server that `TEST_EVENTSTORE_URL` names, or else a stand-in. */
export async function eventStoreUnderTest(): Promise<{ url: string; close(): void }> {
  const url = process.env.TEST_EVENTSTORE_URL;
  return url ? { url, close: () => undefined } : EventStoreStandIn.start();
}
