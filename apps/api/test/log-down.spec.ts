import { DEMO_PASSWORD, SANDBOX, emailOf } from '#demo/domain';
import { logIn } from '#identity/contract';
import { ipuQueue, requestIpu } from '#ipu/contract';
import { HEADERS } from '#kernel';
import { MAX_TRIES } from '#platform/jobs';
import { eventually, startApp } from '#testing/app';
import { EventStoreStandIn } from '#testing/eventstore';
import { IPU_REQUEST } from '#testing/samples';
import { freshSession, gatherSamples } from './samples.js';

/** These have no read model. docs/deployment.md names them, and the list must not grow unnoticed. */
const NEED_THE_LOG = [
  ...['activity', 'dashboard', 'records/:kind/:id', 'records/:kind/:id/state', 'records/:kind/:id/export'].map(
    (path) => `/api/audit/${path}`,
  ),
  '/api/backtests/:id',
  '/api/backtests/:id/patients',
  '/api/care-plans/:patientInfoID',
  '/api/my-care',
  '/api/my-care/points/:pointId/calendar',
  '/api/my-care/surveys/:survey',
  '/api/surveys/:survey/wording',
  // The PDF's sample is of a draft.
  ...['pdf', 'draft', 'edits', 'review'].map((path) => `/api/pathways/:id/${path}`),
  '/api/pathway-offers',
  '/api/pathways/starters',
  '/api/publications/:id',
  '/api/toolkits/:id/review',
  '/api/updates',
  '/api/disposals',
  '/api/upkeep',
  '/api/rounds/:drugClass/:patientId/notes',
];

let app, standIn, owner, samples, watch;
beforeAll(async () => {
  standIn = await EventStoreStandIn.start();
  app = await startApp({ settings: { EVENTSTORE_URL: standIn.url } });
  ({ owner, samples } = await gatherSamples(app));
  await app.platform.progress.catchUp();
  watch = await owner.watch(ipuQueue);
  standIn.close();
});
afterAll(() => app.close());

it('serves queries without the log, but for those that are known to need it', async () => {
  const failing = new Set();
  for (const { call, input, ...options } of samples.filter(({ call }) => call?.kind === 'query')) {
    const client = await freshSession(app, owner, SANDBOX.id, call.access, options.patientId);
    const answer = await client.send(call, input, options);
    await answer.arrayBuffer();
    if (answer.status >= 500) failing.add(`${answer.status} ${call.path}`);
  }
  expect(failing).toEqual(new Set(NEED_THE_LOG.map((path) => `503 ${path}`)));
});

it('lets people log in, marks lists as stale, and refuses a command', async () => {
  const login = { email: emailOf('doctor'), password: DEMO_PASSWORD, authenticationType: 'email' };
  expect((await app.anonymous.send(logIn, login)).status).toBe(200);
  await eventually(() => expect(watch.stale).toBe(true));
  const { call, input } = samples.find(({ call }) => call?.path === '/api/ipus/:id');
  expect((await owner.send(call, input)).headers.get(HEADERS.stale)).toBe('true');
  const missing = await owner.send(call, { id: SANDBOX.id });
  expect([missing.status, missing.headers.get(HEADERS.stale)]).toEqual([404, 'true']);
  await expect(owner.call(requestIpu, IPU_REQUEST)).rejects.toMatchObject({ status: 503, code: 'UNAVAILABLE' });
});

it('does not give a job up for want of the log', async () => {
  const [{ id }] = await app.sql(
    `update outbox set attempts = $1, due_at = now() where id = (select max(id) from outbox where job = 'ipu-timer')
     returning id`,
    [MAX_TRIES - 1],
  );
  await eventually(async () =>
    expect(await app.sql('select attempts, finished_at, failure from outbox where id = $1', [id])).toEqual([
      { attempts: MAX_TRIES - 1, finished_at: null, failure: expect.any(String) },
    ]),
  );
});
