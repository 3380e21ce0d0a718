import { findPatientLists, getAuditedIpuFile, listSteps, noteOpening, searchAccess } from '#audit/contract';
import { attachToIpu, getIpu, removeIpuAttachment, requestIpu } from '#ipu/contract';
import { recordIntervention } from '#stewardship/contract';
import { startApp } from '#testing/app';
import { IPU_REQUEST, admit } from '#testing/samples';

let app, user, auditor;
beforeAll(async () => {
  app = await startApp();
  [user, auditor] = [await app.as('sandbox'), await app.newUser(['auditor'])];
});
afterAll(() => app.close());

it("leads from an event to its own team's list, and to the part that the patient was on", async () => {
  const patientId = await admit(user, 'L1', 'Warfarin', 'Codeine', 'Senna', 'Paracetamol');
  async function listsAt(drugClass) {
    const { id } = await user.call(recordIntervention, { patientId, drugClass, reason: 'cease' });
    await app.platform.progress.catchUp();
    const [{ at, ordinal }] = (await auditor.call(listSteps, { kind: 'intervention', id })).steps;
    return auditor.call(findPatientLists, { id: patientId, at, event: ordinal });
  }
  expect(await listsAt('opioid')).toEqual({
    patientId,
    best: 'opioid-other',
    lists: ['anticoag', 'opioid-other', 'pharmacy'],
  });
  expect(await listsAt('general')).toMatchObject({ best: 'pharmacy' });
  expect(await auditor.call(findPatientLists, { id: patientId })).toMatchObject({ best: 'anticoag' });
});

it("gives an auditor an IPU's file, even one that was removed, and records that and the opening of its panel", async () => {
  const { id } = await user.call(requestIpu, IPU_REQUEST);
  await user.call(attachToIpu, { id, kind: 'evidence' }, { file: '%PDF-trial' });
  const { patientId, attachments } = await user.call(getIpu, { id });
  await user.call(removeIpuAttachment, { id, fileId: attachments[0].fileId });
  await user.call(noteOpening, { list: 'ipu-queue', panel: 'IPU', rowId: id, patientId });
  const file = await auditor.send(getAuditedIpuFile, { id, fileId: attachments[0].fileId });
  expect(await file.text()).toBe('%PDF-trial');
  expect((await auditor.call(searchAccess, { patientId })).lines.slice(0, 2)).toMatchObject([
    { kind: 'export', user: { id: auditor.id } },
    { kind: 'view', description: `IPU ${id}, opened from the list "ipu-queue"` },
  ]);
});
