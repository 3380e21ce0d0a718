import { postFhir, postHl7, uploadFile } from '#intake/contract';
import { hl7 } from '../../../libs/intake/test/messages.js';
import { PHONE, button, expect, expectAccessible, rowOf, test } from '../fixtures.js';

test('a patient is charted from a phone, and their results are pasted in, matched and withdrawn', async ({
  demo,
  signIn,
}) => {
  const phone = await signIn('sandbox', '/Bedside');
  await phone.setViewportSize(PHONE.viewport);
  const desk = await signIn('sandbox', '/StewardshipListAMS');
  const fill = async (fields) => {
    for (const [label, text] of Object.entries(fields)) await phone.getByLabel(label, { exact: true }).fill(text);
  };

  await fill({
    'Patient number': 'H100',
    'Birth date': '01/02/1950',
    Ward: 'Outback',
    'Weight, kg': '70',
    'Height, cm': '170',
  });
  await phone.getByLabel('Sex').selectOption('Female');
  await button(phone, 'Admit').click();
  await button(phone, 'Start a drug').click();
  await fill({ Drug: 'Meropenem', Dose: '1', Unit: 'g', Route: 'IV' });
  await button(phone, 'Save the order').click();
  await expect(rowOf(desk, 'H100')).toContainText('1 g IV');
  await button(phone, 'Change Meropenem').click();
  await fill({ Dose: '2' });
  await expectAccessible(phone);
  await button(phone, 'Save the order').click();
  await expect(rowOf(desk, 'H100')).toContainText('2 g IV');
  await expect(phone.getByRole('region', { name: 'Active orders' })).toContainText('2 g IV');
  await button(phone, 'Cease Meropenem').click();
  await expect(desk.getByText('Nobody is on this list')).toBeVisible();
  await expect(phone.getByText('Saved in the last 5 minutes')).toBeVisible();

  await desk.goto('/AddAMSLOSData?kind=results');
  await desk.getByText('Or paste cells').click();
  await desk
    .getByLabel('Pasted cells')
    .fill(`Who\tTest\tValue\tUnit\tTaken\nH100\tCreatinine\t1.0\tmg/dL\t${new Date().toISOString()}`);
  await button(desk, 'Check these cells').click();
  await desk.getByLabel('Read Who as').selectOption('patient_number');
  await expect(desk.getByText('0 new, 1 changed')).toBeVisible();
  await expectAccessible(desk);
  await button(desk, 'Apply this file').click();
  await expect(desk.getByText('The file has been applied')).toBeVisible();

  await phone.goto('/isoftlink/patient%3Dh100%26ward%3DOutback');
  const results = phone.getByRole('region', { name: 'Results' });
  await expect(results).toContainText(/1\.0 mg\/dL \(88\.4 µmol\/L\) CrCl \d+/);
  await expect(phone).toHaveURL(/\/Patients\/[\da-f-]+$/);
  await expectAccessible(phone);

  await button(desk, 'Withdraw').click();
  await button(desk, 'Take back all that it recorded').click();
  await expect(desk.getByText('Withdrawn by')).toBeVisible();
  await phone.reload();
  await expect(results).toContainText('None has been reported');

  const feed = await demo.api.signIn('sandbox');
  const patient = {
    resourceType: 'Patient',
    id: 'p',
    identifier: [{ value: 'H200' }],
    name: [{ family: 'Unknown' }],
    birthDate: '1900',
  };
  const allergy = {
    resourceType: 'AllergyIntolerance',
    contained: [patient],
    patient: { reference: '#p' },
    code: { text: 'Penicillin' },
    criticality: 'high',
  };
  await feed.call(postFhir, {}, { file: JSON.stringify(allergy) });
  await feed.send(postHl7, {}, { file: hl7('ADT^A31', '20250701', '1', 'PID|||H200||Testcase^Alfa||19600101') });

  const taken = new Date().toISOString().slice(0, 16);
  const troponin = [`OBR|1||L1|TNT|||${taken.replace(/\D/g, '')}+0000`, 'OBX|1|NM|TNT^Troponin||0.004|ug/L|||||F'];
  await feed.send(postHl7, {}, { file: hl7('ORU^R01', '20250701', '2', 'PID|||H100', ...troponin) });
  const file = `patient_number,test,value,unit,taken\nH100,Troponin,0.04,ug/L,${taken}Z`;
  await feed.call(uploadFile, { kind: 'results', wait: true }, { file });
  await phone.reload();
  await expect(results).toContainText('Troponin 0.004 ug/L');

  await phone.getByRole('link', { name: 'Change this chart by hand' }).click();
  await expect(phone.getByRole('group', { name: 'Sources disagree' })).toContainText('a file says 0.04 ug/L');
  await desk.goto('/DataSources');
  await button(desk, 'It is right as shown').click();
  await expect(desk.getByText("No current patient's sources disagree.")).toBeVisible();
  await button(desk, 'Confirm Outback').click();
  await phone.getByText('Record a death').click();
  await button(phone, 'Record the death').click();
  await expect(button(phone, 'Undo the death')).toBeVisible();
  await phone.goto(await desk.getByRole('link', { name: 'Open the record' }).getAttribute('href'));
  await expect(phone.getByRole('group', { name: 'Patient' })).toContainText(/Born in 1900.*Penicillin \(high risk\)/);
  await button(desk, 'This is the same person').click();
  await expectAccessible(desk);
  await button(desk, 'Put it on this record').click();
  await expect(desk.getByText('None is waiting.')).toBeVisible();
});
