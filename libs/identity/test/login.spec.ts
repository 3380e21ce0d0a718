import { SANDBOX } from '#demo/domain';
import * as calls from '#identity/contract';
import { myNotifications } from '#notifications/contract';
import { eventually, startApp } from '#testing/app';
import { newPerson, outcomeOf, skipMinutes, together } from './accounts.js';
import { CODE, PASSWORD, appCode, halfway, logInByEmail, receive, receiveLink } from './people.js';

let app, anyone;
beforeAll(async () => {
  app = await startApp();
  anyone = app.anonymous;
});
afterAll(() => app.close());

const logIn = (email, more) => anyone.call(calls.logIn, { email, password: PASSWORD, ...more });
const verify = (pending, code) => pending.call(calls.verifySecondFactor, { code });
const notThe = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0');
const okays = (outcomes) => outcomes.filter((outcome) => outcome === 'ok').length;
const NEW = 'quite another password';

describe('a password', () => {
  it('gets the same answers for known, unknown and deactivated addresses, up to the lockout', async () => {
    const [known, gone, admin] = [await newPerson(app), await newPerson(app), await app.newUser(['admin'])];
    await admin.call(calls.manageAccount, { id: gone.id, action: 'deactivate' });
    async function answersTo(email, password) {
      const answers = [];
      const input = { email, password, authenticationType: 'mobile', mobileLogin: true };
      while (answers.length < 6) answers.push(await (await anyone.send(calls.logIn, input)).json());
      return [...answers, await anyone.call(calls.requestReset, { email })];
    }
    const answers = await answersTo(known.email, 'wrong');
    expect(answers.slice(0, 6).map(({ status }) => status)).toEqual([400, 400, 400, 400, 400, 429]);
    expect(answers[0].detail).toContain('Login failed. You have 4 attempts remaining');
    expect(answers[4].detail).toContain('0 attempts remaining, so your account is locked');
    expect(await answersTo('nobody@demo.example', 'wrong')).toEqual(answers);
    expect(await answersTo(gone.email, PASSWORD)).toEqual(answers);

    expect(await outcomeOf(logIn(known.email))).toBe('429 LOCKED_OUT');
    const accounts = await admin.watch(calls.allAccounts);
    await eventually(() => expect(accounts.rows.find(({ id }) => id === known.id).status).toBe('locked'));
    await admin.call(calls.manageAccount, { id: known.id, action: 'unlock' });
    expect(await outcomeOf(logIn(` ${known.email.toUpperCase()} `))).toBe('ok');
  });

  it('has five tries, however many are sent at once', async () => {
    const { email } = await newPerson(app);
    const outcomes = await together(12, () => logIn(email, { password: 'wrong' }));
    expect(outcomes.filter((outcome) => outcome.startsWith('400'))).toHaveLength(5);
  });

  it('tells of a missing number or device only when it is right', async () => {
    const { email } = await newPerson(app);
    expect(await outcomeOf(logIn(email, { authenticationType: 'mobile' }))).toBe('403 NO_MOBILE_NUMBER');
    expect(await outcomeOf(logIn(email, { mobileLogin: true }))).toBe('404 TEMP_DEVICE_NOT_FOUND');
    expect(await outcomeOf(logIn('a\u0000@demo.example'))).toBe('400 LOGIN_FAILED');
  });
});

describe('a code', () => {
  it('works once, and only for its own login', async () => {
    const { email } = await newPerson(app);
    const [first, second] = [await halfway(anyone, email), await halfway(anyone, email)];
    if (first.code !== second.code) expect(await outcomeOf(verify(second.pending, first.code))).toBe('400 WRONG_CODE');
    expect(okays(await together(4, () => verify(first.pending, first.code)))).toBe(1);
  });

  it('has five tries, and expires', async () => {
    const { email } = await newPerson(app);
    const { pending, code } = await halfway(anyone, email);
    const outcomes = await together(7, () => verify(pending, notThe(code)));
    expect(outcomes.filter((outcome) => outcome === '400 WRONG_CODE')).toHaveLength(4);
    expect(await outcomeOf(verify(pending, code))).toBe('401 SECOND_FACTOR_FAILED');

    const late = await halfway(anyone, email);
    skipMinutes(app, 11);
    expect(await outcomeOf(verify(late.pending, late.code))).toMatch(/^401/);
  });

  it('cannot be guessed at by logging in again and again', async () => {
    const { email } = await newPerson(app);
    for (let logins = 0; logins < 2; logins++) {
      const { pending, code } = await halfway(anyone, email);
      await together(5, () => verify(pending, notThe(code)));
    }
    expect(await outcomeOf(logIn(email))).toBe('429 LOCKED_OUT');
  });

  it('comes by text message to a number that a whole session gave', async () => {
    const user = await newPerson(app);
    await user.call(calls.updateProfile, { name: 'Texted', phone: '+61 491 570 110' });
    const pending = anyone.with(calls.staffHeaders(await logIn(user.email, { authenticationType: 'mobile' })));
    expect(await outcomeOf(verify(pending, (await receive(anyone, '+61491570110', CODE))[0]))).toBe('ok');
  });
});

it('enrols an authenticator only after an e-mailed code, and takes each of its codes once', async () => {
  const { email } = await newPerson(app);
  const { answer, pending, code } = await halfway(anyone, email, { authenticationType: 'authenticator' });
  expect(answer.requiresAuthenticatorSetup).toBe(true);
  expect(await outcomeOf(pending.call(calls.setUpAuthenticator))).toBe('401 NOT_SIGNED_IN');

  const user = anyone.with(calls.staffHeaders(await verify(pending, code)));
  const { secret } = await user.call(calls.setUpAuthenticator);
  const token = appCode(secret, app.platform.clock.now());
  expect(await outcomeOf(user.call(calls.confirmAuthenticator, { token: notThe(token) }))).toBe('400 WRONG_CODE');
  const { recoveryCodes } = await user.call(calls.confirmAuthenticator, { token });

  const logInWith = async (code) =>
    verify(anyone.with(calls.staffHeaders(await logIn(email, { authenticationType: 'authenticator' }))), code);
  expect(await outcomeOf(logInWith(token))).toBe('400 WRONG_CODE');
  skipMinutes(app, 2);
  const next = appCode(secret, app.platform.clock.now());
  expect(okays(await together(3, () => logInWith(next)))).toBe(1);
  expect(okays(await together(3, () => logInWith(recoveryCodes[0].toUpperCase())))).toBe(1);
});

it('takes a sign-up through verification and approval', async () => {
  const admin = await app.newUser(['admin']);
  const bell = await admin.watch(myNotifications);
  const email = 'newcomer@demo.example';
  const signUp = (password) =>
    anyone.call(calls.signUp, { healthServiceId: SANDBOX.id, name: 'Newcomer', email, password });
  expect(await signUp(PASSWORD)).toEqual(await signUp(NEW));
  expect(await outcomeOf(logIn(email, { password: NEW }))).toBe('400 LOGIN_FAILED');
  expect(await outcomeOf(logIn(email))).toBe('401 EMAIL_NOT_VERIFIED');

  const old = await receiveLink(anyone, email);
  skipMinutes(app, 31);
  expect(await outcomeOf(anyone.call(calls.verifyEmail, old))).toBe('410 LINK_EXPIRED');
  await anyone.call(calls.resendVerification, { email, password: PASSWORD });
  const link = await receiveLink(anyone, email);
  expect(await outcomeOf(anyone.call(calls.resetPassword, { ...link, newPassword: NEW }))).toBe('410 LINK_EXPIRED');
  expect(okays(await together(3, () => anyone.call(calls.verifyEmail, link)))).toBe(1);

  expect(await outcomeOf(logIn(email))).toBe('403 AWAITING_APPROVAL');
  await eventually(() => expect(bell.rows).toMatchObject([{ link: `/ManageAccounts?row=${link.userID}` }]));
  await admin.call(calls.manageAccount, { id: link.userID, action: 'approve' });
  await app.platform.progress.catchUp();
  expect(await (await logInByEmail(anyone, email)).call(calls.getMe)).toMatchObject({ privileges: [] });
});

it('resets a password once, which lifts the lockout and ends every session', async () => {
  const user = await newPerson(app);
  await together(5, () => logIn(user.email, { password: 'wrong' }));
  await anyone.call(calls.requestReset, { email: user.email });
  const link = await receiveLink(anyone, user.email);
  expect(await outcomeOf(anyone.call(calls.resetPassword, { ...link, newPassword: 'short' }))).toBe(
    '400 INVALID_INPUT',
  );
  expect(okays(await together(3, () => anyone.call(calls.resetPassword, { ...link, newPassword: NEW })))).toBe(1);
  expect(await outcomeOf(user.call(calls.getMe))).toBe('401 NOT_SIGNED_IN');
  expect(await outcomeOf(logIn(user.email, { password: NEW }))).toBe('ok');
});

it('gives a link five tries, however many are sent at once', async () => {
  const { email } = await newPerson(app);
  async function resetAfter(wrongTries) {
    await anyone.call(calls.requestReset, { email });
    const input = { ...(await receiveLink(anyone, email)), newPassword: NEW };
    await together(wrongTries, () => anyone.call(calls.resetPassword, { ...input, uniqueString: 'wrong' }));
    return outcomeOf(anyone.call(calls.resetPassword, input));
  }
  expect([await resetAfter(5), await resetAfter(4)]).toEqual(['410 LINK_EXPIRED', 'ok']);
});

it('answers an old password with 204, and replaces it only with the second factor', async () => {
  const { email } = await newPerson(app);
  const renew = (code) => anyone.call(calls.renewPassword, { email, password: PASSWORD, newPassword: NEW, code });
  expect(await outcomeOf(renew('000000'))).toBe('401 SECOND_FACTOR_FAILED');
  skipMinutes(app, 366 * 1440);
  const answer = await anyone.send(calls.logIn, { email, password: PASSWORD, resetDate: '2999-01-01' });
  expect([answer.status, await answer.text()]).toEqual([204, '']);
  const [code] = await receive(anyone, email, CODE);
  expect(await outcomeOf(renew(notThe(code)))).toBe('400 WRONG_CODE');
  expect(await outcomeOf(anyone.with(calls.staffHeaders(await renew(code))).call(calls.getMe))).toBe('ok');
  expect((await anyone.send(calls.logIn, { email, password: NEW })).status).toBe(200);
});

it('keeps no secret in a table, an event or the log', async () => {
  const user = await newPerson(app, ['admin']);
  const { answer, code } = await halfway(anyone, user.email);
  await anyone.call(calls.requestReset, { email: user.email });
  const { secret } = await user.call(calls.setUpAuthenticator);
  const { recoveryCodes } = await user.call(calls.confirmAuthenticator, {
    token: appCode(secret, app.platform.clock.now()),
  });
  const { token } = await user.call(calls.issueApiToken, { name: 'Feed', scopes: ['imports'], days: 1 });
  const { uniqueString } = await receiveLink(anyone, user.email);

  let kept = app.logged.join();
  for (const { tablename } of await app.sql(`select tablename from pg_tables where schemaname = 'public'`)) {
    const rows = await app.sql(`select * from "${tablename}"`);
    kept += rows
      .flatMap(Object.values)
      .map((value) => (Buffer.isBuffer(value) ? value.toString() : JSON.stringify(value)));
  }
  expect(kept).toContain('$argon2id$');
  const secrets = [
    PASSWORD,
    `"${code}"`,
    `is ${code}`,
    answer.state,
    answer.token,
    secret,
    recoveryCodes[0],
    token,
    uniqueString,
  ];
  expect(secrets.filter((each) => kept.includes(each))).toEqual([]);
});
