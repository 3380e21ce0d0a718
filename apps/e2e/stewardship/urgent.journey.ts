import { findByNumber } from '#patients/contract';
import { uploadWardList } from '#testing/samples';
import { button, expect, expectAccessible, menu, rowOf, test } from '../fixtures.js';

const WARD_LIST = `patient_number,ward,date_of_birth,sex,weight_kg,allergies,conditions,drug,dose,unit,route,frequency
FITS1,North,01/02/1996,F,64,Gentamycin (hives),pregnant,Meropenem,1,g,IV,8-hourly
FITS1,North,,,,,,Epilim,500,mg,PO,BD`;

test('an urgent flag rings the bell, a look is timed, and a calculator knows the patient', async ({ demo, signIn }) => {
  const [api, steward] = [await demo.api.signIn('sandbox'), await signIn('sandbox', '/')];
  await uploadWardList(api, WARD_LIST);

  await steward.getByRole('button', { name: /Notifications.*unread/ }).click();
  await steward.getByText('A new urgent flag is on the antimicrobial list.').click();
  await expect(rowOf(steward, 'FITS1')).toContainText('pregnant');
  const sighted = steward.waitForResponse('**/sighting');
  await rowOf(steward, 'FITS1').click();
  await expect(steward.getByRole('group', { name: 'Interaction' })).toContainText('Meropenem with valproate');
  await sighted;
  await menu(steward, 'Urgent alerts');
  await expect(rowOf(steward, 'Interaction: meropenem')).toContainText(/after \d+ min/);
  await expectAccessible(steward);

  const { id } = (await api.call(findByNumber, { number: 'FITS1' })).patient;
  await steward.goto(`/Bedside?patient=${id}`);
  await steward.getByLabel('Condition', { exact: true }).fill('Haemodialysis');
  await button(steward, 'Add the condition').click();
  await expect(steward.getByRole('group', { name: 'Patient' })).toContainText('Haemodialysis');
  await steward.goto(`/Calculators/gentamicin-adult?patient=${id}`);
  await expect(steward.getByRole('alert').filter({ hasText: 'Allergy' })).toContainText('Gentamycin (hives)');
  await expect(steward.getByLabel('On dialysis')).toBeChecked();
});
