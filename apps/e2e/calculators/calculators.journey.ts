import { admitPatient, recordResult } from '#patients/contract';
import { PHONE, button, expect, expectAccessible, menu, rowOf, test } from '../fixtures.js';

const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

test('a calculator fills from a chart, and a neonatal dose needs two sign-offs', async ({ demo, signIn }) => {
  const api = await demo.api.signIn('sandbox');
  const birthDate = `${new Date().getFullYear() - 61}-12-31`;
  const { id } = await api.call(admitPatient, {
    patientNumber: 'K1',
    ward: 'North',
    sex: 'female',
    birthDate,
    weightKg: 70,
    heightCm: 165,
  });
  await api.call(recordResult, { id, test: 'creatinine', amount: '100', taken: hoursAgo(72) });

  const doctor = await signIn('sandbox-doctor', '/CockcroftGault', PHONE);
  const result = doctor.getByRole('region', { name: 'Result' });
  await doctor.getByLabel('Fill in from a patient').fill('K1');
  await doctor.getByRole('button', { name: /^K1/ }).click();
  await expect(result).toContainText('Creatinine: Enter');
  await button(doctor, 'It still holds: use it').click();
  await doctor.getByLabel('Age (years)').fill('60');
  await expect(result).toContainText('47.8 mL/min');
  await expect(result).toContainText('57.2 kg (ideal)');
  await expectAccessible(doctor);
  await doctor.getByLabel('Creatinine (µmol/L)').fill('1.1');
  await expect(result).toContainText('Is this in mg/dL?');
  await expect(result).not.toContainText('mL/min');

  await doctor.goto('/NeonateDoseCalculator');
  await doctor.getByLabel('Weight (kg)').fill('3400');
  await expect(doctor.getByText('In kilograms it is 3.4').first()).toBeVisible();
  await doctor.getByLabel('Weight (kg)').fill('3.4');
  await expect(rowOf(doctor, 'Atropine')).toContainText(/68 microgram.*0\.68 mL/);
  await expect(rowOf(doctor, 'Gentamicin')).toContainText('Enter the gestation and age');
  await expectAccessible(doctor);
  await doctor.emulateMedia({ media: 'print' });
  await expect(doctor.getByText('Checked by 2')).toBeVisible();
  await doctor.emulateMedia({ media: 'screen' });

  const publisher = await signIn('sandbox', '/NeonateDoseTable?line=atropine');
  await button(publisher, 'Edit').click();
  await publisher.getByLabel('Maximum single dose').fill('50');
  await expectAccessible(publisher);
  await button(publisher, 'Save as a draft').click();
  await button(publisher, 'I have checked this: sign off').click();
  await expect(rowOf(publisher, 'Atropine')).toContainText('Draft: 1 of 2');
  async function atropine() {
    await doctor.reload();
    await doctor.getByLabel('Weight (kg)').fill('3.4');
    return rowOf(doctor, 'Atropine');
  }
  await expect(await atropine()).toContainText('not yet signed off');
  const second = await signIn('sandbox-approver', '/NeonateDoseTable?line=atropine');
  await button(second, 'I have checked this: sign off').click();
  await expect(rowOf(second, 'Atropine')).toContainText('In use');
  await expect(await atropine()).toContainText(/50 microgram.*Capped/);

  await menu(publisher, 'Calculator sign-off');
  const scabies = publisher.getByRole('region', { name: /Scabies/ });
  await button(scabies, 'Withdraw').click();
  await expect(scabies).toContainText('Draft');
  await expectAccessible(publisher);
  await doctor.goto('/Calculators/scabies');
  await expect(doctor.getByText('A draft, not for use on patients')).toBeVisible();
  await expect(doctor.getByLabel('Weight (kg)')).toHaveCount(0);
});
