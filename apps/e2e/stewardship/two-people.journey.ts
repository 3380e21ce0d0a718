import * as calls from '#stewardship/contract';
import { admit } from '#testing/samples';
import { button, expect, menu, rowOf, test } from '../fixtures.js';

const drugClass = 'antimicrobial';

test("a colleague's actions, and a move to the other list, lose nothing in a patient's panel", async ({
  demo,
  signIn,
}) => {
  const [api, colleague] = await Promise.all(['sandbox', 'sandbox-approver'].map((role) => demo.api.signIn(role)));
  const patientId = await admit(api, 'MOVE1', 'Amoxicillin');
  await admit(api, 'STAY2', 'Meropenem');
  const page = await signIn('sandbox', `/StewardshipListAMS?row=${patientId}`);
  const panel = page.getByRole('region', { name: 'Patient review' });
  const handover = panel.getByLabel('Handover to the team');

  await test.step('the handover outlives another row and Escape', async () => {
    await handover.fill('Ask for a stop date');
    await rowOf(page, 'STAY2').click();
    await expect(handover).toHaveValue('');
    await page.keyboard.press('Escape');
    await rowOf(page, 'MOVE1').click();
    await expect(handover).toHaveValue('Ask for a stop date');
  });

  await test.step('a Dismiss moves the patient, and leaves the intervention that is being typed', async () => {
    const flag = panel.getByRole('group', { name: 'No indication' });
    await button(flag, 'Intervene').click();
    await flag.getByLabel('Note').fill('What is it for?');
    const [{ key }] = (await api.call(calls.getListRow, { drugClass, patientId })).row.flags;
    await colleague.call(calls.dismissFlag, { drugClass, patientId, key, why: 'In the notes' });
    await expect(panel).toContainText('This patient is now on the Other list.');
    await expect(flag).toContainText('"In the notes"');
    await expect(flag.getByLabel('Note')).toHaveValue('What is it for?');
    await button(flag, 'Record the intervention').click();
    await expect(flag).toContainText('Acted on');
    await button(panel, 'Save the handover').click();
    await button(panel, 'Earlier reviews, notes and VTE assessments').click();
    await expect(panel.getByRole('list', { name: 'Earlier notes' })).toContainText('Ask for a stop date');
    await expect(handover).toHaveValue('Ask for a stop date');
    await button(flag, 'Restore').click();
    await expect(rowOf(page, 'MOVE1')).toContainText('Acted on');
  });

  await test.step('an intervention on a flag that has gone is still there after a reload', async () => {
    await rowOf(page, 'STAY2').click();
    const flag = panel.getByRole('group', { name: 'No approval' });
    await button(flag, 'Intervene').click();
    await flag.getByLabel('Note').fill('Why so broad?');
    const code = { patientNumber: 'STAY2', drug: 'Meropenem', indication: 'Sepsis', days: 1 };
    const { id } = await colleague.call(calls.requestApproval, code);
    await expect(flag).toContainText('This flag has gone');
    await page.reload();
    await expect(flag.getByLabel('Note')).toHaveValue('Why so broad?');
    await button(flag, 'Cancel').click();
    await expect(flag).toHaveCount(0);
    await colleague.call(calls.revokeApproval, { id, why: 'In error' });
  });

  await test.step('opening the panel is in the access record', async () => {
    await menu(page, 'Who looked');
    await expect(
      rowOf(page, 'Patient review, opened from the list "ams"').filter({ hasText: 'STAY2' }).first(),
    ).toBeVisible();
  });

  await test.step('the banner names its patient, follows a revocation, and goes before the next form', async () => {
    await menu(page, 'Get an approval code');
    await button(page, 'Request a code').click();
    for (const [label, value] of Object.entries({
      'Patient number': 'STAY2',
      Antimicrobial: 'Merrem',
      Indication: 'Sepsis',
    }))
      await page.getByLabel(label).fill(value);
    await button(page, 'Grant the code').click();
    await expect(page.getByText('Chart the code')).toContainText(/meropenem, for .*STAY2/);
    const { rows } = await api.call(calls.wardLists.antimicrobial.main.call);
    const { id } = rows.flatMap((row) => row.approvals).find(({ ended }) => !ended);
    await colleague.call(calls.revokeApproval, { id, why: 'Too broad' });
    await expect(page.getByText('was revoked by Sandbox Approver: Too broad')).toBeVisible();
    await expect(page.getByText('Chart the code')).toHaveCount(0);
    await button(page, 'Request a code').click();
    await expect(page.getByText('was revoked by')).toHaveCount(0);
  });

  await test.step('an unknown term is named, and a removed rule comes back', async () => {
    await menu(page, 'List rules');
    await button(page, 'Build a rule').click();
    await page.getByLabel('Name of the flag').fill('Ours');
    await page.getByLabel('Drug, class or category').fill('Linezolod');
    await expect(page.getByText('Did you mean linezolid?')).toBeVisible();
    await button(page, 'Save the rule').click();
    await page.getByRole('link', { name: 'Ours', exact: true }).click();
    await button(page, 'Remove the rule').click();
    await expect(page.getByRole('link', { name: 'Ours', exact: true })).toHaveCount(0);
    await button(page.locator('.bp6-toast').filter({ hasText: '"Ours" is removed' }), 'Undo').click();
    await expect(page.getByRole('link', { name: 'Ours', exact: true })).toBeVisible();
  });
});
