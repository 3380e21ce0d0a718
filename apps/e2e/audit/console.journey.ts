import { readFileSync } from 'node:fs';
import { requestApproval, revokeApproval } from '#stewardship/contract';
import { WARD_LIST, admit, uploadWardList } from '#testing/samples';
import { PHONE, button, expect, expectAccessible, inSentences, menu, rowOf, test } from '../fixtures.js';

test('an auditor searches, replays a code and a list, exports, and sees who looked', async ({ demo, signIn }) => {
  const steward = await demo.api.signIn('sandbox');
  await uploadWardList(steward, WARD_LIST.csv);
  const wanted = { patientNumber: '0012345', drug: 'Meropenem', indication: 'Sepsis', days: 2 };
  const { id, code } = await steward.call(requestApproval, wanted);
  await steward.call(revokeApproval, { id, why: 'Cultures are clear' });
  await admit(steward, 'LATE1', 'Vancomycin');
  const page = await signIn('sandbox', '/Audit');
  const state = page.getByRole('region', { name: 'State at this step' });

  await test.step('finds an order by a brand name, with its cause', async () => {
    await page.getByLabel('Drug').fill('Merrem');
    await button(page, 'Find').click();
    await expect(page.getByRole('link', { name: /an order: Vancomycin/ })).toHaveCount(0);
    await expect(page.getByRole('listitem').filter({ hasText: 'an order: Meropenem' })).toContainText('The upload');
    await expectAccessible(page);

    const [order, to] = [
      page.getByRole('link', { name: /an order: Meropenem/ }),
      page.getByLabel('To', { exact: true }),
    ];
    await to.fill('3/2/2020');
    await to.press('Enter');
    await expect(to).toHaveValue('3 Feb 2020');
    await expect(order).toHaveCount(0);
    await to.clear();
    await to.press('Enter');
    await expect(order).toBeVisible();
  });

  await test.step('traces a code, steps back and plays it forward', async () => {
    await page.getByLabel('Approval code', { exact: true }).fill(code);
    await button(page, 'Trace').click();
    await expect(state).toContainText('Cultures are clear');
    await expect(state).toContainText('read-only');
    await page.getByRole('slider').press('Home');
    await expect(state).toContainText('Requested');
    await expect(state).not.toContainText('Cultures are clear');
    await button(page, 'Play').click();
    await expect(state).toContainText('Cultures are clear');
    await expectAccessible(page);
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export as JSON').click()]);
    expect(JSON.parse(readFileSync(await file.path(), 'utf8')).events).toHaveLength(3);
  });

  await test.step('sees the list of that moment, without the patient who came later', async () => {
    await page.getByRole('link', { name: 'The lists then' }).click();
    await inSentences(page);
    // The step is the revocation, and the list is from just before it.
    await expect(rowOf(page, '0012345')).toContainText('Valid');
    await expect(rowOf(page, 'LATE1')).toHaveCount(0);
    await button(page, 'Later').click();
    await expect(rowOf(page, 'LATE1')).toBeVisible();
    await expectAccessible(page);
    await Promise.all([page.waitForResponse('**/api/audit/exports'), button(page, 'Export').click()]);
  });

  await test.step('finds that export in the access record, and opens the dashboard', async () => {
    await menu(page, 'Who looked');
    await page.getByLabel('Kind').selectOption('Exported');
    await expect(rowOf(page, 'saved as CSV')).toContainText('LATE1');
    await expectAccessible(page);
    const desktop = page.viewportSize();
    await page.setViewportSize(PHONE.viewport);
    await expectAccessible(page);
    await page.setViewportSize(desktop);
    await menu(page, 'Audit dashboard');
    await expect(page.getByRole('group', { name: 'By person' })).toContainText('Sandbox Pharmacist');
    await expectAccessible(page);
  });
});
