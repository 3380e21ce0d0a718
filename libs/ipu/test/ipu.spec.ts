import { getMailbox } from '#demo/contract';
import * as calls from '#ipu/contract';
import { eventually, startApp } from '#testing/app';
import { IPU_REQUEST } from '#testing/samples';

let app;
beforeAll(async () => {
  app = await startApp();
  app.platform.clock.set('2031-03-01T02:00:00.000Z');
});
afterAll(() => app.close());

it("serves the specification's six calls, and lets an update set no approver's field", async () => {
  const [doctor, approver, other] = [
    await app.as('sandbox-doctor'),
    await app.as('sandbox-approver'),
    await app.newUser(['medicalTeam']),
  ];
  const { id } = await doctor.call(calls.requestIpu, IPU_REQUEST);
  const now = () => doctor.call(calls.getIpu, { id });
  const retime = (changes) =>
    approver.call(calls.setIpuDuration, { id, approvalDuration: 3, durationUnits: 'weeks', ...changes });

  await doctor.call(calls.updateIpu, {
    IPUID: id,
    update: { monitoring: 'Bloods', approved: true, approvalEndDate: '2040-01-01' },
  });
  await doctor.call(calls.updateIpu, { IPUID: id, update: { dose: '1 g' } });
  expect(await now()).toMatchObject({
    monitoring: 'Bloods',
    dose: '1 g',
    costDollars: 900,
    approved: false,
    approvalEndDate: null,
  });

  await approver.call(calls.setIpuApproval, { id, approved: true });
  await retime({ approvalEndDate: '2031-03-21T17:00:00.000Z' });
  await expect(retime({ approvalEndDate: '28/02/2031' })).rejects.toThrow('approvalEndDate: This is before the start');
  await expect(retime({ approvalDuration: 0 })).rejects.toThrow('approvalDuration');
  await doctor.call(calls.addIpuNote, { id, updatedNote: 'Started' });
  await approver.call(calls.reviewIpu, { id, reviewed: true, updatedLastReviewed: '2031-03-01T01:00:00.000Z' });
  await doctor.call(calls.completeIpu, { id, completed: true });
  expect(await now()).toMatchObject({
    approved: true,
    approvalEndDate: '2031-03-22',
    note: 'Started',
    reviewed: true,
    completed: true,
  });

  await expect(other.call(calls.addIpuNote, { id, updatedNote: 'Hello' })).rejects.toMatchObject({ status: 404 });
  await expect(doctor.call(calls.attachToIpu, { id, kind: 'other' }, { file: '<svg/>' })).rejects.toMatchObject({
    status: 415,
  });
});

it('escalates an urgent request that is left, and tells nobody outside of the patient', async () => {
  const doctor = await app.as('sandbox-doctor');
  const { id } = await doctor.call(calls.requestIpu, { ...IPU_REQUEST, urgent: true });
  const sent = async () =>
    (await app.anonymous.call(getMailbox)).messages.filter(({ text }) => text.includes(`/Login/${id}/IPU`));
  await eventually(async () => expect(await sent()).toContainEqual(expect.objectContaining({ channel: 'sms' })));

  app.platform.clock.set('2031-03-01T04:30:00.000Z');
  await eventually(async () =>
    expect(await sent()).toContainEqual(expect.objectContaining({ subject: 'An IPU needs a full approver' })),
  );
  expect(JSON.stringify(await sent())).not.toMatch(/0012345|Dalbavancin|Skin/);
});

it('takes a wrong file off, and puts it back', async () => {
  const doctor = await app.as('sandbox-doctor');
  const { id } = await doctor.call(calls.requestIpu, IPU_REQUEST);
  await doctor.call(calls.attachToIpu, { id, kind: 'quote' }, { file: '%PDF-' });
  const [{ fileId }] = (await doctor.call(calls.getIpu, { id })).attachments;
  for (const [removed, status, count] of [
    [true, 404, 0],
    [false, 200, 1],
  ]) {
    await doctor.call(calls.removeIpuAttachment, { id, fileId, removed });
    expect((await doctor.call(calls.getIpu, { id })).attachments).toHaveLength(count);
    expect((await doctor.send(calls.getIpuAttachment, { id, fileId })).status).toBe(status);
  }
});

it('reminds once of an IPU that was approved again, and tells of an extension that is asked for and declined', async () => {
  const [doctor, approver] = [await app.as('sandbox-doctor'), await app.as('sandbox-approver')];
  const { id } = await doctor.call(calls.requestIpu, IPU_REQUEST);
  const subjects = async () =>
    (await app.anonymous.call(getMailbox)).messages
      .filter(({ text }) => text.includes(id))
      .map(({ subject }) => subject);
  await approver.call(calls.setIpuApproval, { id, approved: true });
  await doctor.call(calls.updateIpu, { IPUID: id, update: { dose: '1 g' } });
  await approver.call(calls.setIpuApproval, { id, approved: true });
  await doctor.call(calls.askToExtendIpu, { id, approvalDuration: 3, durationUnits: 'days' });
  await eventually(async () => expect(await subjects()).toContain('An extension of an IPU needs a decision'));
  await approver.call(calls.declineIpuExtension, { id, reason: 'Switch to oral' });
  await eventually(async () => expect(await subjects()).toContain('The extension of your IPU was declined'));

  app.platform.clock.set('2031-03-09T02:00:00.000Z');
  const due = 'select from outbox where finished_at is null and due_at < $1';
  await eventually(async () => expect(await app.sql(due, [app.platform.clock.now()])).toEqual([]));
  expect((await subjects()).filter((subject) => subject?.startsWith('Your IPU expires'))).toHaveLength(1);
});
