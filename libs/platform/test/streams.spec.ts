import { randomUUID } from 'node:crypto';
import { ERASED } from '#kernel';
import { Config } from '#platform/config';
import { Teardown } from '#platform/time';
import { SERVICE, newConfig, openTallies, tally } from './tally.js';

const teardown = new Teardown();
const caller = { healthServiceId: SERVICE };
let config, one, two;
beforeAll(async () => {
  config = await newConfig();
  [one, two] = await Promise.all([openTallies(teardown, config), openTallies(teardown, config)]);
});
afterAll(() => teardown.run());

it('loses no change when two processes write to one stream', async () => {
  const { id } = await one.open();
  await Promise.all([one, two].flatMap((process) => [1, 2, 3, 4, 5].map((n) => process.add(id, n))));
  expect(await one.streams.read(tally, id, caller)).toMatchObject({ version: 11, state: { total: 30 } });
});

it('gives a retried request its first answer, and refuses its key for another request', async () => {
  const request = { key: 'open', digest: 'a' };
  const [first, second] = await Promise.all([one.open({ request }), two.open({ request })]);
  expect(second).toEqual(first);

  const added = await one.add(first.id, 1, { request: { key: 'add', digest: 'a' } });
  await one.add(first.id, 10);
  expect(await two.add(first.id, 1, { request: { key: 'add', digest: 'a' }, expectedVersion: 1 })).toEqual(added);
  await expect(one.add(first.id, 2, { request: { key: 'add', digest: 'b' } })).rejects.toMatchObject({
    code: 'IDEMPOTENCY_KEY_REUSED',
  });
});

it('tells a writer who saw an old version what happened since', async () => {
  const { id, version } = await one.open();
  await two.add(id, 1, { actor: { id: randomUUID(), name: 'Test Rival' } });
  await expect(one.add(id, 1, { expectedVersion: version })).rejects.toMatchObject({
    status: 409,
    message: expect.stringContaining('Test Rival added before you'),
  });
});

it("treats another health service's stream and patient as missing", async () => {
  const { id } = await one.open();
  const patientId = await one.vault.enrol(SERVICE, 'a1');
  const healthServiceId = randomUUID();
  await expect(one.add(id, 1, { healthServiceId })).rejects.toMatchObject({ status: 404 });
  await expect(one.open({ patientId, healthServiceId })).rejects.toMatchObject({ status: 404 });
});

it('records no event that breaks its schema, or that has personal text and no patient', async () => {
  const { id } = await one.open();
  const head = await one.log.head();
  await expect(one.add(id, 0.5)).rejects.toThrow('expected int');
  await expect(one.open({ note: 'Canary' })).rejects.toThrow('needs a patient');
  expect(await one.log.head()).toBe(head);
});

it("encrypts personal text with the patient's key, without which it is gone", async () => {
  const patientId = await one.vault.enrol(SERVICE, 'b2');
  const { id } = await one.open({ patientId, note: 'Canary' });
  const [stored] = await one.log.readStream(`tally-${id}`);
  expect(stored.data.note).not.toMatch(/Canary|Q2FuYXJ5/);
  expect((await two.streams.read(tally, id, caller)).state.note).toBe('Canary');

  await one.database.pool.query('delete from patient_keys where patient_id = $1', [patientId]);
  const later = await openTallies(teardown, config);
  expect((await later.streams.read(tally, id, caller)).state.note).toBe(ERASED);
});

it('upcasts old events on read, and not new ones', async () => {
  const { id } = await one.open();
  await one.add(id, 2);
  const inTenths = { ...tally, upcasts: { Added: [({ n }) => ({ n: n * 10 })] } };
  const context = { ...caller, actor: { id, name: 'Test' }, now: one.clock.now(), correlationId: id };
  await one.streams.execute(inTenths, id, context, () => [{ type: 'Added', data: { n: 1 } }]);
  expect((await one.streams.read(inTenths, id, caller)).state.total).toBe(21);
});

it('stores files encrypted, for their own health service, until they expire', async () => {
  const content = Buffer.from('Canary'.repeat(200_000));
  const id = await one.files.put(SERVICE, [content.subarray(0, 600_000), content.subarray(600_000)], '2030-01-01');
  async function read(service) {
    const chunks = [];
    for await (const chunk of two.files.read(service, id)) chunks.push(chunk);
    return Buffer.concat(chunks);
  }
  const { rows } = await one.database.pool.query('select bytes from file_chunks');
  expect(rows.map(({ bytes }) => bytes.includes('Canary'))).toEqual([false, false]);
  await expect(read(randomUUID())).rejects.toMatchObject({ status: 404 });
  await one.files.deleteExpired('2029-12-31T00:00:00.000Z');
  expect((await read(SERVICE)).equals(content)).toBe(true);
  await one.files.deleteExpired('2030-01-02T00:00:00.000Z');
  await expect(read(SERVICE)).rejects.toMatchObject({ status: 404 });
});

it('does not open with another secret, or as the demo', async () => {
  const otherSecret = new Config({ ...config.settings, WARDLIGHT_SECRET: randomUUID() }, false);
  await expect(openTallies(teardown, otherSecret)).rejects.toThrow('not the secret');
  await expect(openTallies(teardown, new Config(config.settings, true))).rejects.toThrow('real installation');
});
