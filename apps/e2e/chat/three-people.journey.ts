import { randomUUID } from 'node:crypto';
import { postMessage } from '#chat/contract';
import { PHONE, button, expect, expectAccessible, menu, test } from '../fixtures.js';

test('three people chat through a dropped connection', async ({ demo, signIn }) => {
  const steward = await signIn('ams', '/CommunityChat');
  const doctor = await signIn('doctor', '/CommunityChat', PHONE);
  const admin = await signIn('admin', '/CommunityChat');
  const everyone = [steward, doctor, admin];
  const channel = (page) => page.getByRole('region', { name: 'Channel' });
  const texts = (page) => channel(page).locator('.chat-text');
  const message = (page, text) => channel(page).getByRole('article').filter({ hasText: text });
  async function say(page, text, label = 'Message') {
    await page.getByRole('textbox', { name: label, exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }
  async function act(page, text, ...names) {
    for (const name of ['Actions', ...names]) await button(message(page, text), name).click();
  }

  const said = ['<b>Round</b> at ten, @Demo Doctor?'];
  await say(steward, said[0]);
  for (const page of everyone) await expect(texts(page)).toHaveText(said);
  await expect(button(doctor, 'Notifications, 1 unread')).toBeVisible();

  await test.step('more is said than a feed holds while one is away, and what she writes waits', async () => {
    await doctor.context().setOffline(true);
    await expect(channel(doctor)).toContainText('Reconnecting');
    for (const text of ['First from the lift', 'Second from the lift']) await say(doctor, text);
    await expect(message(doctor, 'First from the lift')).toContainText('trying again');
    await act(steward, 'Round', 'Edit');
    await say(steward, (said[0] = 'Round at eleven'), 'Edit the message');
    await expect(texts(admin)).toHaveText(said);
    const api = await demo.api.signIn('admin');
    for (let count = 1; count <= 35; count++) {
      said.push(`Notice ${count}.`);
      await api.call(postMessage, { channel: 'service:general', key: randomUUID(), text: said.at(-1) });
    }

    // The first try reaches the server, and its answer is lost.
    await doctor.route('**/api/chat/messages', async (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await doctor.context().setOffline(false);
    said.push('First from the lift', 'Second from the lift');
    for (const page of everyone) await expect(texts(page)).toHaveText(said);
    await expectAccessible(doctor);
  });

  await test.step('a thread, a reaction, typing and a report', async () => {
    await act(admin, 'Second from', 'Reply');
    await say(admin, 'Noted', 'Reply');
    await act(steward, 'Second from', 'React: agree');
    await expect(button(doctor, '1 reply')).toBeVisible();
    await expect(button(doctor, 'agree: 1')).toBeVisible();
    await doctor.getByRole('textbox', { name: 'Message' }).fill('Thinking');
    await expect(steward.getByText('Demo Doctor is typing')).toBeVisible();
    await expectAccessible(admin);

    await act(steward, 'First from', 'Report', 'It is unsafe advice');
    await menu(admin, 'Reported messages');
    await button(admin, 'Remove it').click();
    await button(admin, 'Yes, remove it').click();
    await expect(channel(doctor)).toContainText('Removed by a moderator');
  });

  await test.step('a mention of an outsider warns, and a chosen file waits to be named', async () => {
    await steward.goto('/CommunityChat?channel=amsTeam:general');
    await expect(steward.getByLabel('Message a colleague')).toContainText('Demo Doctor');
    await say(steward, 'Over to @Demo Doctor');
    await expect(steward.getByRole('alert')).toContainText('Demo Doctor cannot read this channel');
    await steward
      .locator('[type=file]')
      .setInputFiles({ name: 'scan.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-') });
    await steward.getByLabel('What readers will see it called').fill('Dosing guide');
    await expect(channel(steward).getByRole('article')).toHaveCount(0);
    await button(steward, 'Send the file').click();
    await expect(button(steward, 'Dosing guide (PDF)')).toBeVisible();
    await steward.reload();
    await expect(steward.getByRole('textbox', { name: 'Message', exact: true })).toHaveValue('Over to @Demo Doctor');
    await expect(channel(steward)).toContainText('Your unsent draft is restored');
  });

  await test.step('a direct message is counted, and the community warns of a patient number', async () => {
    await steward.getByLabel('Message a colleague').selectOption('Demo Doctor (online)');
    await expect(channel(steward).getByRole('heading', { name: 'Demo Doctor' })).toBeVisible();
    await say(steward, 'Just for you');
    await button(doctor, 'Channels').click();
    await expect(doctor.getByRole('button', { name: /Demo Steward.*1 unread/ })).toBeVisible();
    await doctor.getByRole('group', { name: 'The whole community' }).getByRole('button').click();
    await expect(channel(doctor)).toContainText('Every health service reads');
    await say(doctor, 'About 0012345');
    await expect(doctor.getByRole('alert')).toContainText('looks like a patient number');
    await expect(texts(doctor)).toHaveCount(0);
    await steward.getByLabel('Search messages').fill('ELEVEN');
    await expect(texts(steward)).toHaveText(['Round at eleven']);
  });
});
