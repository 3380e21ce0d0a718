import * as calls from '#identity/contract';
import { Accounts } from '#identity/server';
import { eventually, startApp } from '#testing/app';
import { MailServer } from '#testing/mail';
import { givePassword, outcomeOf } from './accounts.js';
import { LINK, PASSWORD } from './people.js';

let app, mail, admin;
beforeAll(async () => {
  mail = await MailServer.start();
  const settings = { SMTP_URL: mail.url, MAIL_FROM: 'wardlight@demo.example', WARDLIGHT_PASSWORD_DAYS: '90' };
  app = await startApp({ settings });
  admin = await app.newUser(['admin']);
});
afterAll(async () => {
  await app.close();
  mail.close();
});

const REFUSED = { status: 'failed', failure: 'The mail server did not take the message (550).' };
const invite = (email, privileges = []) => admin.call(calls.inviteAccount, { name: 'Invitee', email, privileges });
const correct = (id, email, options) => admin.call(calls.correctAccountEmail, { id, email }, options);
const logIn = (email) => app.anonymous.call(calls.logIn, { email, password: PASSWORD, authenticationType: 'email' });
const becomes = (id, fate) =>
  eventually(async () => expect((await admin.call(calls.getAccount, { id })).lastLetter).toMatchObject(fate));
const linkTo = (address) =>
  eventually(() => {
    const [, userID, uniqueString] = LINK.exec(mail.taken.find(({ to }) => to === address).words);
    return { userID, uniqueString, newPassword: PASSWORD };
  });

it('shows an invitation that was refused, and sends it again to the corrected address', async () => {
  const { id } = await invite('gone@demo.example');
  await becomes(id, REFUSED);
  const list = await admin.watch(calls.allAccounts);
  expect(list.rows.find((row) => row.id === id).lastLetter).toMatchObject(REFUSED);

  await correct(id, 'Right@demo.example');
  await becomes(id, { status: 'sent' });
  await app.anonymous.call(calls.resetPassword, await linkTo('right@demo.example'));
  expect(await outcomeOf(logIn('right@demo.example'))).toBe('ok');
  expect(await outcomeOf(logIn('gone@demo.example'))).toBe('400 LOGIN_FAILED');
});

it('ends the link that went to the wrong person', async () => {
  const { id } = await invite('stranger@demo.example');
  const link = await linkTo('stranger@demo.example');
  await correct(id, 'meant@demo.example');
  expect(await outcomeOf(app.anonymous.call(calls.resetPassword, link))).toBe('410 LINK_EXPIRED');
});

it('leaves an address as it was if the correction is refused', async () => {
  const [user, boss] = [await givePassword(app, await app.newUser([])), await app.newUser(['superAdmin'])];
  const refusals = [
    await outcomeOf(correct(user.id, admin.email)),
    await outcomeOf(correct(user.id, 'late@demo.example', { headers: { 'if-match': '99' } })),
    await outcomeOf(correct(boss.id, 'mine@demo.example')),
    await outcomeOf(correct(admin.id, 'mine@demo.example')),
  ];
  expect(refusals).toEqual(['409 EMAIL_TAKEN', '409 VERSION_CONFLICT', '403 NEEDS_SUPER_ADMIN', '409 OWN_ACCOUNT']);
  expect(await outcomeOf(logIn(user.email))).toBe('ok');
});

it('tells someone whose login code was refused, with a password of any age', async () => {
  const email = 'gone-away@demo.example';
  const { id } = await givePassword(app, await invite(email));
  const pending = app.anonymous.with(calls.staffHeaders(await logIn(email)));
  await eventually(async () => expect((await pending.call(calls.getCodeFate)).letter).toMatchObject(REFUSED));

  await app.api.app.get(Accounts).setCredentials(id, { passwordSetAt: '2001-01-01T00:00:00.000Z' });
  await expect(logIn(email)).rejects.toMatchObject({
    code: 'CANNOT_SEND_CODE',
    message: expect.stringContaining('(550)'),
  });
});
