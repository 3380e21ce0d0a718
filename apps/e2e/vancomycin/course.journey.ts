import { readFileSync } from 'node:fs';
import { admitPatient, recordResult } from '#patients/contract';
import { startCourse } from '#vancomycin/contract';
import { course, pastCoursesCsv } from '../../../libs/vancomycin/test/course.js';
import { PHONE, button, expect, expectAccessible, menu, test } from '../fixtures.js';

const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

test('a vancomycin course is started, fitted, saved and continued by a colleague', async ({ demo, signIn }) => {
  const api = await demo.api.signIn('sandbox');
  const birthDate = `${new Date().getFullYear() - 55}-01-01`;
  const { id } = await api.call(admitPatient, {
    patientNumber: 'V1',
    ward: 'North',
    sex: 'male',
    birthDate,
    weightKg: 80,
    heightCm: 176,
  });
  await api.call(recordResult, { id, test: 'creatinine', amount: '85', taken: hoursAgo(5) });

  const doctor = await signIn('sandbox-doctor', `/VancInitialDoseCalc?patient=${id}`);
  const advice = (page) => page.getByRole('region', { name: 'Advice' });
  await expect(advice(doctor)).toContainText('Load with 2,000 mg');
  await expect(advice(doctor)).toContainText('Then 1,000 mg every 12 hours');
  await doctor.getByText('On haemodialysis', { exact: true }).click();
  await expect(advice(doctor)).toContainText('No regular regimen');

  await doctor.goto(`/VancAUCCalc?patient=${id}`);
  const row = (page, name) => page.getByRole('group', { name, exact: true });
  await button(doctor, 'Add level').click();
  await row(doctor, 'Level 1').getByLabel('Taken').fill(hoursAgo(1));
  await row(doctor, 'Level 1').getByLabel('mg/L').fill('14');
  await expect(advice(doctor)).toContainText('from before any dose');
  await button(doctor, 'Add dose').click();
  await row(doctor, 'Dose 1').getByLabel('Started').fill(hoursAgo(48));
  await row(doctor, 'Dose 1').getByLabel('mg', { exact: true }).fill('1000');
  await row(doctor, 'Dose 1').getByLabel('Hours').fill('2');
  await button(doctor, 'Add dose').click();
  await row(doctor, 'Dose 2').getByLabel('Started').fill(hoursAgo(36));
  await button(doctor, 'Add dose').click();
  await button(doctor, 'Add dose').click();
  await doctor.reload();
  await expect(advice(doctor)).toContainText('Recommended1,000 mg every 12 hours');
  await expect(doctor.getByRole('img', { name: /Vancomycin concentration/ })).toBeVisible();
  await expectAccessible(doctor);
  await button(doctor, 'Save the course').click();
  await expect(doctor.getByRole('region', { name: 'Saved course' })).toContainText('Level 14 mg/L');

  await api.call(recordResult, { id, test: 'vancomycin', amount: '9', taken: hoursAgo(0.1) });
  const colleague = await signIn('sandbox-approver', `/VancInitialDoseCalc?patient=${id}`, PHONE);
  await expect(advice(colleague)).toContainText('a vancomycin level in the last 7 days, so no load is advised');
  await expect(advice(colleague)).not.toContainText('Load with');
  await colleague.goto(`/Calculators/vancomycin-adult?patient=${id}`);
  await expect(colleague.getByRole('region', { name: 'Result' })).toContainText('No load is advised');
  await colleague.goto('/VancAUCCalc');
  await colleague.getByRole('link', { name: 'V1' }).click();
  await expect(row(colleague, 'Dose 4').getByLabel('mg', { exact: true })).toHaveValue('1000');
  await button(colleague, 'Pull them in').click();
  await button(colleague, '1,500 mg every 12 hours, over 2.5 hours').click();
  await expect(advice(colleague)).toContainText('Your choice');
  await button(colleague, 'Save the course').click();
  await expect(colleague.getByRole('region', { name: 'Saved course' })).toContainText(
    /Level 9 mg\/L.*prescriber's choice/s,
  );
  await expectAccessible(colleague);
  await colleague.reload();
  await expect(advice(colleague)).toContainText('Your choice1,500 mg every 12 hours');

  await button(doctor, 'Save the course').click();
  await expect(doctor.getByRole('alert', { name: 'Changed since you opened it' })).toContainText(
    /Now\s*Sandbox Approver.*Level 9 mg/s,
  );
  const [download] = await Promise.all([doctor.waitForEvent('download'), button(doctor, 'Download the PDF').click()]);
  expect(readFileSync(await download.path(), 'latin1')).toMatch(/^%PDF/);

  const admin = await signIn('super', '/AddVancomycinData');
  const buffer = Buffer.from(
    pastCoursesCsv({
      a: course({
        levels: [
          [23.5, 10],
          [47.5, 14],
        ],
      }),
    }),
  );
  await admin.getByLabel('Choose a file').setInputFiles({ name: 'past.csv', mimeType: 'text/csv', buffer });
  await button(admin, 'Apply past.csv').click();
  await expect(admin.getByRole('region', { name: 'Accuracy' })).toContainText('Thomson 2009');
  await expectAccessible(admin);
  await menu(admin, 'Vancomycin Initial Dose Predictor');
  for (const [label, value] of Object.entries({ 'Creatinine (': '90', 'Age (': '50', 'Actual weight': '75' })) {
    await admin.getByLabel(label).fill(value);
  }
  await admin.getByLabel('Sex').selectOption('Male');
  await expect(admin.getByRole('region', { name: 'Similar patients' })).toContainText('55 years, 80 kg');
});

test('a gentamicin course takes its level from the chart, and is saved beside one of vancomycin', async ({
  demo,
  signIn,
}) => {
  const api = await demo.api.signIn('sandbox');
  const birthDate = `${new Date().getFullYear() - 55}-01-01`;
  const { id } = await api.call(admitPatient, {
    patientNumber: 'G1',
    ward: 'North',
    sex: 'male',
    birthDate,
    weightKg: 80,
    heightCm: 176,
  });
  await api.call(recordResult, { id, test: 'creatinine', amount: '85', taken: hoursAgo(5) });
  await api.call(recordResult, { id, test: 'gentamicin', amount: '2.4', taken: hoursAgo(2) });
  await api.call(startCourse, { patientId: id, inputs: course({ doses: [], levels: [] }) });

  const doctor = await signIn('sandbox-doctor', `/AminoglycosideCalc?patient=${id}`, PHONE);
  const advice = doctor.getByRole('region', { name: 'Advice' });
  await expect(advice).toContainText('a gentamicin level in the last 7 days, so no first dose is advised');
  await button(doctor, 'Add dose').click();
  const dose = doctor.getByRole('group', { name: 'Dose 1', exact: true });
  await dose.getByLabel('Started').fill(hoursAgo(10));
  await dose.getByLabel('mg', { exact: true }).fill('400');
  await dose.getByLabel('Hours').fill('0.5');
  await button(doctor, 'Pull them in').click();
  await expect(advice).toContainText(/mg every 24 hours, over 30 minutes.*AUC 70 to 100/s);
  await expect(doctor.getByRole('img', { name: /Gentamicin concentration/ })).toBeVisible();
  await button(doctor, 'Save the course').click();
  await expect(doctor.getByRole('region', { name: 'Saved course' })).toContainText(
    /Gentamicin review.*Level 2.4 mg.*Xuan 2004/s,
  );
  await expectAccessible(doctor);
});
