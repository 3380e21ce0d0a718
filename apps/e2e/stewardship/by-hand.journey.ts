import { daysBefore } from '#kernel';
import { setTeamHours } from '#stewardship/contract';
import { uploadWardList } from '#testing/samples';
import { PHONE, button, expect, expectAccessible, inSentences, menu, rowOf, tab, test } from '../fixtures.js';

const began = daysBefore(new Date().toISOString(), 0.1);
const wardList = (...lines) =>
  ['patient_number,ward,drug,start', ...lines.map((line) => `${line},${began}`)].join('\n');
const OTHERS = ['QUIET2,North,Paracetamol', 'NIGHT3,North,Linezolid'];

test('a patient added by hand, codes after hours, a proposed outcome, a hint and the round sheet', async ({
  demo,
  signIn,
}) => {
  const api = await demo.api.signIn('sandbox');
  await uploadWardList(api, wardList('STOP1,North,Meropenem', ...OTHERS));
  await api.call(setTeamHours, { from: '00:00', until: '00:00', atWeekends: true, closedDays: [] });
  const steward = await signIn('sandbox', '/HintReview?hint=1');

  await steward.getByLabel('Wording').fill('Ring <b>ID</b> first');
  await button(steward, 'Save the hint').click();
  await expect(rowOf(steward, 'Ring <b>ID</b> first')).toBeVisible();
  const doctor = await signIn('sandbox-doctor', '/HintReview?hint=1', PHONE);
  await expect(rowOf(doctor, 'Ring <b>ID</b> first')).toBeVisible();
  await expect(doctor.getByRole('button', { name: /hint/ })).toHaveCount(0);
  await doctor.goto('/ApprovalCodes');

  await menu(steward, 'Antimicrobial list');
  await button(steward, 'Add a patient').click();
  await steward.getByLabel("Patient's name or number").fill('QUIET2');
  await steward.getByRole('button', { name: 'QUIET2' }).click();
  await steward.getByLabel('Why they should be seen').fill('Fever overnight');
  await button(steward, 'Add to the list').click();
  await expect(rowOf(steward, 'QUIET2')).toContainText(/Added by hand.*Fever overnight/);
  await inSentences(steward);
  await expect(rowOf(steward, 'QUIET2')).toContainText('Added by hand: Fever overnight');

  async function fillCode(drug) {
    await doctor.getByLabel('Patient number').fill('NIGHT3');
    await doctor.getByLabel('Antimicrobial').fill(drug);
    await doctor.getByLabel('Indication').fill('VRE');
  }
  await button(doctor, 'Emergency code, after hours').click();
  await fillCode('Linezolid');
  await button(doctor, 'Take the code').click();
  await expect(doctor.getByText('Chart the code')).toBeVisible();
  await steward.mouse.move(0, 0);
  await expect(steward.getByRole('row').nth(1)).toContainText(/NIGHT3.*Emergency code/s);

  await doctor.goto('/AddExternalCode');
  await fillCode('Daptomycin');
  await doctor.getByLabel('Who approved it').fill('On call');
  await expectAccessible(doctor);
  await button(doctor, 'Record the approval').click();
  await expect(rowOf(steward, 'NIGHT3')).toContainText('for daptomycin, which is not yet verified');

  await rowOf(steward, 'STOP1').click();
  const flag = steward.getByRole('group', { name: 'No approval' });
  await button(flag, 'Intervene').click();
  await button(flag, 'Record the intervention').click();
  await expect(steward.getByRole('region', { name: 'Patient review' })).toContainText('Ring <b>ID</b> first');
  await expect(rowOf(steward, 'STOP1')).toContainText('Awaiting outcome');

  const sheet = (await steward.pdf({ preferCSSPageSize: true })).toString('latin1');
  const pages = [...sheet.matchAll(/\/MediaBox \[0 0 (\d+)\S* (\d+)/g)].map(
    ([, width, height]) => `${width} by ${height}`,
  );
  expect(pages).toEqual(['841 by 594']);

  await uploadWardList(api, wardList('STOP1,North,Paracetamol', ...OTHERS));
  await tab(steward, 'Interventions');
  await rowOf(steward, 'STOP1').click();
  await expect(steward.getByText('meropenem was ceased at')).toBeVisible();
  await button(steward, 'Record as no longer relevant').click();
  await expect(rowOf(steward, 'STOP1')).toContainText('No longer relevant');
});
