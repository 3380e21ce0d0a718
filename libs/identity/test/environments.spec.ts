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

describe('as it comes', () => {
  const USUAL = {
    healthServiceLogin: true,
    personalLogin: true,
    personalLoginEnds: null,
    usernameDomain: null,
    secondFactors: ['mobile', 'email', 'authenticator'],
    defaultSecondFactor: 'email',
  };
  const CANADA = { healthServiceLogin: false, secondFactors: ['email', 'authenticator'] };
  const WACHS = {
    personalLogin: false,
    personalLoginEnds: '2025-08-31',
    defaultSecondFactor: 'mobile',
    usernameDomain: 'health.wa.gov.au',
  };
  const OPEN = ['ok', '403 NO_MOBILE_NUMBER'];
  const CLOSED = ['403 PERSONAL_LOGIN_CLOSED', '403 PERSONAL_LOGIN_CLOSED'];

  it.each([
    ['BRANCHES', 'Wardlight', {}, OPEN],
    ['LOCALBRANCHES', 'Wardlight (local)', {}, OPEN],
    ['TEST', 'Wardlight (test)', {}, OPEN],
    ['CANADA', 'Wardlight Canada', CANADA, ['ok', '400 INVALID_INPUT']],
    ['SJOG', 'Wardlight SJOG', { usernameDomain: 'sjog.org.au' }, OPEN],
    ['CAHSPCH', 'Wardlight CAHS PCH', { personalLogin: false }, CLOSED],
    ['WACHS', 'Wardlight WACHS', WACHS, CLOSED],
  ])('%s describes its ways in, and refuses those that it hides', async (environment, title, differences, outcomes) => {
    Object.assign(app.platform.config.settings, {
      WARDLIGHT_ENVIRONMENT: environment,
      WARDLIGHT_PERSONAL_LOGIN_ENDS: undefined,
      WARDLIGHT_USERNAME_DOMAIN: undefined,
    });
    expect(await app.anonymous.call(getEnvironment)).toMatchObject({ environment, title, ...USUAL, ...differences });
    const { email } = await newPerson(app);
    const by = (authenticationType) =>
      outcomeOf(app.anonymous.call(logIn, { email, password: PASSWORD, authenticationType }));
    expect([await by('email'), await by('mobile')]).toEqual(outcomes);
  });
});
