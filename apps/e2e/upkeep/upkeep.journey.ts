import { uploadFile } from '#intake/contract';
import { PHONE, button, expect, expectAccessible, test } from '../fixtures.js';

test('a record is erased by two people, and the log still verifies', async ({ demo, signIn }) => {
  const file = 'patient_number,family_name,admitted,discharged\n1234567,Testcase,1/3/2001,5/3/2001';
  await (await demo.api.signIn('super')).call(uploadFile, { kind: 'stays', wait: true }, { file });

  const boss = await signIn('super', '/Retention');
  await expect(boss.getByRole('link', { name: 'Retention and erasure' })).toBeInViewport();
  const request = boss.getByRole('form', { name: 'Ask for an erasure' });
  await request.getByLabel('Patient number').fill('1234567');
  await request.getByLabel('Reason').fill('Request 17, upheld');
  await button(request, 'Ask for an erasure').click();
  await expect(request.getByRole('alert')).toContainText('Set how long this health service must keep its records');
  await boss.getByLabel('Years since its last entry').fill('0');
  await boss.getByLabel("Until the patient's age is").fill('0');
  await button(boss, 'Save the period').click();
  await expect(boss.getByText('The retention period is saved.')).toBeVisible();
  await button(request, 'Ask for an erasure').click();
  await expect(boss.getByText('must confirm it here')).toBeVisible();

  const admin = await signIn('admin', '/Retention', PHONE);
  await expect(admin.getByRole('heading', { name: /TESTCASE 1234567/ })).toBeVisible();
  await expectAccessible(admin);
  await admin.getByText('This is the right patient').click();
  await button(admin, 'Erase the record').click();
  await expect(admin.getByRole('heading', { name: '[erased] Erased' })).toBeVisible();

  await boss.goto('/SecretAdminTools');
  await button(boss, 'Verify the log').click();
  await expect(boss.getByText('Every read model equals a fresh fold.')).toBeVisible();
  await expectAccessible(boss);
});
