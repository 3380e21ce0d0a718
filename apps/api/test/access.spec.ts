import { SANDBOX } from '#demo/domain';
import { TOKEN_SCOPES, issueApiToken } from '#identity/contract';
import { PRIVILEGES, isNarrow } from '#kernel';
import { CallRegistry } from '#platform/http';
import { Rooms } from '#platform/live';
import { CANARY } from '#testing/access';
import { startApp } from '#testing/app';
import { freshSession, gatherSamples, nameOf } from './samples.js';
import { OPEN_TO } from './token-scopes.js';

// Walks whatever the running application declares, so a new call or list is covered as soon as it exists.
let app, calls, lists, samples, owner, stranger;
const guarded = () => samples.filter(({ call }) => call);
const allBut = (some) => PRIVILEGES.filter((privilege) => !some.includes(privilege));

beforeAll(async () => {
  app = await startApp();
  ({ calls } = app.api.app.get(CallRegistry));
  ({ lists } = app.api.app.get(Rooms));
  // A super admin's work spans health services.
  stranger = { service: await app.newService() };
  stranger.user = await app.newUser(allBut(['superAdmin']), stranger.service);
  ({ owner, samples } = await gatherSamples(app));
});
afterAll(() => app.close());

const usersWithout = new Map();
async function userWithout({ anyOf }) {
  if (!usersWithout.has(String(anyOf))) usersWithout.set(String(anyOf), await app.newUser(allBut(anyOf)));
  return usersWithout.get(String(anyOf));
}

const refusalOf = (watching) =>
  watching.then(
    () => 'admitted',
    ({ status }) => status,
  );

/** What each stream and patient of the Sandbox is called, and how many events people have added there. */
async function sandbox() {
  await app.platform.progress.catchUp();
  const events = await app.sql('select stream_id, actor_id from event_index where health_service_id = $1', [
    SANDBOX.id,
  ]);
  return {
    marks: [CANARY, ...new Set(events.map((event) => event.stream_id))],
    byStranger: events.filter((event) => event.actor_id === stranger.user.id),
  };
}

it('has a sample of every call, and knows each public one to be meant', () => {
  const listed = samples.map((each) => `${nameOf(each.call ?? each)} ${each.call ? 'guarded' : 'public'}`);
  const served = calls.map((call) => `${nameOf(call)} ${call.access === 'public' ? 'public' : 'guarded'}`);
  expect([...new Set(listed)].sort()).toEqual(served.sort());
});

it('refuses every call and room without a whole, genuine session', async () => {
  const { authorization, 'x-state': state } = owner.headers;
  const forged = `${authorization.slice(0, authorization.lastIndexOf('.'))}.${'A'.repeat(43)}`;
  const otherState = stranger.user.headers['x-state'];
  const partial = [{ authorization }, { 'x-state': state }, { authorization, 'x-state': otherState }];
  for (const headers of [{}, ...partial, { authorization: forged, 'x-state': state }]) {
    const caller = app.anonymous.with(headers);
    for (const { call, input, ...options } of guarded()) {
      expect([nameOf(call), (await caller.send(call, input, options)).status]).toEqual([nameOf(call), 401]);
    }
    for (const list of lists) expect([list.name, await refusalOf(caller.watch(list))]).toEqual([list.name, 401]);
  }
});

it.each(['secondFactor', 'locked', 'patient', 'staff'])(
  'opens to a %s session no call or room of another kind',
  async (kind) => {
    const caller = await freshSession(app, owner, SANDBOX.id, kind);
    for (const { call, input, ...options } of guarded()) {
      if (kind === (isNarrow(call.access) ? call.access : 'staff')) continue;
      expect([nameOf(call), (await caller.send(call, input, options)).status]).toEqual([nameOf(call), 401]);
    }
    for (const list of kind === 'staff' ? [] : lists) {
      expect([list.name, await refusalOf(caller.watch(list))]).toEqual([list.name, 401]);
    }
  },
);

it.each([...Object.keys(TOKEN_SCOPES), 'imports,reports'])(
  'opens to an API token for %s the calls that are listed for it, and no other call or room',
  async (joined) => {
    const scopes = joined.split(',');
    const { token } = await owner.call(issueApiToken, { name: 'Walk', scopes, days: 1 });
    const caller = app.anonymous.with({ authorization: `Bearer ${token}` });
    const opened = new Set();
    for (const { call, input, ...options } of guarded()) {
      // What a sender sends would change the samples, so it sends nothing, which is refused only past the guard.
      const answer = await caller.send(call, input, options.file ? { ...options, file: '' } : options);
      // Any other refusal may depend on the sample. Chat turns every token away by itself.
      const isOutside = (await answer.text()).includes('outside the API token') || call.path.startsWith('/api/chat/');
      if (answer.status !== 401 && !(answer.status === 403 && isOutside)) opened.add(nameOf(call));
    }
    expect([...opened].sort()).toEqual([...new Set(scopes.flatMap((scope) => OPEN_TO[scope]))].sort());
    for (const list of lists) expect([list.name, await refusalOf(caller.watch(list))]).toEqual([list.name, 401]);
  },
);

it('refuses every call and room to someone with every privilege but the right ones', async () => {
  for (const { call, input, ...options } of guarded().filter(({ call }) => call.access.anyOf)) {
    const caller = await userWithout(call.access);
    expect([nameOf(call), (await caller.send(call, input, options)).status]).toEqual([nameOf(call), 403]);
  }
  for (const list of lists.filter(({ access }) => access.anyOf)) {
    expect([list.name, await refusalOf((await userWithout(list.access)).watch(list))]).toEqual([list.name, 403]);
  }
});

it('shows another health service nothing and lets it change nothing, in calls that work for the owner', async () => {
  const { marks } = await sandbox();
  const leaked = (text, sent = '') => marks.filter((mark) => text.includes(mark) && !sent.includes(mark));

  const watches = [];
  for (const list of lists) {
    expect([list.name, (await owner.watch(list)).rows]).not.toEqual([list.name, []]);
    if (list.access.anyOf?.join() !== 'superAdmin') watches.push([list.name, await stranger.user.watch(list)]);
  }

  for (const { call, input, ...options } of guarded()) {
    const answer = await (
      await freshSession(app, stranger.user, stranger.service, call.access)
    ).send(call, input, options);
    const text = await answer.text();
    const shown = leaked(text, answer.ok ? '' : JSON.stringify(input));
    expect([nameOf(call), answer.status < 500, shown]).toEqual([nameOf(call), true, []]);

    const own = await (
      await freshSession(app, owner, SANDBOX.id, call.access, options.patientId)
    ).send(call, input, options);
    expect([nameOf(call), own.ok ? 'works' : await own.text()]).toEqual([nameOf(call), 'works']);
  }

  expect((await sandbox()).byStranger).toEqual([]);
  for (const [name, watch] of watches) expect([name, leaked(JSON.stringify(watch))]).toEqual([name, []]);
});
