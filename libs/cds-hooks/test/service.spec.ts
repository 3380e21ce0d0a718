import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { searchAccess } from '#audit/contract';
import * as calls from '#cds-hooks/contract';
import { SANDBOX } from '#demo/domain';
import { instantAt } from '#kernel';
import { requestApproval } from '#stewardship/contract';
import { startApp } from '#testing/app';
import { hasReferenceData, readReferenceJson } from '#testing/reference';
import { admit } from '#testing/samples';
import { medicalRecord } from './medical-record.js';

const PUBLIC_URL = 'https://wardlight.example';
const DISCOVERY = `/api/cds/${SANDBOX.id}/cds-services`;
const [AUDIENCE, SIGNING] = [PUBLIC_URL + DISCOVERY, `${DISCOVERY}/order-sign`];
const record = medicalRecord();
const seconds = (fromNow) => Math.floor(Date.now() / 1000) + fromNow;
let app, admin;

beforeAll(async () => {
  app = await startApp({ settings: { PUBLIC_URL } });
  admin = await app.as('sandbox');
  await admin.call(calls.trustCdsClient, record.registration);
});
afterAll(() => app.close());

async function send(path, token = record.sign(PUBLIC_URL + path), body = undefined) {
  const options = { headers: { authorization: `Bearer ${token}` }, method: body ? 'POST' : 'GET' };
  const response = await fetch(app.url + path, { ...options, body: body && JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
}

function meropenemFor(number) {
  const request = calls.exampleRequest(
    { hook: 'order-sign', drug: 'Meropenem', allergy: '', creatinineUmolL: 70 },
    instantAt(Date.now()),
  );
  request.prefetch.patient.identifier = [{ value: number }];
  return request;
}

it('offers the three hooks at the address that the admin is shown', async () => {
  expect(await admin.call(calls.listCdsClients)).toMatchObject({
    discoveryUrl: AUDIENCE,
    clients: [{ name: 'Test record' }],
  });
  const { services } = await send(DISCOVERY);
  expect(services.map(({ hook }) => hook)).toEqual(['patient-view', 'order-select', 'order-sign']);
  if (!hasReferenceData) return;
  const theirs = readReferenceJson('cds-hooks/discovery-response.json').services;
  expect(Object.keys(services[0]).sort()).toEqual(Object.keys(Object.assign({}, ...theirs)).sort());
});

it("uses the patient's approval, goes into the access record, and changes no chart", async () => {
  const patientId = await admit(admin, 'H1');
  const cards = async (number) =>
    (await send(SIGNING, undefined, meropenemFor(number))).cards.map(({ summary }) => summary);
  const [unapproved, noCulture] = [
    'No approval: Meropenem is restricted, and has no approval',
    'Not fully checked: No recent culture',
  ];
  expect(await cards('H1')).toEqual([unapproved, noCulture]);
  await admin.call(requestApproval, { patientNumber: 'H1', drug: 'meropenem', indication: 'Sepsis', days: 3 });
  await app.platform.progress.catchUp();
  const counts = () =>
    app.sql('select (select count(*) from event_index) as events, (select count(*) from patient_keys) as keys');
  const before = await counts();

  expect(await cards('H1')).toEqual(['Meropenem is restricted (red)', noCulture]);
  expect(await cards('Unknown')).toEqual([unapproved, `${noCulture} (and 1 more)`]);
  await app.platform.progress.catchUp();
  expect(await counts()).toEqual(before);
  expect((await admin.call(searchAccess, { patientId })).lines[0]).toMatchObject({
    user: { name: 'Test record' },
    description: 'Cards for order-sign, shown to Practitioner/example in Test record',
  });
  // An admin need not be allowed to see patients.
  expect((await admin.call(calls.tryHook, meropenemFor('H1'))).cards[0].summary).toBe(unapproved);
});

it('takes a large request, and refuses one for another hook', async () => {
  const large = meropenemFor('H1');
  large.prefetch.patient.text = { div: 'x'.repeat(2_000_000) };
  expect((await send(SIGNING, undefined, large)).status).toBe(200);
  expect(await send(`${DISCOVERY}/patient-view`, undefined, meropenemFor('H1'))).toMatchObject({
    status: 400,
    fields: [{ field: 'hook' }],
  });
});

describe('a token', () => {
  function resigned(alg, signatureOf) {
    const header = Buffer.from(JSON.stringify({ alg, typ: 'JWT', kid: 'first' })).toString('base64url');
    const signed = `${header}.${record.sign(AUDIENCE).split('.')[1]}`;
    return `${signed}.${signatureOf(signed)}`;
  }
  const pem = record.publicKey.export({ type: 'spki', format: 'pem' });

  it.each([
    ['that is none', 'registered key', () => 'a.b.c'],
    ['from staff', 'registered key', () => admin.headers.authorization.slice(7)],
    ['signed with another key', 'registered key', () => medicalRecord().sign(AUDIENCE)],
    ['from another issuer', 'registered key', () => record.sign(AUDIENCE, { iss: 'https://other.example' })],
    ['with another kid', 'registered key', () => record.sign(AUDIENCE, {}, { keyid: 'second' })],
    ['that is unsigned', 'registered key', () => resigned('none', () => '')],
    [
      'keyed with the public key',
      'registered key',
      () => resigned('HS256', (text) => createHmac('sha256', pem).update(text).digest('base64url')),
    ],
    ['for another endpoint', '"aud" must be', () => record.sign(PUBLIC_URL + SIGNING)],
    ['with no id', 'needs "aud"', () => record.sign(AUDIENCE, { jti: undefined })],
    ['with no expiry', 'needs "aud"', () => record.sign(AUDIENCE, { exp: undefined })],
    ['that has expired', 'expired', () => record.sign(AUDIENCE, { iat: seconds(-400), exp: seconds(-100) })],
    ['from the future', 'not valid yet', () => record.sign(AUDIENCE, { iat: seconds(200) })],
    ['that lasts too long', 'an hour', () => record.sign(AUDIENCE, { exp: seconds(7200) })],
  ])('%s is refused', async (_, words, token) => {
    expect(await send(DISCOVERY, token())).toMatchObject({ status: 401, detail: expect.stringContaining(words) });
  });

  it('is needed for cards too', async () => expect((await send(SIGNING, 'none', meropenemFor('H1'))).status).toBe(401));

  it('works once, however many are sent together', async () => {
    const token = record.sign([AUDIENCE]);
    const answers = await Promise.all([1, 2, 3].map(() => send(DISCOVERY, token)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
  });

  it('opens no other health service', async () => {
    for (const id of [await app.newService(), 'nobody'])
      expect((await send(`/api/cds/${id}/cds-services`)).status).toBe(401);
  });

  it('must use the algorithm of its key, and stops working once the key is replaced or revoked', async () => {
    const [first, second] = [medicalRecord('rsa', 'rsa'), medicalRecord('rsa')];
    const statuses = (...tokens) => Promise.all(tokens.map(async (token) => (await send(DISCOVERY, token)).status));
    await admin.call(calls.trustCdsClient, {
      ...first.registration,
      keySet: JSON.stringify({ ...first.key, alg: 'RS384' }),
    });
    expect(await statuses(first.sign(AUDIENCE), first.sign(AUDIENCE, {}, { algorithm: 'RS256' }))).toEqual([200, 401]);
    const { id } = await admin.call(calls.trustCdsClient, second.registration);
    expect(await statuses(first.sign(AUDIENCE), second.sign(AUDIENCE))).toEqual([401, 200]);
    await admin.call(calls.revokeCdsClient, { id });
    expect(await statuses(second.sign(AUDIENCE))).toEqual([401]);
  });
});

it('calls no address that a request names', async () => {
  const stranger = medicalRecord();
  const heard = [];
  const mock = createServer((request, response) => {
    heard.push(request.url);
    response.end(stranger.registration.keySet);
  });
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${mock.address().port}`;
  try {
    const signing = { header: { jku: `${address}/keys`, x5u: `${address}/chain` } };
    const request = { ...meropenemFor('H1'), fhirServer: address, fhirAuthorization: { access_token: 'x' } };
    request.prefetch = {
      medications: { resourceType: 'Bundle', link: [{ relation: 'next', url: `${address}/next` }] },
    };
    request.context.draftOrders.entry[0].resource.medicationReference = { reference: `${address}/Medication/1` };
    const statusOf = async (signer) =>
      (await send(SIGNING, signer.sign(PUBLIC_URL + SIGNING, {}, signing), request)).status;
    expect([await statusOf(record), await statusOf(stranger)]).toEqual([200, 401]);
    await expect(admin.call(calls.trustCdsClient, { name: 'x', issuer: address, keySet: address })).rejects.toThrow(
      'never fetched',
    );
    await fetch(`${address}/listening`);
    expect(heard).toEqual(['/listening']);
  } finally {
    mock.close();
  }
});

it.each([
  ['private or shared', () => [{ ...record.privateKey.export({ format: 'jwk' }), kid: 'a' }]],
  ['private or shared', () => [{ kty: 'oct', k: 'c2VjcmV0', kid: 'a' }]],
  ['with a "kid"', () => [{ ...record.key, kid: undefined }]],
  ['that suits it', () => [{ ...record.key, alg: 'HS256' }]],
  ['the same "kid"', () => [record.key, record.key]],
  ['from 1 to 10', () => [{ ...record.key, use: 'enc' }]],
  ['is damaged', () => [{ ...record.key, x: record.key.y }]],
  ['under 2048 bits', () => [medicalRecord('weak', 'rsa', { modulusLength: 1024 }).key]],
])('refuses a key set, saying "%s"', async (words, keys) => {
  const keySet = JSON.stringify({ keys: keys() });
  await expect(admin.call(calls.trustCdsClient, { name: 'x', issuer: 'x', keySet })).rejects.toThrow(words);
});
