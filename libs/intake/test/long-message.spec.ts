import { once } from 'node:events';
import { connect } from 'node:net';
import { SANDBOX } from '#demo/domain';
import { postFhir, uploadFile } from '#intake/contract';
import { MllpListener } from '#intake/server';
import { HEADERS } from '#kernel';
import { startApp } from '#testing/app';
import { EventStoreStandIn } from '#testing/eventstore';
import { feedsOf, newFeeds } from './feed-doors.js';
import { hl7 } from './messages.js';

let app, standIn;
beforeAll(async () => {
  standIn = await EventStoreStandIn.start();
  app = await startApp({
    settings: { EVENTSTORE_URL: standIn.url, MLLP_PORT: '0', MLLP_SENDERS: `PAS@127.0.0.1=${SANDBOX.id}` },
  });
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

it('acknowledges over MLLP a message that is too long for one append', async () => {
  const minuteOf = (index) => new Date(Date.UTC(2025, 6, 1, 0, index)).toISOString().slice(0, 16).replace(/\D/g, '');
  const results = Array.from({ length: OBSERVATIONS / 10 }, (_, index) => [
    `OBR|${index + 1}||L${index}|^Observations|||${minuteOf(index)}`,
    ...Array.from({ length: 10 }, (_, line) => `OBX|${line + 1}|NM|^Marker ${line}||${60 + (index % 40)}|U/L|||||F`),
  ]);
  const socket = connect(app.api.app.get(MllpListener).port, '127.0.0.1');
  standIn.appendsLeft = 1000;
  socket.write(`\x0b${hl7('ORU^R01', '202507030800', 1, 'PID|||LONG2^^^^MR', ...results.flat())}\x1c\r`);
  const [answer] = await once(socket, 'data');
  socket.destroy();

  expect(String(answer)).toContain('MSA|AA');
  expect(1000 - standIn.appendsLeft).toBeGreaterThan(1);
  const { chartOf } = feedsOf(app, await app.as('sandbox'));
  expect((await chartOf('LONG2')).results).toHaveLength(OBSERVATIONS);
});

it('holds a message with one fact that no append could take, so that its sender goes on', async () => {
  const { answerTo, send } = await newFeeds(app);
  const allergies = Array.from({ length: 600 }, (_, index) => `AL1|${index + 1}||^${index} ${'long '.repeat(390)}`);
  const answer = await answerTo(hl7('ADT^A31', '202507030800', 1, 'PID|||LONG3^^^^MR', ...allergies));
  expect(answer).toMatch(/MSA\|AE.*event log takes/s);
  expect(await app.sql('select from held_messages')).toHaveLength(1);
  expect(await send(hl7('ADT^A31', '202507030801', 2, 'PID|||LONG3^^^^MR', 'AL1|1||^Penicillin'))).toBe('AA');
});

it("says why it cannot apply an upload whose ward's month no append could take", async () => {
  const { user } = await newFeeds(app);
  const lines = Array.from({ length: 5000 }, (_, index) => `2025-01,Store,Product ${index} ${'long '.repeat(35)},1`);
  const file = ['month,ward,drug,quantity', ...lines].join('\n');
  await expect(user.call(uploadFile, { kind: 'dispensing', wait: true }, { file })).rejects.toThrow('event log takes');
});
