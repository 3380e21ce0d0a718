import { randomUUID } from 'node:crypto';
import { startApi } from '#apps/api';
import * as calls from '#chat/contract';
import { directChannel, mentionedIn, patientNumberIn } from '#chat/domain';
import { myNotifications } from '#notifications/contract';
import { eventually, startApp } from '#testing/app';
import { Client } from '#testing/client';
import { admit } from '#testing/samples';

let app, alfa, bravo, admin, outsider, outsideAdmin;
beforeAll(async () => {
  app = await startApp();
  const elsewhere = await app.newService();
  [alfa, bravo, admin] = [
    await app.newUser(['amsTeam', 'wardListManager']),
    await app.newUser(['medicalTeam']),
    await app.newUser(['admin']),
  ];
  [outsider, outsideAdmin] = [await app.newUser(['amsTeam'], elsewhere), await app.newUser(['admin'], elsewhere)];
});
afterAll(() => app.close());

const post = (user, channel, text, more = {}) =>
  user.call(calls.postMessage, { channel, text, key: randomUUID(), ...more });
const textsIn = async (user, channel, more) =>
  (await user.call(calls.listMessages, { channel, ...more })).messages.map(({ text }) => text);
const found = async (user, text) =>
  (await user.call(calls.searchMessages, { text })).messages.map((message) => message.text);

it.each([
  ['see 0012345.', '0012345'],
  ['A1234567 in bed 2', 'A1234567'],
  ['UMRN: 4412', '4412'],
  ['nystatin 500000 units, 1.200000, 2031-03-01, 1500 mg', undefined],
])('finds a patient number in "%s"', (text, number) => expect(patientNumberIn(text)).toBe(number));

it('posts a retried message once, pages in order, and counts the unread', async () => {
  const channel = 'service:paged';
  const key = randomUUID();
  await Promise.all([1, 2, 3].map(() => post(alfa, channel, '0', { key })));
  for (let count = 1; count < 55; count++) await post(alfa, channel, String(count));
  const { messages, hasMore } = await bravo.call(calls.listMessages, { channel });
  const all = [...(await textsIn(bravo, channel, { before: messages[0].order })), ...messages.map(({ text }) => text)];
  expect([hasMore, all]).toEqual([true, Array.from({ length: 55 }, (_, count) => String(count))]);
  await bravo.call(calls.markChannelRead, { channel, order: messages.at(-3).order });
  expect((await bravo.call(calls.listChannels)).channels).toMatchObject([{ channel, unread: 2 }]);
});

it('keeps team, service and direct messages, and linked patients, to those who may read them', async () => {
  const [ownFeed, othersFeed] = [await bravo.watch(calls.chatFeeds.direct), await admin.watch(calls.chatFeeds.direct)];
  const direct = directChannel(alfa.id, bravo.id);
  const { id } = await post(alfa, direct, 'private word');
  const card = { kind: 'patient', id: await admit(alfa, 'Linked') };
  await post(alfa, 'amsTeam:general', 'sealed word', { card });
  await eventually(() => expect(ownFeed.rows).toMatchObject([{ text: 'private word' }]));

  expect(othersFeed.rows).toEqual([]);
  expect(await Promise.all([alfa, bravo, admin, outsider].map((user) => found(user, 'WORD')))).toEqual([
    ['sealed word', 'private word'],
    ['private word'],
    [],
    [],
  ]);
  expect(
    JSON.stringify([await app.sql('select * from chat_messages'), await app.sql('select * from events')]),
  ).not.toContain('sealed word');
  await expect(textsIn(admin, direct)).rejects.toMatchObject({ status: 404 });
  await expect(post(bravo, 'amsTeam:general', 'Hello')).rejects.toMatchObject({ status: 404 });
  await expect(post(alfa, directChannel(alfa.id, outsider.id), 'Hello')).rejects.toMatchObject({ status: 404 });
  await expect(admin.call(calls.moderateMessage, { id, verdict: 'removed' })).rejects.toMatchObject({ status: 404 });
  await expect(post(outsider, 'amsTeam:general', 'Mine?', { card })).rejects.toMatchObject({ status: 404 });
  await expect(post(alfa, 'community:general', 'Look', { card })).rejects.toMatchObject({ code: 'LINK_STAYS_INSIDE' });
  await expect(post(alfa, 'community:general', 'About 0012345')).rejects.toMatchObject({
    code: 'PATIENT_NUMBER_WARNING',
  });
});

it("shares the community across services and api processes, and leaves moderation to the author's service", async () => {
  const second = await startApi(app.platform);
  const remote = new Client(second.url, outsider.headers);
  try {
    const channel = 'community:general';
    const [feed, bell] = [await remote.watch(calls.chatFeeds.community), await outsider.watch(myNotifications)];
    const { id } = await post(alfa, channel, 'Question', { mentions: [outsider.id] });
    await eventually(() => expect([feed.rows.length, bell.rows.length]).toEqual([1, 1]));
    await post(outsider, channel, 'Answer', { threadId: id });
    await outsider.call(calls.reactToMessage, { id, reaction: 'agree', isOn: true });
    await alfa.call(calls.editMessage, { id, text: 'Better question', mentions: [outsider.id] });
    await eventually(() =>
      expect(feed.rows[0]).toMatchObject({
        text: 'Better question',
        serviceName: 'Sandbox',
        replies: 1,
        reactions: [{ reaction: 'agree' }],
      }),
    );
    await expect(bravo.call(calls.deleteMessage, { id })).rejects.toMatchObject({ status: 403 });

    await outsider.call(calls.reportMessage, { id, reason: 'unsafe' });
    await app.platform.progress.catchUp();
    expect((await outsideAdmin.watch(calls.reportedMessages)).rows).toEqual([]);
    expect((await admin.watch(calls.reportedMessages)).rows).toMatchObject([{ id }]);
    await expect(outsideAdmin.call(calls.moderateMessage, { id, verdict: 'removed' })).rejects.toMatchObject({
      status: 403,
    });
    await admin.call(calls.moderateMessage, { id, verdict: 'removed' });
    await eventually(() => expect(feed.rows[0]).toMatchObject({ text: '', gone: 'removed' }));
    expect(bell.rows).toHaveLength(1);
  } finally {
    remote.close();
    await second.close();
  }
});

it.each([
  ['@Ann Leeson, see this', ['Ann Leeson']],
  ['@Ann Lee-Smith', ['Ann Lee-Smith']],
  ["@ann lee's patient, and @Ann Leeson", ['Ann Lee', 'Ann Leeson']],
  ['@Ann later', ['Ann']],
  ['@Annabel or ward@Ann', []],
])('finds who is mentioned in "%s"', (text, names) => {
  const people = ['Ann', 'Ann Lee', 'Ann Leeson', 'Ann Lee-Smith'].map((name) => ({ id: name, name }));
  expect(mentionedIn(text, people).map(({ name }) => name)).toEqual(names);
});

it('says whom a mention did not reach', async () =>
  expect(await post(alfa, 'amsTeam:general', 'Look', { mentions: [bravo.id] })).toMatchObject({ notTold: [bravo.id] }));

it('gives one notice for a run of direct messages, and another once they have been read', async () => {
  const reader = await app.newUser([]);
  const [channel, bell] = [directChannel(alfa.id, reader.id), await reader.watch(myNotifications)];
  const titles = () => bell.rows.map(({ title }) => title.replace(/.* (sent|mentioned)/, '$1')).sort();
  for (const text of ['One', 'Two']) await post(alfa, channel, text);
  await post(alfa, channel, 'Three', { mentions: [reader.id] });
  await eventually(() => expect(titles()).toEqual(['mentioned you in chat.', 'sent you a direct message.']));
  await reader.call(calls.markChannelRead, { channel, order: 1e9 });
  await post(alfa, channel, 'Four');
  await eventually(() => expect(titles()).toHaveLength(3));
});

it('keeps the name that a file was given, takes none that an address would show, and checks it in the community', async () => {
  const upload = (channel, sealed) =>
    alfa.call(calls.postFile, { channel, ...sealed, key: randomUUID() }, { file: '%PDF-' });
  const send = async (channel, title) => upload(channel, await alfa.call(calls.sealFileTitle, { title }));
  await expect(upload('service:files', { sealedTitle: 'Mrs Example' })).rejects.toMatchObject({
    fields: [{ field: 'sealedTitle' }],
  });
  const { id } = await send('service:files', 'Dosing/guide');
  expect((await alfa.call(calls.listMessages, { channel: 'service:files' })).messages).toMatchObject([
    { attachment: { title: 'Dosing/guide' } },
  ]);
  expect((await alfa.send(calls.getChatFile, { id })).headers.get('content-disposition')).toContain('Dosing-guide.pdf');
  await expect(send('community:files', 'Chart 0012345')).rejects.toMatchObject({ code: 'PATIENT_NUMBER_WARNING' });
});
