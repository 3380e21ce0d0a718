import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { readSettings } from '#platform/config';
import { Teardown } from '#platform/time';
import { Undeliverable, carrierOf, isMailLoginTaken } from '../messaging/carriers.js';

const teardown = new Teardown();
afterEach(() => teardown.run());

it('sends mail with an OAuth token, keeps the token, and gets another when it is refused', async () => {
  const [asked, senders] = [[], []];
  let valid = 'first';
  const issuer = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    asked.push(form);
    response.statusCode = form.client_secret === 'a~b/c' ? 200 : 401;
    response.end(JSON.stringify(response.statusCode === 200 ? { access_token: valid, expires_in: 3599 } : {}));
  }).listen(0, '127.0.0.1');
  const mail = new SMTPServer({
    authMethods: ['XOAUTH2'],
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ username, accessToken }, _, answer) =>
      accessToken === valid ? answer(null, { user: username }) : answer(new Error('Refused')),
    onData: (stream, { user }, answer) => void text(stream).then(() => (senders.push(user), answer())),
  });
  await Promise.all([once(issuer, 'listening'), once(mail.listen(0, '127.0.0.1'), 'listening')]);
  teardown.add(() => (mail.close(), issuer.close().closeAllConnections()));
  const settingsWith = (secret = 'a~b%2Fc') =>
    readSettings({
      MAIL_FROM: 'ward@demo.example',
      SMTP_URL: `smtp://ward%40demo.example@127.0.0.1:${mail.server.address().port}`,
      SMTP_OAUTH_URL: `http://client:${secret}@127.0.0.1:${issuer.address().port}/token?scope=mail`,
    });
  const send = (secret) =>
    carrierOf({ channel: 'email', to: 'to@demo.example', subject: 'Hello', text: 'Hello' }, settingsWith(secret))();

  await send();
  await send();
  expect(asked).toEqual([
    { grant_type: 'client_credentials', client_id: 'client', client_secret: 'a~b/c', scope: 'mail' },
  ]);
  expect(await isMailLoginTaken(settingsWith())).toBe(true);
  valid = 'second';
  expect(await isMailLoginTaken(settingsWith())).toBe(false);
  await expect(send()).rejects.not.toBeInstanceOf(Undeliverable);
  await send();
  expect(senders).toEqual(Array(3).fill('ward@demo.example'));
  await expect(send('wrong')).rejects.toThrow('no token for mail (status 401)');
});
