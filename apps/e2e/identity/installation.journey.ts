import { freePort } from '#apps/cli/local';
import { Client } from '#testing/client';
import { wardlight } from '#testing/program';
import { WARD_LIST, uploadWardList } from '#testing/samples';
import { temporaryFolder } from '#testing/services';
import { button, expect, expectAccessible, menu, test as base } from '../fixtures.js';
import { LINK, PASSWORD, appCode, field, giveCode, givePassword } from './steps.js';

const INIT = ['init', '--service', 'Example Health', '--email', 'first@example.org', '--time-zone', 'Australia/Perth'];

/** A real installation in place of the demo, with no mail server. */
const test = base.extend({
  async demo({ settings }, use) {
    const folder = temporaryFolder();
    const own = { PORT: String(await freePort()), WARDLIGHT_DATA: folder.path, ...settings };
    const run = (args) => wardlight(args, own).ended;
    const { output } = await run(INIT);
    const program = wardlight(['start'], own);
    await use({ url: await program.ready(), output, run });
    await program.stop();
    folder.close();
  },
});

test('wardlight init brings an administrator to a signed-in screen, who sets up the service', async ({
  demo,
  visit,
}) => {
  const page = await visit(LINK.exec(demo.output)[0]);
  await field(page, 'New password').fill(PASSWORD);
  await button(page, 'Save the password').click();
  await expect(page.getByText('Your password is saved.')).toBeVisible();
  await page.getByRole('link', { name: 'Go to the login page' }).click();
  await expect(page.getByRole('radio', { name: 'Authenticator app' })).toBeChecked();
  await givePassword(page, 'first@example.org', 'E-mail', PASSWORD);
  await expect(page.getByText('E-mail has not been set up here.')).toBeVisible();
  await givePassword(page, 'first@example.org', 'Authenticator app', PASSWORD);
  await giveCode(page, appCode(/app: (\w+)/.exec(demo.output)[1]));
  expect(await demo.run(INIT)).toEqual({ code: 1, output: expect.stringContaining('already set up') });

  const checklist = page.getByRole('region', { name: 'Still to set up' });
  async function takeStep(done, name, privilege) {
    await menu(page, 'Home');
    await expect(checklist.getByRole('status')).toHaveText(`${done} of 8 done`);
    if (privilege) await button(checklist, `Give yourself ${privilege}`).click();
    await checklist.getByRole('link', { name }).click();
  }

  await takeStep(0, 'Describe your wards');
  await button(page, 'Add a site').click();
  await field(page, 'Site name').fill('North');
  await button(page, 'Add a ward').click();
  await field(page, 'Ward').fill('Medical');
  await field(page, 'Beds').fill('24');
  await button(page, 'Add a shift').click();
  await field(page, 'Who').fill('Duty pharmacist');
  await field(page, 'Starts on').selectOption('everyDay');
  await field(page, 'Until').fill('08:00');
  await field(page, 'Mobile').fill('0491 570 006');
  await button(page, 'Save the site').click();
  await expect(page.getByRole('button', { name: 'Mobile: Start with the country code' })).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Mobile').fill('+61 491 570 006');
  await button(page, 'Save the site').click();
  await expect(page.getByText('On call now: Duty pharmacist, +61491570006')).toBeVisible();

  const choose = (label, name, content) =>
    field(page, label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  await page.getByRole('link', { name: 'Logo and antibiograms' }).click();
  await choose('First antibiogram (PDF)', 'Adults.pdf', '<html>');
  await expect(page.getByText('Choose a PDF file.')).toBeVisible();
  await choose('First antibiogram (PDF)', 'Adults.pdf', '%PDF-1.4');
  await expect(button(page, 'Remove Adults')).toBeVisible();
  const landing = await visit('/');
  await button(landing, 'Antibiograms').click();
  const [download] = await Promise.all([landing.waitForEvent('download'), landing.getByText('Adults (PDF)').click()]);
  expect(download.suggestedFilename()).toBe('Adults.pdf');

  await takeStep(1, 'Invite your staff');
  await choose('File of accounts', 'staff.csv', 'email,name\nsecond@example.org,Second\nthird,Third');
  await expect(page.getByText('Row 3, email: Enter an e-mail address')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Invite 1 person').click();
  await expect(page.getByText('1 account added, but not yet invited.')).toBeVisible();

  await takeStep(2, 'Add the starter pathways', 'pathwayBuilder');
  await button(page, 'Add the starter pathways').click();
  await expect(page.getByText('No pathways here')).toBeHidden();
  await takeStep(3, 'Upload a ward list', 'wardListManager');
  await expect(page.getByRole('heading', { name: 'Upload a ward list', level: 1 })).toBeVisible();

  const { output: token } = await demo.run(['token', '--name', 'Nightly list']);
  const upload = () => uploadWardList(new Client(demo.url, { authorization: `Bearer ${token.trim()}` }), WARD_LIST.csv);
  expect((await upload()).accepted).toBeGreaterThan(0);
  await menu(page, 'Home');
  await expect(checklist.getByRole('status')).toHaveText('4 of 8 done');
  // Their screens would refuse this administrator.
  await expect(checklist).toContainText('traffic lights');
  await expect(checklist.getByRole('link', { name: /calculators|traffic lights/ })).toHaveCount(0);
  await expectAccessible(page);
  await takeStep(4, 'Open the antimicrobial list', 'amsTeam');
  await expect(page.getByRole('grid').or(page.getByRole('table')).first()).toBeVisible();
  await menu(page, 'Home');
  await expect(checklist.getByRole('status')).toHaveText('5 of 8 done');
  await menu(page, 'API tokens');
  await button(page, 'Revoke Nightly list').click();
  await button(page, 'Yes, revoke').click();
  await expect(page.getByText('There are none.')).toBeVisible();
  await expect(upload()).rejects.toMatchObject({ status: 401 });
});
