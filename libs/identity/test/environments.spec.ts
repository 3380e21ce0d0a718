import { getEnvironment } from '#health-services/contract';
import { logIn, requestReset } from '#identity/contract';
import { startApp } from '#testing/app';
import { newPerson, outcomeOf, skipMinutes, together } from './accounts.js';
import { PASSWORD } from './people.js';

let app;
beforeAll(async () => {
  const settings = {
    WARDLIGHT_ENVIRONMENT: 'WACHS',
    WARDLIGHT_PERSONAL_LOGIN_ENDS: '2100-01-01',
    WARDLIGHT_USERNAME_DOMAIN: 'demo.example',
    WARDLIGHT_PASSWORD_DAYS: '0',
    WARDLIGHT_FAILURES_PER_ADDRESS: '4',
    WARDLIGHT_PROXIES: '1',
  };
  app = await startApp({ settings });
});
afterAll(() => app.close());

const from = (address) => app.anonymous.with({ 'x-forwarded-for': address });
const logInAs = (email, client = app.anonymous) =>
  client.call(logIn, { email, password: PASSWORD, authenticationType: 'email' });

it('describes the environment, under strict headers', async () => {
  const answer = await app.anonymous.send(getEnvironment);
  expect(await answer.json()).toMatchObject({
    environment: 'WACHS',
    personalLogin: false,
    defaultSecondFactor: 'mobile',
  });
  expect(answer.headers.get('content-security-policy')).toMatch(
    /default-src 'self'.*frame-ancestors 'none'.*script-src 'self';/,
  );
});

it('lets many sign in from one address, and stops that address alone after too many failures', async () => {
  const hospital = from('192.0.2.1');
  const staff = await Promise.all(Array.from({ length: 10 }, () => newPerson(app)));
  const outcomes = await Promise.all(staff.map(({ email }) => outcomeOf(logInAs(email, hospital))));
  expect(outcomes).toEqual(staff.map(() => 'ok'));

  for (const guess of ['a', 'b', 'c', 'd']) await outcomeOf(logInAs(guess, hospital));
  expect(await outcomeOf(logInAs(staff[0].email, hospital))).toBe('429 TOO_MANY_REQUESTS');
  expect(await outcomeOf(logInAs(staff[0].email, from('192.0.2.2')))).toBe('ok');
  skipMinutes(app, 11);
  expect(await outcomeOf(logInAs(staff[0].email, hospital))).toBe('ok');
});

it('limits the letters that a stranger can cause', async () => {
  const { email } = await newPerson(app);
  const count = async () => (await app.sql('select * from messages')).length;
  const before = await count();
  const outcomes = await together(5, () => from('192.0.2.3').call(requestReset, { email }));
  expect([outcomes.sort()[0], (await count()) - before]).toEqual(['429 TOO_MANY_REQUESTS', 3]);
});

it('completes a username, and closes personal login on its date to all but a super administrator', async () => {
  const [user, keeper] = [await newPerson(app), await newPerson(app, ['superAdmin'])];
  expect(await outcomeOf(logInAs(user.email.split('@')[0]))).toBe('ok');
  app.platform.clock.set('2099-12-31T16:00:00.000Z');
  expect(await outcomeOf(logInAs(user.email))).toBe('403 PERSONAL_LOGIN_CLOSED');
  expect(await outcomeOf(logInAs(keeper.email))).toBe('ok');
});
