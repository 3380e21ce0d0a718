import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { chooseEmail, markRead, myNotifications } from '#notifications/contract';
import { Notifier } from '#notifications/server';
import { Messenger } from '#platform/messaging';
import { eventually, startApp } from '#testing/app';

const [mails, texts, mailFaults, textFaults] = [[], [], [], []];

const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  async onData(stream, { envelope }, answer) {
    const source = await text(stream);
    const responseCode = mailFaults.shift();
    if (responseCode) return answer(Object.assign(new Error('Not now'), { responseCode }));
    mails.push({ to: envelope.rcptTo.map(({ address }) => address).join(), source });
    answer();
  },
});
const provider = createServer(async (request, response) => {
  const fields = Object.fromEntries(new URLSearchParams(await text(request)));
  const [status, code] = textFaults.shift() ?? [201];
  if (!code) texts.push({ ...fields, path: request.url, authorization: request.headers.authorization });
  response.writeHead(status).end(JSON.stringify({ code }));
});

let app, notifier, messenger;
beforeAll(async () => {
  await Promise.all([smtp, provider].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  const settings = {
    PUBLIC_URL: 'https://wardlight.example',
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    MAIL_FROM: 'wardlight@demo.example',
    SMS_URL: `http://AC1:token@127.0.0.1:${provider.address().port}/Accounts/AC1/Messages.json`,
    SMS_FROM: 'Wardlight',
  };
  app = await startApp({ settings });
  [notifier, messenger] = [app.api.app.get(Notifier), app.api.app.get(Messenger)];
});
afterAll(async () => {
  await app.close();
  for (const server of [smtp, provider]) server.close();
});

const cause = () => ({ ...app.context(), causationId: randomUUID() });
const settled = () =>
  eventually(async () => expect(await app.sql(`select id from messages where status = 'waiting'`)).toEqual([]));

it('tells each of an audience once, on the bell and by e-mail as they chose', async () => {
  const [holder, quiet, excepted] = await Promise.all([1, 2, 3].map(() => app.newUser(['productTester'])));
  const [named, bystander] = await Promise.all([1, 2].map(() => app.newUser([])));
  const elsewhere = await app.newUser(['productTester'], await app.newService());
  const users = [holder, quiet, named, excepted, bystander, elsewhere];
  await quiet.call(chooseEmail, { topic: 'accounts', byEmail: false });
  const bell = await holder.watch(myNotifications);

  const audience = { anyOf: ['productTester'], userIds: [named.id, holder.id, elsewhere.id], except: [excepted.id] };
  const notice = { topic: 'accounts', title: 'Look\r\nBcc: other@demo.example', link: '/Start' };
  const event = cause();
  mailFaults.push(451);
  await Promise.all([1, 2].map(() => notifier.notify(audience, notice, event)));
  await settled();

  expect(await Promise.all(users.map(async (user) => (await user.watch(myNotifications)).rows.length))).toEqual([
    1, 1, 1, 0, 0, 0,
  ]);
  expect(users.map(({ email }) => mails.filter(({ to }) => to === email).length)).toEqual([1, 0, 1, 0, 0, 0]);
  expect(mails[0].source).toContain('https://wardlight.example/Start');
  expect(mails[0].source.split('\r\n\r\n')[0]).not.toMatch(/^Bcc/m);
  expect(await app.sql('select id from messages where content is not null')).toEqual([]);

  await eventually(() => expect(bell.rows).toMatchObject([{ read: false }]));
  await holder.call(markRead, { ids: [bell.rows[0].id] });
  await eventually(() => expect(bell.rows).toMatchObject([{ read: true }]));
});

it('texts once, after trying again when the provider is busy', async () => {
  const event = cause();
  textFaults.push([429, 20429]);
  for (let runs = 0; runs < 2; runs++) await notifier.text('+61491570006', { title: 'Ring in.' }, event);
  await settled();
  const request = { path: '/Accounts/AC1/Messages.json', authorization: `Basic ${btoa('AC1:token')}` };
  expect(texts).toEqual([{ To: '+61491570006', From: 'Wardlight', Body: 'Wardlight: Ring in.', ...request }]);
});

it('gives up on what is refused for good, and logs no recipient', async () => {
  textFaults.push([400, 21211]);
  mailFaults.push(550);
  const ids = [
    await notifier.text('+61491570156', { title: 'Ring in.' }, cause()),
    await messenger.send({ channel: 'email', to: 'gone@demo.example', subject: 'Hello', text: 'Hello' }, app.context()),
  ];
  await settled();
  expect(await Promise.all(ids.map((id) => messenger.fateOf(id)))).toEqual(
    ['21211', '550'].map((code) => ({ status: 'failed', failure: expect.stringContaining(code) })),
  );
  expect(app.logged.join()).not.toMatch(/491570156|gone@/);
});
