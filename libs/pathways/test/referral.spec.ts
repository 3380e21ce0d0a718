import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { daysBefore } from '#kernel';
import { myNotifications } from '#notifications/contract';
import { sendReferral } from '#pathways/contract';
import { part } from '#pathways/domain/templates';
import { eventually, startApp } from '#testing/app';
import { contentOf, publishNew } from '#testing/pathways';

const [taken, refused] = [[], []];
const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onRcptTo({ address }, _, answer) {
    if (!address.startsWith('gone')) return answer();
    refused.push(address);
    answer(Object.assign(new Error('No such mailbox'), { responseCode: 550 }));
  },
  onData(stream, { envelope }, answer) {
    stream.resume().on('end', () => answer(null, String(taken.push(envelope.rcptTo[0].address))));
  },
});

let app;
beforeAll(async () => {
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const SMTP_URL = `smtp://127.0.0.1:${smtp.server.address().port}`;
  app = await startApp({ settings: { SMTP_URL, MAIL_FROM: 'wardlight@demo.example' } });
});
afterAll(async () => {
  await app.close();
  smtp.close();
});

it('tells the sender which address a referral has not reached, and sends it to the others once', async () => {
  const referralSettings = { emailFrom: '', emailTo: 'clinic@example.org, gone@example.org', referralMessage: '' };
  const content = contentOf({ refer: ['Refer', part('Referral', { referralSettings })] });
  const pathwayId = await publishNew(content, await app.as('sandbox'), await app.as('sandbox-approver'));
  await app.platform.progress.catchUp();
  const doctor = await app.as('sandbox-doctor');
  const bell = await doctor.watch(myNotifications);
  await doctor.call(sendReferral, {
    progress: { key: randomUUID(), pathwayId, number: 1, optionIds: [] },
    widgetId: content.pages[0].widgets[0]._id,
    patientNumber: 'NEW1',
    message: 'A rash',
    contact: '123',
  });
  const toClinic = () => taken.filter((to) => to === 'clinic@example.org');
  await eventually(() => expect([toClinic().length, refused.length]).toEqual([1, 1]));

  app.platform.clock.set(daysBefore(app.context().now, -16 / 1440));
  const notices = () => bell.rows.map(({ title }) => title).filter((title) => title.startsWith('Your referral'));
  await eventually(() => expect(notices()).toEqual([expect.stringContaining('has not reached gone@example.org')]));
  expect(toClinic()).toHaveLength(1);
});
