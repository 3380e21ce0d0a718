import { doseLineOf } from '#pathways/contract';
import { approval, ask, say, treat } from '#pathways/domain/templates';
import { contentOf, publishNew } from '#testing/pathways';
import { uploadWardList } from '#testing/samples';
import { PHONE, button, expect, expectAccessible, test } from '../fixtures.js';
import { step } from './steps.js';

const WARD_LIST = `patient_number,ward,family_name,birth_date,allergies
A1,East,Testcase,1950-02-03,Penicillin
C2,East,Sample,${new Date().getFullYear() - 6}-02-03,`;

const content = contentOf({
  allergy: ['Allergy', ...ask('Is the patient allergic to penicillin?', { No: 'treat' })],
  treat: [
    'Treat',
    treat('A test', [doseLineOf('amoxicillin', { dose: 1, unit: 'g' })], 'If it is from the gut.'),
    say('InfoBox', 'Add paracetamol 500 mg.'),
    approval(['gentamicin IV']),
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
  await button(doctor, 'No').click();

  await doctor.getByLabel('Patient number').fill('C2');
  await expect(form).toContainText("This patient's age group is Child");
  await expect(step(doctor)).toContainText('Add paracetamol [dose withheld].');
  await expect(step(doctor)).not.toContainText('1 g');
  await expect(summary).not.toContainText('Advised');

  await doctor.getByLabel('Patient number').fill('A1');
  await expect(form).toContainText('amoxicillin is in the same group as a recorded allergy (Penicillin)');
  await expect(summary).toContainText('If it is from the gut.');
  await expectAccessible(doctor);
  await button(doctor, 'Get the code').click();
  await expect(summary).toContainText('Approval code');

  await button(doctor, 'Back').click();
  await button(doctor, 'No').click();
  await expect(doctor.getByLabel('Patient number')).toHaveValue('A1');
  await expect(summary).toContainText('ALLERGY ALERT: amoxicillin (Penicillin)');
});
