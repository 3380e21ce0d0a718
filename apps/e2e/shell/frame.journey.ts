import { PHONE, button, expect, expectAccessible, test } from '../fixtures.js';

test.use({ settings: { WARDLIGHT_DEMO_DAYS: '12' } });

test('the frame guards routes, finds patients, and works in the dark and on a phone', async ({ visit, signIn }) => {
  const landing = await visit('/', PHONE);
  await expect(landing.getByText('ams@demo.example')).toBeVisible();
  await expectAccessible(landing);

  const doctor = await signIn('doctor', '/StewardshipListAMS');
  await expect(doctor.getByText('You do not have access to this')).toBeVisible();
  await expect(doctor.getByRole('link', { name: 'Antimicrobial list' })).toHaveCount(0);
  await doctor.keyboard.press('Control+k');
  await doctor.getByRole('combobox', { name: /patient name or number/ }).fill('90');
  await doctor.getByRole('option').first().click();
  await expect(doctor.getByRole('group', { name: 'Patient' })).toContainText('90');
  await expectAccessible(doctor);
  await button(doctor, 'Log out').click();
  await expect(doctor.getByText('Logged out successfully')).toBeVisible();

  const steward = await signIn('pharmacist', '/StewardshipListAMS', { ...PHONE, colorScheme: 'dark' });
  await expect(steward.getByText('● Live')).toBeVisible();
  await expectAccessible(steward);
  await steward.getByRole('gridcell').first().click();
  await expect(button(steward, 'Record the intervention')).toBeVisible();
  await expectAccessible(steward);
});
