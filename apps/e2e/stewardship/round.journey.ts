import { getMe, grantPrivileges } from '#identity/contract';
import { daysBefore } from '#kernel';
import { uploadWardList } from '#testing/samples';
import { PHONE, button, expect, expectAccessible, inSentences, menu, rowOf, tab, test } from '../fixtures.js';

const began = (days) => daysBefore(new Date().toISOString(), days);
const line = (number, drug, days, allergies = 'NKDA') =>
  `${number},North,${began(days)},${allergies},${drug},10,mg,PO,12-hourly,${began(days)},Sepsis`;
const wardList = () =>
  [
    'patient_number,ward,admitted,allergies,drug,dose,unit,route,frequency,start,indication',
    ...['Linezolid', 'Apixaban', 'Warfarin', 'OxyContin', 'Temazepam'].map((drug) =>
      line('BUSY1', drug, 3, 'Linezolid (rash)'),
    ),
    ...['Ciprofloxacin', 'Warfarin', 'Morphine'].map((drug) => line('NEXT2', drug, 3)),
    ...['Amoxicillin', 'Aspirin', 'Codeine', 'Senna', 'Paracetamol'].flatMap((drug) =>
      ['CALM3', 'CALM4'].map((number) => line(number, drug, 0.1)),
    ),
  ].join('\n');

const LISTS = [
  ['Antimicrobial list', 'Allergy conflict', 'Allergy mismatch'],
  ['Antithrombotic list', 'Two anticoagulants', 'Cease'],
  ['Opioid list', 'With a sedative', 'Review an interaction'],
  ['Pharmacy ward list', 'Allergy conflict', 'Allergy mismatch'],
];
const panelOf = (page) => page.getByRole('region', { name: 'Patient review' });

async function takeOneEach(people, numbers) {
  for (const [index, page] of people.entries()) await rowOf(page, numbers[index]).click();
  await Promise.all(people.map((page) => button(page, 'Claim').click()));
  await expect(rowOf(people[0], numbers[1])).toContainText('Claimed by Sandbox Approver');
  await expect(rowOf(people[1], numbers[0])).toContainText('Claimed by Sandbox Pharmacist');
}

test('a morning round by two people at once, on each list', async ({ demo, signIn }) => {
  test.slow();
  const api = await demo.api.signIn('sandbox');
  await uploadWardList(api, wardList());
  const { id } = await (await demo.api.signIn('sandbox-approver')).call(getMe);
  await api.call(grantPrivileges, { id, privileges: ['amsTeam', 'thromboticTeam', 'opioidTeam', 'pharmacyTeam'] });
  const people = [await signIn('sandbox', '/PharmacyWardList'), await signIn('sandbox-approver', '/PharmacyWardList')];
  const [first, second] = people;
  for (const page of people) await inSentences(page);

  for (const [name, flag, advice] of LISTS) {
    await test.step(name, async () => {
      for (const page of people) await menu(page, name);
      await expect(first.getByRole('row').nth(1)).toContainText('BUSY1');
      if (name === 'Opioid list') await expect(rowOf(first, 'BUSY1')).toContainText('oxycodone modified-release 10 mg');
      await takeOneEach(people, ['BUSY1', 'NEXT2']);
      await expect(rowOf(second, 'BUSY1')).toContainText('Viewing: Sandbox Pharmacist');

      const raised = panelOf(first).getByRole('group', { name: flag });
      await button(raised, 'Intervene').click();
      await button(raised, 'Record the intervention').click();
      await expect(rowOf(second, 'BUSY1')).toContainText(`${advice} Awaiting outcome`);
      await button(first, 'Mark reviewed').click();
      await expect(rowOf(second, 'BUSY1')).toContainText(/Reviewed .* by Sandbox Pharmacist/);

      await second.getByLabel('Handover to the team').fill('Ring the <b>registrar</b>');
      await button(second, 'Save the handover').click();
      await expect(rowOf(first, 'NEXT2')).toContainText('Ring the <b>registrar</b>');
      await button(second, 'Dismiss').first().click();
      await second.getByLabel('Why it does not apply').fill('Done on paper');
      await button(second, 'Dismiss the flag').click();
      await expect(panelOf(second)).toContainText('"Done on paper"');
      await expect(first.getByRole('row').nth(1)).toContainText('NEXT2');
      if (name === 'Pharmacy ward list') return;

      for (const page of people) await tab(page, 'Other');
      await takeOneEach(people, ['CALM3', 'CALM4']);
      await button(second, 'Snooze').click();
      await button(second, 'Until something changes').click();
      await expect(rowOf(first, 'CALM4')).toContainText('Snoozed until something changes');
    });
  }

  await test.step('a task, and an assessment of each kind', async () => {
    const task = first.getByRole('group', { name: 'Medicines reconciliation' });
    await button(task, 'Done').click();
    await button(task, 'Record it').click();
    await expect(rowOf(second, 'BUSY1')).toContainText('Done: medicines reconciliation');
    await expectAccessible(first);

    await menu(first, 'Antithrombotic list');
    await rowOf(first, 'NEXT2').click();
    await button(panelOf(first), 'Assess VTE risk').click();
    await first.getByRole('group', { name: 'Risk of VTE' }).getByText('High').click();
    await first.getByRole('group', { name: 'Risk of bleeding' }).getByText('Low').click();
    await first.getByLabel('Prophylaxis', { exact: true }).selectOption('Already on a treatment dose');
    await button(first, 'Record the assessment').click();
    await expect(rowOf(first, 'NEXT2')).toContainText('VTE risk high');

    await menu(first, 'Antimicrobial list');
    await rowOf(first, 'NEXT2').click();
    await button(first, 'Assess ciprofloxacin').click();
    await first.getByText('3 Suboptimal').click();
    await first.getByLabel('Guideline compliance').selectOption('Does not follow a guideline');
    await first.getByText('Spectrum too broad').click();
    await expectAccessible(first);
    await button(first, 'Record the assessment').click();
    await expect(panelOf(first)).toContainText('ciprofloxacin: 3 Suboptimal. Spectrum too broad.');
  });
});

test('a code from request to check, advice to its prescriber, and a rule of our own', async ({ demo, signIn }) => {
  await uploadWardList(await demo.api.signIn('sandbox'), wardList());
  const steward = await signIn('sandbox-approver', '/StewardshipListAMS');
  const doctor = await signIn('sandbox-doctor', '/ApprovalCodes', PHONE);
  await inSentences(steward);

  await button(doctor, 'Request a code').click();
  await doctor.getByLabel('Patient number').fill('BUSY1');
  await doctor.getByLabel('Antimicrobial').fill('Zyvox');
  await doctor.getByLabel('Indication').fill('VRE');
  await expectAccessible(doctor);
  await button(doctor, 'Send the request').click();
  await expect(rowOf(steward, 'BUSY1')).toContainText('Sandbox Doctor requested linezolid');
  await rowOf(steward, 'BUSY1').click();
  await button(steward, 'Grant').click();
  await expect(rowOf(doctor, 'BUSY1')).toContainText('Valid');
  await expect(rowOf(steward, 'BUSY1')).not.toContainText('No approval');

  const [code] = /\w{4}-\w{4}/.exec(await rowOf(doctor, 'BUSY1').innerText());
  await doctor.goto('/CodeCheck');
  await doctor.getByLabel('Code', { exact: true }).fill(code.toLowerCase());
  await button(doctor, 'Check').click();
  await expect(doctor.getByRole('region', { name: 'Approval code' })).toContainText(
    /linezolid.*Issued bySandbox Approver/,
  );
  await expectAccessible(doctor);

  const flag = steward.getByRole('group', { name: 'Allergy conflict' });
  await button(flag, 'Intervene').click();
  await flag.getByLabel('Send a notice to').selectOption('Sandbox Doctor');
  await button(flag, 'Record the intervention').click();
  await button(steward, 'Copy for the record').click();
  await expect(steward.getByLabel('Text for the medical record')).toHaveValue(
    /Finding: Linezolid is .*check the history/s,
  );
  await doctor.goto('/MyAdvice');
  await rowOf(doctor, 'BUSY1').click();
  await doctor.getByLabel('What came of it').selectOption('Accepted');
  await button(doctor, 'Record the outcome').click();
  await expect(rowOf(steward, 'BUSY1')).toContainText('Accepted');

  await menu(steward, 'Prescriber hints');
  await expect(rowOf(steward, 'The recorded allergy bears')).toContainText('100% (1 of 1)');
  await expectAccessible(steward);
  await menu(steward, 'List rules');
  await button(steward, 'Build a rule').click();
  await steward.getByLabel('Name of the flag').fill('Quinolone with warfarin');
  await steward.getByLabel('Drug, class or category').fill('Fluoroquinolone');
  await steward.getByLabel('Add a condition').selectOption('Is on a drug');
  await steward.getByLabel('Drug, class or category').last().fill('Warfarin');
  await expect(steward.getByText('It would flag 1 patient now.')).toBeVisible();
  await expectAccessible(steward);
  await button(steward, 'Save the rule').click();
  await menu(steward, 'Antimicrobial list');
  await expect(rowOf(steward, 'NEXT2')).toContainText('On ciprofloxacin; on warfarin');
});
