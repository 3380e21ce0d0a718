import { getMe, signOut } from '#identity/contract';
import { accountStream, deactivate, setPrivileges } from '#identity/domain';
import { daysBefore } from '#kernel';
import { wardLists } from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';

let app;
beforeAll(async () => (app = await startApp()));
afterAll(() => app.close());

const { call, live } = wardLists.antimicrobial.main;
const change = (decide) => (user) => app.platform.streams.execute(accountStream, user.id, app.context(), decide);

it.each([
  ['signing out', 401, (user) => user.call(signOut)],
  ['deactivation', 401, change(deactivate)],
  ['losing the privilege', 403, change((account) => setPrivileges(account, ['medicalTeam']))],
  ['expiry', 401, () => app.platform.clock.set(daysBefore(app.platform.clock.now(), -1))],
])('%s ends calls and open lists with %i', async (_, status, end) => {
  const user = await app.newUser(['amsTeam']);
  const list = await user.watch(live);
  expect(await user.call(getMe)).toMatchObject({ privileges: ['amsTeam'] });
  await end(user);
  await eventually(() => expect(list.ended).toMatchObject({ status }));
  await expect(user.call(call)).rejects.toMatchObject({ status });
});

it('tells apart users who call at the same moment', async () => {
  const users = await Promise.all([1, 2, 3].map(() => app.newUser([])));
  const callers = [...users, ...users, ...users];
  const answers = await Promise.all(callers.map((user) => user.call(getMe)));
  expect(answers.map(({ id }) => id)).toEqual(callers.map(({ id }) => id));
});
