import { doseLineOf } from '#pathways/contract';
import { approval, ask, calculate, say, treat } from '#pathways/domain/templates';
import { contentOf, publishNew } from '#testing/pathways';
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
  await expect(summary).not.toContainText('25 kg/m²');
  await putInSummary();
  await expect(summary).toContainText('25 kg/m²');

  await doctor.getByLabel('Patient number').fill('C2');
  await expect(form).toContainText("This patient's age group is Child");
  await expect(step(doctor)).toContainText('Add paracetamol [dose withheld].');
  await expect(step(doctor)).not.toContainText('1 g');
  await expect(summary).not.toContainText(/Advised|200 mg/);

  await doctor.getByLabel('Patient number').fill('A1');
  await expect(form).toContainText('amoxicillin is in the same group as a recorded allergy (Penicillin)');
  await expect(summary).toContainText('If it is from the gut.');
  await expectAccessible(doctor);
  await button(doctor, 'Get the code').click();
  await expect(summary).toContainText('Approval code');

  await button(doctor, 'Back').click();
  await expect(summary).not.toContainText('25 kg/m²');
  await button(doctor, 'No').click();
  await expect(doctor.getByLabel('Patient number')).toHaveValue('A1');
  await expect(summary).toContainText('ALLERGY ALERT: amoxicillin (Penicillin)');
});
