import { postFhir } from '#intake/contract';
import { HEADERS } from '#kernel';
import { startApp } from '#testing/app';
import { EventStoreStandIn } from '#testing/eventstore';
import { newFeeds } from './feed-doors.js';

let app, standIn;
beforeAll(async () => {
  standIn = await EventStoreStandIn.start();
  app = await startApp({ settings: { EVENTSTORE_URL: standIn.url } });
});
afterAll(async () => {
  await app.close();
  standIn.close();
});

const OBSERVATIONS = 2000;

it('records once a bundle that is too long for one append, even if the log fails partway', async () => {
  const { user, chartOf } = await newFeeds(app);
  const entry = Array.from({ length: OBSERVATIONS }, (_, index) => ({
    resource: {
      resourceType: 'Observation',
      id: `pulse-${index}`,
      status: 'final',
      subject: { identifier: { value: 'LONG1' } },
      code: { text: 'Heart rate', coding: [{ system: 'http://loinc.org', code: '8867-4' }] },
      effectiveDateTime: new Date(Date.parse(app.context().now) - (index + 1) * 60_000).toISOString(),
      valueQuantity: { value: 60 + (index % 40), unit: '/min' },
    },
  }));
  const file = JSON.stringify({ resourceType: 'Bundle', type: 'collection', entry });
  const send = async () =>
    (await user.send(postFhir, {}, { file, headers: { [HEADERS.idempotencyKey]: 'the-same-bundle' } })).status;
  const recorded = async () => (await chartOf('LONG1'))?.results.length ?? 0;

  standIn.appendsLeft = 1;
  expect(await send()).toBe(503);
  standIn.appendsLeft = Infinity;
  const atFirst = await recorded();
  expect([atFirst > 0, atFirst < OBSERVATIONS]).toEqual([true, true]);
  expect([await send(), await recorded()]).toEqual([200, OBSERVATIONS]);
  const head = await app.platform.log.head();
  expect([await send(), await app.platform.log.head()]).toEqual([200, head]);
});
