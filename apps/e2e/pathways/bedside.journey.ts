import { doseLineOf, rollContentBack } from '#pathways/contract';
import { approval, ask, calculate, part, say, treat } from '#pathways/domain/templates';
import { admitPatient, recordResult } from '#patients/contract';
import { contentOf, publishNew, release } from '#testing/pathways';
import { uploadWardList } from '#testing/samples';
import { PHONE, button, expect, expectAccessible, test } from '../fixtures.js';
import { step } from './steps.js';

const WARD_LIST = `patient_number,ward,family_name,birth_date,allergies
A1,East,Testcase,1950-02-03,Penicillin
C2,East,Sample,${new Date().getFullYear() - 6}-02-03,`;

const content = contentOf({
  allergy: [
    'Allergy',
    ...ask('Is the patient allergic to penicillin?', { No: 'treat' }),
    calculate('gentamicin-adult'),
  ],
  treat: [
    'Treat',
    treat('A test', [doseLineOf('amoxicillin', { dose: 1, unit: 'g' })], 'If it is from the gut.'),
    say('InfoBox', 'Add paracetamol 500 mg.'),
    approval(['gentamicin IV']),
    calculate('bmi'),
  ],
});

test('a number entered for a code is checked for allergy and age, and outlives stepping back', async ({
  signIn,
  demo,
}) => {
  const [builder, publisher] = [await demo.api.signIn('sandbox'), await demo.api.signIn('sandbox-approver')];
  await uploadWardList(builder, WARD_LIST);
  const id = await publishNew(content, builder, publisher);
  const doctor = await signIn('sandbox-doctor', `/UserView?pathway=${id}`, PHONE);
  const form = doctor.getByRole('form', { name: 'Get an approval code' });
  const summary = doctor.getByRole('region', { name: 'Summary' });
  const shown = (label) => doctor.getByLabel(label).filter({ visible: true });
  const putInSummary = () => step(doctor).getByText('Put this result').filter({ visible: true }).click();
  await shown('Age (years)').fill('70');
  await shown('Weight (kg)').fill('60');
  await shown('Height').fill('180');
  await shown('Sex').selectOption('male');
  await putInSummary();
  await expect(summary).toContainText('Gentamicin, adult: 240 mg IV');
  await shown('Weight (kg)').fill('50');
  await button(doctor, 'No').click();
  await expect(summary).toContainText('Gentamicin, adult: 200 mg IV');
  await shown('Weight (kg)').fill('81');
  await shown('Height').fill('180');
  await expect(step(doctor)).toContainText('25 kg/m²');
  await expect(summary).toContainText('Gentamicin, adult: 301 mg IV');
  await expect(summary).not.toContainText('25 kg/m²');
  await putInSummary();
  await expect(summary).toContainText('25 kg/m²');

  await doctor.getByLabel('Patient number').fill('C2');
  await expect(form).toContainText("This patient's age group is Child");
  await expect(step(doctor)).toContainText('Add paracetamol [dose withheld].');
  await expect(step(doctor)).not.toContainText('1 g');
  await expect(summary).not.toContainText(/Advised|301 mg/);

  await doctor.getByLabel('Patient number').fill('A1');
  await expect(form).toContainText('Amoxicillin is in the same group as a recorded allergen: Penicillin');
  await expect(summary).toContainText('If it is from the gut.');
  await expectAccessible(doctor);
  await button(doctor, 'Get the code').click();
  await expect(summary).toContainText('Approval code');

  await button(doctor, 'Back').click();
  await expect(summary).not.toContainText('25 kg/m²');
  await button(doctor, 'No').click();
  await expect(form).toContainText('This consultation is for patient A1.');
  await expect(doctor.getByLabel('Patient number')).toHaveCount(0);
  await expect(summary).toContainText('ALLERGY: Amoxicillin is in the same group');
});

const gentamicin = doseLineOf('gentamicin', { dose: 5, perKgOf: 'actual', maxDose: 480, minClearance: 30 });
const referralSettings = { emailFrom: '', emailTo: 'clinic@example.org', referralMessage: '' };
const dosing = contentOf({
  first: ['Start', ...ask('Is it severe?', { Yes: 'treat' })],
  treat: [
    'Treat',
    treat('A test', [gentamicin]),
    calculate('cockcroft-gault'),
    approval(['gentamicin IV']),
    part('Referral', { referralSettings }),
  ],
});

test('a correction reaches every dose and check, and lasts until the version is withdrawn', async ({
  signIn,
  demo,
}) => {
  const [builder, publisher] = [await demo.api.signIn('sandbox'), await demo.api.signIn('sandbox-approver')];
  const birthDate = `${new Date().getFullYear() - 80}-01-01`;
  const patient = await builder.call(admitPatient, {
    patientNumber: 'K1',
    ward: 'East',
    sex: 'female',
    birthDate,
    weightKg: 60,
    heightCm: 170,
  });
  await builder.call(recordResult, {
    id: patient.id,
    test: 'creatinine',
    amount: '105',
    taken: new Date(Date.now() - 3_600_000).toISOString(),
  });
  const id = await publishNew(dosing, builder, publisher);
  await release(id, builder, publisher);
  const doctor = await signIn('sandbox-doctor', `/UserView?pathway=${id}&patient=${patient.id}`, PHONE);
  const summary = doctor.getByRole('region', { name: 'Summary' });
  const [weight, creatinine] = ['Weight (kg)', 'Creatinine ('].map((label) => doctor.getByLabel(label).last());
  await button(doctor, 'Yes').click();
  await expect(step(doctor)).toContainText('gentamicin 300 mg');
  await weight.fill('40');
  await expect(summary).toContainText('gentamicin WITHHELD (Kidney function (23 mL/min)');
  await doctor.getByText('Doses are for: 40 kg').click();
  await doctor.getByLabel('Weight (kg)').first().fill('55');
  await expect(weight).toHaveValue('55');
  await creatinine.fill('300');
  await expect(step(doctor)).toContainText('Kidney function (11 mL/min) is under 30');
  await creatinine.fill('90');
  await doctor.getByText('Put this result').click();
  await button(doctor, 'Get the code').click();
  await doctor.getByLabel('Reason for the referral').fill('Please see');
  await doctor.getByLabel('Your phone or pager').fill('123');
  await button(doctor, 'Send the referral').click();
  await expect(summary).toContainText(
    /Weight: 55 kg, entered .*gentamicin 275 mg.*Cockcroft.*Approval code.*Referral e-mailed/s,
  );
  await expectAccessible(doctor);

  await step(doctor).getByRole('link', { name: 'gentamicin' }).click();
  await expect(doctor.getByRole('region', { name: 'Doses' })).toContainText('Gentamicin 275 mg');
  await doctor.goBack();
  await expect(summary).toContainText(
    /Weight: 55 kg, entered .*gentamicin 275 mg.*Cockcroft.*Approval code.*Referral e-mailed/s,
  );
  await expect(doctor.locator('.issued-code')).toBeVisible();
  await expect(step(doctor)).toContainText('The referral is on its way');
  await expect(button(doctor, 'Send the referral')).toHaveCount(0);

  await button(doctor, 'Back').click();
  await publisher.call(rollContentBack, { id, number: 1, reason: 'Unsafe' });
  await button(doctor, 'Yes').click();
  await expect(doctor.getByText('This version has been withdrawn')).toBeVisible({ timeout: 20_000 });
  await expect(doctor.getByRole('main')).not.toContainText('275 mg');
});
