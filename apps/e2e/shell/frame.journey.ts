import { PHONE, button, expect, expectAccessible, test } from '../fixtures.js';
import { codeFromPathway } from './steps.js';

test.use({ settings: { WARDLIGHT_DEMO_DAYS: '12' } });

async function findIn(page, text, kind) {
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: /patient name or number/ }).fill(text);
  await page.getByRole('option', { name: kind }).first().click();
}

test('the frame guards routes, finds patients, and works in the dark and on a phone', async ({
  demo,
  visit,
  signIn,
}) => {
  const landing = await visit('/', PHONE);
  await expect(landing.getByText('ams@demo.example')).toBeVisible();
  await expectAccessible(landing);

  const doctor = await signIn('doctor', '/StewardshipListAMS');
  await expect(doctor.getByText('You do not have access to this')).toBeVisible();
  await expect(doctor.getByRole('link', { name: 'Antimicrobial list', includeHidden: true })).toHaveCount(0);
  // Typed at once, while the finder's code is still loading.
  await doctor.keyboard.press('Control+k');
  await doctor.keyboard.type('9');
  const finder = doctor.getByRole('combobox', { name: /patient name or number/ });
  await expect(finder).toBeFocused();
  await doctor.keyboard.type('0');
  await expect(finder).toHaveValue('90');
  await doctor.getByRole('option').first().click();
  await expect(doctor.getByRole('group', { name: 'Patient' })).toContainText('90');
  await expectAccessible(doctor);

  await test.step('Ctrl-K finds each kind of thing, and each leads on to the next', async () => {
    await doctor.getByRole('link', { name: 'Follow a pathway' }).click();
    await expect(doctor).toHaveURL(/UserView.patient=/);
    const find = (text, kind) => findIn(doctor, text, kind);
    await find('pen fast', /Calculator$/);
    await expect(doctor).toHaveURL(/Calculators.pen-fast/);
    await find('crcl', 'Kidney function Calculator');
    await find('emergency code', 'Get an approval code Screen');
    await find('request ipu', /Screen$/);
    await expect(doctor).toHaveURL(/IPUManagementDash.new/);
    // The first result, which Enter opens, though a table of signs has the same words.
    await find('adult sepsis', /^Adult sepsis Pathway$|Calculator$/);
    await expect(doctor).toHaveURL(/UserView.pathway=/);
    await find('rocephin', /ceftriaxone/i);
    await doctor
      .getByRole('region', { name: 'Ceftriaxone' })
      .getByRole('link', { name: /pneumonia/i })
      .first()
      .click();
    await expect(doctor.getByRole('heading', { name: /pneumonia/i }).first()).toBeVisible();

    const { code } = await codeFromPathway(demo.api, '1234567');
    // From the same screen, which must not go on showing what it had.
    await find('check a code', /Screen$/);
    await find(code.toLowerCase(), /Approval code$/);
    await expect(doctor.getByRole('group', { name: 'Patient' })).toContainText('1234567');
    await doctor.getByRole('link', { name: 'See the consultation' }).click();
    await expect(doctor.getByRole('link', { name: 'One step' })).toBeVisible();
    await expect(doctor.getByRole('link', { name: code })).toBeVisible();

    await find('1234567', /1234567/);
    const followed = doctor.getByRole('region', { name: 'Pathways followed' });
    await expect(followed).toContainText(`One step · ${code}`);
    for (const name of ['Request a code', 'Request an IPU']) {
      await doctor.getByRole('link', { name }).click();
      await expect(doctor.getByLabel('Patient number')).toHaveValue('1234567');
      await expect(doctor.getByRole('group', { name: 'Patient' })).toContainText('1234567');
      await doctor.goBack();
    }
    await find('meropenem', /needs approval/);
    await doctor.getByRole('link', { name: 'Request a code' }).click();
    await expect(doctor.getByLabel('Antimicrobial', { exact: true })).toHaveValue('meropenem');
    await button(doctor, 'Emergency code, after hours').click();
    await expect(button(doctor, 'Take the code')).toBeVisible();
    await expect(button(doctor, 'Send the request')).toBeHidden();
    await expect(doctor.getByLabel('Antimicrobial', { exact: true })).toHaveValue('meropenem');
  });
  await button(doctor, 'Log out').click();
  await expect(doctor.getByText('Logged out successfully')).toBeVisible();

  const steward = await signIn('pharmacist', '/StewardshipListAMS', { ...PHONE, colorScheme: 'dark' });
  await expect(steward.getByText('● Live')).toBeVisible();
  await expectAccessible(steward);
  await steward.getByRole('gridcell').first().click();
  await expect(button(steward, 'Record the intervention')).toBeVisible();
  await expectAccessible(steward);
  await button(steward, 'Record the intervention').scrollIntoViewIfNeeded();
  await expect(steward.getByRole('group', { name: 'Patient' })).toBeInViewport();

  await test.step('Ctrl-K finds a flag, with its patients, and a figure', async () => {
    await findIn(steward, 'high opioid', 'Flag · Opioid list');
    await expect(steward).toHaveURL(/StewardshipListOpioid.flag=High%20opioid%20dose/);
    await findIn(steward, 'days of therapy', /Report$/);
    await expect(steward.getByRole('heading', { name: 'Days of therapy over time' })).toBeVisible();
  });

  await test.step('the menu fits the window with any group unfolded, and each report says what it answers', async () => {
    const boss = await signIn('super', '/Reports');
    const nav = boss.getByRole('navigation', { name: 'Main' });
    for (const group of (await nav.getByRole('button').all()).toReversed()) {
      await group.click();
      await expect(group).toHaveAttribute('aria-expanded', 'true');
      expect(await nav.evaluate((menu) => menu.scrollHeight - menu.clientHeight)).toBe(0);
    }
    await expect(boss.getByRole('main').getByRole('listitem').first()).toContainText('?');
    await expect(boss.getByRole('main').getByRole('listitem').filter({ hasNotText: '?' })).toHaveCount(0);
  });

  await test.step('an admin tries the cards of the medical record', async () => {
    const admin = await signIn('admin', '/MedicalRecordCards');
    await admin.getByLabel('Medicine').fill('Ceftriaxone');
    await admin.getByLabel('Allergy').fill('Ceftriaxone');
    await button(admin, 'Show the cards').click();
    const cards = admin.getByRole('list', { name: 'Cards' });
    await expect(cards.getByRole('listitem').first()).toContainText('critical Allergy conflict');
    await expect(cards.getByRole('link', { name: /^Pathway: / }).first()).toHaveAttribute('href', /UserView.pathway=/);
    await expectAccessible(admin);
    await button(admin, 'Revoke Demo medical record').click();
    await button(admin, 'Yes, revoke').click();
    await expect(admin.getByText('None is registered')).toBeVisible();
  });
});
