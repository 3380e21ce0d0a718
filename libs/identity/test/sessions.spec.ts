import { randomUUID } from 'node:crypto';
import { SANDBOX } from '#demo/domain';
import * as calls from '#identity/contract';
import { Sessions } from '#identity/server';
import { wardLists } from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';
import { WARD_LIST, uploadWardList } from '#testing/samples';
import { newPerson, outcomeOf, skipMinutes } from './accounts.js';
import { PASSWORD, halfway, logInByEmail, receiveLink } from './people.js';

let app, admin;
beforeAll(async () => (app = await startApp()));
beforeEach(async () => (admin = await app.newUser(['admin'])));
afterAll(() => app.close());

const { call, live } = wardLists.antimicrobial.main;
const { getMe, manageAccount, grantPrivileges } = calls;
const SIGNED_OUT = '401 NOT_SIGNED_IN';

async function endFirstSignIn({ id }) {
  const { signIns } = await admin.call(calls.getAccount, { id });
  await admin.call(calls.endSignIn, { id, signInId: signIns[0].id });
}

it.each([
  ['signing out', 401, (user) => user.call(calls.signOut)],
  ['locking', 401, (user) => user.call(calls.lockSession)],
  ['an administrator', 401, endFirstSignIn],
  ['deactivation', 401, ({ id }) => admin.call(manageAccount, { id, action: 'deactivate' })],
  ['losing the privilege', 403, ({ id }) => admin.call(grantPrivileges, { id, privileges: ['medicalTeam'] })],
  ['expiry', 401, () => skipMinutes(app, 14 * 60)],
])('%s ends calls at once, and open lists, with %i', async (_, status, end) => {
  const user = await app.newUser(['amsTeam']);
  const list = await user.watch(live);
  expect(await user.call(getMe)).toMatchObject({ privileges: ['amsTeam'] });
  await end(user);
  await expect(user.call(call)).rejects.toMatchObject({ status });
  await eventually(() => expect(list.ended).toMatchObject({ status }));
});

it('tells apart users who call at the same moment', async () => {
  const users = await Promise.all([1, 2, 3].map(() => app.newUser([])));
  const callers = [...users, ...users, ...users];
  const answers = await Promise.all(callers.map((user) => user.call(getMe)));
  expect(answers.map(({ id }) => id)).toEqual(callers.map(({ id }) => id));
});

it('unlocks a session with its own password', async () => {
  const user = await newPerson(app);
  await user.call(calls.lockSession);
  expect(await outcomeOf(user.call(calls.unlockSession, { password: 'wrong' }))).toBe('400 LOGIN_FAILED');
  expect(await outcomeOf(user.call(getMe))).toBe('401 SESSION_LOCKED');
  await user.call(calls.unlockSession, { password: PASSWORD });
  expect(await outcomeOf(user.call(getMe))).toBe('ok');
});

describe('a mobile session', () => {
  const onNewDevice = async () => ({
    mobileLogin: true,
    ...(await app.anonymous.call(calls.announceDevice, { name: 'Phone' })),
  });
  const refresh = (grant) => app.anonymous.call(calls.refreshSession, grant);
  const me = (headers) => outcomeOf(app.anonymous.with(headers).call(getMe));

  it('needs its own headers, its own device and the second factor', async () => {
    const [{ email }, other, device] = [await newPerson(app), await newPerson(app), await onNewDevice()];
    expect(await outcomeOf(refresh((await halfway(app.anonymous, email, device)).answer))).toBe(SIGNED_OUT);
    const { grant, headers } = await logInByEmail(app.anonymous, email, device);
    expect(await me(headers)).toBe('ok');
    expect(await me({ ...headers, 'x-device-id': randomUUID() })).toBe(SIGNED_OUT);
    expect(await me({ authorization: `Bearer ${grant.accessToken}`, ...headers, 'x-mobile-authorization': '' })).toBe(
      SIGNED_OUT,
    );
    expect(await outcomeOf(halfway(app.anonymous, other.email, device))).toBe('404 TEMP_DEVICE_NOT_FOUND');
  });

  it('rotates its refresh token, and ends when an old one comes back', async () => {
    const { grant, headers } = await logInByEmail(app.anonymous, (await newPerson(app)).email, await onNewDevice());
    skipMinutes(app, 16);
    expect(await me(headers)).toBe(SIGNED_OUT);
    const next = await refresh(grant);
    expect(await me(calls.staffHeaders(next))).toBe('ok');
    expect(await outcomeOf(refresh(grant))).toBe(SIGNED_OUT);
    expect([await me(calls.staffHeaders(next)), await outcomeOf(refresh(next))]).toEqual([SIGNED_OUT, SIGNED_OUT]);
  });

  it('ends when its device is removed', async () => {
    const [user, device] = [await newPerson(app), await onNewDevice()];
    const { grant, headers } = await logInByEmail(app.anonymous, user.email, device);
    await user.call(calls.endMySignIn, { signInId: device.deviceID });
    expect([await me(headers), await outcomeOf(refresh(grant))]).toEqual([SIGNED_OUT, SIGNED_OUT]);
  });
});

it("takes a patient's token only in its own header, and only until it expires", async () => {
  const token = await app.api.app.get(Sessions).startForPatient(SANDBOX.id, randomUUID(), 30);
  const ask = (headers) => outcomeOf(app.anonymous.with(headers).call(calls.getPatientSession));
  expect([await ask(calls.patientHeaders(token)), await ask({ authorization: `Bearer ${token}` })]).toEqual([
    'ok',
    SIGNED_OUT,
  ]);
  skipMinutes(app, 31);
  expect(await ask(calls.patientHeaders(token))).toBe(SIGNED_OUT);
});

it('lets an API token do what its scope says until it is revoked or expires', async () => {
  async function issue(scopes) {
    const { id, token } = await admin.call(calls.issueApiToken, { name: 'Feed', scopes, days: 1 });
    return Object.assign(app.anonymous.with({ authorization: `Bearer ${token}` }), { id });
  }
  const [feed, reader] = [await issue(['imports']), await issue(['lists'])];
  await uploadWardList(feed, WARD_LIST.csv);
  expect((await reader.call(call)).rows).toHaveLength(WARD_LIST.main.length);
  expect([await outcomeOf(feed.call(call)), await outcomeOf(uploadWardList(reader, WARD_LIST.csv))]).toEqual([
    '403 FORBIDDEN',
    '403 FORBIDDEN',
  ]);
  await admin.call(calls.revokeApiToken, { id: feed.id });
  expect(await outcomeOf(uploadWardList(feed, WARD_LIST.csv))).toBe(SIGNED_OUT);
  skipMinutes(app, 1441);
  expect(await outcomeOf(reader.call(call))).toBe(SIGNED_OUT);
});

describe('an administrator', () => {
  it('can neither make nor touch a super administrator, nor shut themselves out', async () => {
    const { id } = await app.newUser(['superAdmin']);
    const outcomes = [
      admin.call(grantPrivileges, { id: admin.id, privileges: ['admin', 'superAdmin'] }),
      admin.call(calls.inviteAccount, { name: 'Ally', email: 'ally@demo.example', privileges: ['superAdmin'] }),
      admin.call(grantPrivileges, { id, privileges: [] }),
      admin.call(manageAccount, { id, action: 'resetSecondFactors' }),
      admin.call(grantPrivileges, { id: admin.id, privileges: [] }),
      admin.call(manageAccount, { id: admin.id, action: 'deactivate' }),
      admin.call(manageAccount, { id: admin.id, action: 'resetSecondFactors' }),
    ].map(outcomeOf);
    expect(await Promise.all(outcomes)).toEqual([
      ...Array(4).fill('403 NEEDS_SUPER_ADMIN'),
      ...Array(3).fill('409 OWN_ACCOUNT'),
    ]);
  });

  it('invites the good rows of a file, and names the fault in each of the others', async () => {
    const file = [
      'Full name;E-mail;Job title;Mobile;Privileges',
      'One;ONE@demo.example;nurse;+61 491 570 313;nursingTeam, KPIuser',
      'Twice;one@demo.example;;;',
      'Bad;not an address;;;',
      'Phone;two@demo.example;;0491 570 313;',
      'Flag;three@demo.example;;;wizard',
      'Super;four@demo.example;;;superAdmin',
      'Taken;ams@demo.example;;;',
    ].join('\r\n');
    const trial = await admin.call(calls.uploadAccounts, { dryRun: true }, { file });
    expect(trial.rejected.map(({ row, column }) => `${row} ${column}`).join()).toBe(
      '3 email,4 email,5 mobile,6 privileges,7 privileges,8 email',
    );
    expect(await admin.call(calls.uploadAccounts, {}, { file })).toEqual({ ...trial, accepted: 1 });
    expect(await admin.call(calls.uploadAccounts, {}, { file })).toMatchObject({ accepted: 0 });

    const link = await receiveLink(app.anonymous, 'one@demo.example');
    await app.anonymous.call(calls.resetPassword, { ...link, newPassword: PASSWORD });
    await app.platform.progress.catchUp();
    const invited = await logInByEmail(app.anonymous, 'one@demo.example');
    expect(await invited.call(getMe)).toMatchObject({ privileges: ['nursingTeam', 'kpiUser'] });
    expect(await invited.call(calls.getProfile)).toMatchObject({ jobTitle: 'Nurse', phone: '+61491570313' });
  });
});
