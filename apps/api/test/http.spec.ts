import { demoSignIn, setTestClock } from '#demo/contract';
import { getIpu, requestIpu } from '#ipu/contract';
import { getOpenApi } from '#platform/http';
import { wardLists } from '#stewardship/contract';
import { startApp } from '#testing/app';
import { IPU_REQUEST, admit } from '#testing/samples';

let app, user;
beforeAll(async () => {
  app = await startApp();
  user = await app.as('sandbox');
});
afterAll(() => app.close());

const changed = (changes) => JSON.stringify({ ...IPU_REQUEST, ...changes });

it.each([
  [400, 'one JSON object', '{"drug":'],
  [400, 'one JSON object', '[]'],
  [400, 'approvalDuration: Enter 1 or more', changed({ approvalDuration: 0 })],
  [400, 'drug: Fill this in', changed({ drug: ' ' })],
  [400, 'drug: Remove the unprintable', changed({ drug: 'a\u0000' })],
  [400, 'reasons: Use at most 4000', changed({ reasons: 'x'.repeat(4001) })],
  [413, 'limit of 1 MB', changed({ reasons: 'x'.repeat(1_000_001) })],
])('answers %i, says "%s" and records nothing', async (status, cause, body) => {
  const head = await app.platform.log.head();
  const answer = await user.send(requestIpu, {}, { file: body });
  expect(answer.headers.get('content-type')).toContain('application/problem+json');
  expect(await answer.json()).toMatchObject({ status, detail: expect.stringContaining(cause) });
  expect(await app.platform.log.head()).toBe(head);
});

it('records a retried request once', async () => {
  const send = () => user.call(requestIpu, IPU_REQUEST, { headers: { 'idempotency-key': 'once' } });
  const [first, second] = await Promise.all([send(), send()]);
  expect(second).toEqual(first);
});

it('shows a clinician their own IPUs and no others', async () => {
  const { id } = await user.call(requestIpu, IPU_REQUEST);
  const doctor = await app.as('sandbox-doctor');
  await expect(doctor.call(getIpu, { id })).rejects.toMatchObject({ status: 404 });
  expect(await doctor.call(getIpu, await doctor.call(requestIpu, IPU_REQUEST))).toMatchObject({ version: 1 });
});

it('notes who was shown a patient, by a call or a live list', async () => {
  const patientId = await admit(user, 'SEEN1', 'Meropenem');
  const viewer = await app.newUser(['amsTeam']);
  const { call, live } = wardLists.antimicrobial.main;
  await viewer.call(call);
  await viewer.watch(live);
  const seen = await app.sql('select viewed, patient_ids from access_record where user_id = $1 order by id', [
    viewer.id,
  ]);
  expect(seen).toEqual(['/api/lists/ams', 'live:ams'].map((viewed) => ({ viewed, patient_ids: [patientId] })));
});

it('describes its calls in OpenAPI', async () => {
  const { paths } = await app.anonymous.call(getOpenApi);
  const { requestBody, description } = paths['/ipuapprovedupdate/{id}'].post;
  expect(requestBody.content['application/json'].schema.required).toEqual(['approved']);
  expect(description).toContain('fullIPUApprover');
});

it('keeps its clock unless told otherwise', () =>
  expect(app.anonymous.call(setTestClock, { now: '2030-01-01T00:00:00Z' })).rejects.toMatchObject({ status: 403 }));

it('has no demo route or account outside the demo', async () => {
  const real = await startApp({ demo: false });
  const answer = await real.anonymous.send(demoSignIn, { email: 'super@demo.example' });
  const accounts = await real.sql('select * from accounts').finally(real.close);
  expect([answer.status, accounts]).toEqual([404, []]);
});
