import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { requestIpu } from '#ipu/contract';
import { HEADERS } from '#kernel';
import { hasReferenceData, readReference, readReferenceJson } from '#testing/reference';
import { WARD_LIST } from '#testing/samples';
import { button, expect, expectAccessible, menu, rowOf, test } from './fixtures.js';

const wardList = () =>
  hasReferenceData
    ? {
        buffer: readReference('mimic/ward-list.csv'),
        expected: readReferenceJson('mimic/expected.json').lists.antimicrobial.must,
      }
    : { buffer: Buffer.from(WARD_LIST.csv), expected: [...WARD_LIST.main, ...WARD_LIST.other] };

/** A list draws only the rows in sight, so the whole of it is read from its export. */
async function numbersOn(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export' }).click(),
  ]);
  return parse(readFileSync(await download.path()), { columns: true, bom: true }).map((row) =>
    row.Patient.split(' ').at(-1),
  );
}

async function startRequest(page, number, medicine) {
  await button(page, 'Request an IPU').click();
  await page.getByLabel('Patient number').fill(number);
  await page.getByLabel('Type').selectOption('Initiation, inpatient');
  await page.getByLabel('Medicine', { exact: true }).fill(medicine);
  await page.getByLabel('Dose, route and frequency').fill('1500 mg IV once');
  await page.getByLabel('Indication').fill('Skin infection');
  await page.getByLabel('Why no formulary medicine will do').fill('Cannot have a line at home');
}

/** The request is recorded, and its answer never arrives. */
async function sendUnanswered(page, number, medicine) {
  await startRequest(page, number, medicine);
  await page.getByLabel('Duration').fill('14');
  await page.route(`**${requestIpu.path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Send the request').click();
  await expect(page.getByRole('form')).toContainText('did not answer');
}

test.use({ ownProcess: true });

test(`the main job, with ${hasReferenceData ? 'a real' : 'a synthetic'} ward list`, async ({ demo, signIn }) => {
  const { buffer, expected } = wardList();
  const pharmacist = await signIn('sandbox', '/AddWardListData');
  const watcher = await signIn('sandbox-approver', '/StewardshipListAMS');
  const otherWatcher = await signIn('sandbox-approver', '/StewardshipListAMSOther');
  const doctor = await signIn('sandbox-doctor', '/IPUManagementDash');
  let number;

  await test.step('a ward list goes live', async () => {
    for (const page of [watcher, otherWatcher]) await expect(page.getByText('Nobody is on this list')).toBeVisible();
    await pharmacist.getByLabel('Choose a file').setInputFiles({ name: 'wards.csv', mimeType: 'text/csv', buffer });
    await button(pharmacist, 'Apply this ward list').click();
    await expect(pharmacist.getByText('The ward list has been applied')).toBeVisible();
    await expectAccessible(pharmacist);
    const listed = async () => [...(await numbersOn(watcher)), ...(await numbersOn(otherWatcher))].sort();
    await expect.poll(listed).toEqual(expected.toSorted());
    [number] = await numbersOn(watcher);
  });

  await test.step('every watcher sees an intervention, and then its outcome', async () => {
    await menu(pharmacist, 'Antimicrobial list');
    // The upload's preview has rows for the patient too.
    await expect(pharmacist.getByRole('region', { name: 'The chosen file' })).toBeHidden();
    await rowOf(pharmacist, number).click();
    await pharmacist.getByLabel('Recommendation').selectOption('Change to oral');
    await pharmacist.getByLabel('Note', { exact: true }).fill('<b>Eating</b> and afebrile');
    await button(pharmacist, 'Record the intervention').click();
    await expect(rowOf(watcher, number)).toContainText('Awaiting outcome');

    await rowOf(watcher, number).click();
    await expect(watcher.getByText('<b>Eating</b> and afebrile')).toBeVisible();
    await expectAccessible(watcher);
    await watcher.getByLabel('What came of it').selectOption('Accepted');
    await button(watcher, 'Record the outcome').click();
    await expect(rowOf(pharmacist, number)).toContainText('Accepted');
  });

  await test.step('an IPU gets one decision from two approvers', async () => {
    const approvers = [pharmacist, otherWatcher];
    for (const page of approvers) await menu(page, 'IPU Manager');
    await startRequest(doctor, number, 'Dalbavancin');
    await button(doctor, 'Send the request').click();
    await expect(doctor.getByRole('alert')).toContainText('Duration: Enter a whole number');
    await expectAccessible(doctor);
    await doctor.getByLabel('Duration').fill('14');
    await button(doctor, 'Send the request').click();

    // Both requests are held until both have been made.
    const held = [];
    for (const page of approvers) {
      await page.route('**/ipuapprovedupdate/*', (route) => held.push(route));
      await rowOf(page, 'Dalbavancin').click();
      await button(page, 'Approve').click();
    }
    await expect.poll(() => held.length).toBe(2);
    await Promise.all(held.map((route) => route.continue()));

    await expect(rowOf(doctor, 'Dalbavancin')).toContainText('Approved');
    const [, first] = /by (Sandbox \w+), until/.exec(await rowOf(doctor, 'Dalbavancin').innerText());
    const second = first === 'Sandbox Pharmacist' ? otherWatcher : pharmacist;
    await expect(second.getByRole('form', { name: 'Decision' })).toContainText(
      `${first} has already approved this IPU`,
    );
    await expectAccessible(second);
  });

  await test.step('an auditor steps back through both', async () => {
    for (const [sentence, later, earlier] of [
      [/^Sandbox Doctor requested Dalbavancin/, 'Approved', 'Waiting'],
      [/^Sandbox Pharmacist recommended "Change to oral"/, 'Accepted', 'Awaiting outcome'],
    ]) {
      await menu(pharmacist, 'History');
      await pharmacist.getByRole('link', { name: sentence }).click();
      const state = pharmacist.getByRole('region', { name: 'State at this step' });
      await expect(pharmacist.getByText('Step 1 of 2')).toBeVisible();
      await button(pharmacist, 'Later').click();
      await expect(state).toContainText(later);
      await button(pharmacist, 'Earlier').click();
      await expect(state).toContainText(earlier);
      await expect(state).not.toContainText(later);
    }
    await expectAccessible(pharmacist);
  });

  await test.step('a request whose answer was lost is recorded once, through a reload or an edit', async () => {
    await sendUnanswered(doctor, number, 'Oritavancin');
    await doctor.reload();
    await button(doctor, 'Send the request').click();
    await expect(doctor).toHaveURL(/row=/);

    await sendUnanswered(doctor, number, 'Telavancin');
    await doctor.getByLabel('Duration').fill('7');
    await button(doctor, 'Try again').click();
    await expect(doctor.getByRole('form')).toContainText('Your edits were not saved');
    await expect(doctor.getByRole('form')).toContainText('An earlier try was saved after all');
    await expect(rowOf(otherWatcher, 'Telavancin')).toContainText('14 days');
    await expect(rowOf(otherWatcher, 'Oritavancin')).toHaveCount(1);
  });

  await test.step('a record that stale read models lack is not said not to exist', async () => {
    const headers = { [HEADERS.stale]: 'true' };
    await doctor.route('**/api/ipus/*', async (route) => route.fulfill({ response: await route.fetch(), headers }));
    await doctor.goto(`/IPUManagementDash?row=${crypto.randomUUID()}`);
    await expect(doctor.getByText('If this was just saved, do not enter it again')).toBeVisible();
    await doctor.unrouteAll({ behavior: 'wait' });
  });

  await test.step('a colleague who closes their tab is no longer viewing', async () => {
    await menu(pharmacist, 'Antimicrobial list');
    await rowOf(pharmacist, number).click();
    await expect(rowOf(watcher, number)).toContainText('Viewing: Sandbox Pharmacist');
    await pharmacist.close({ runBeforeUnload: true });
    await expect(rowOf(watcher, number)).not.toContainText('Viewing');
  });

  await test.step('after SIGKILL everything is there, and open screens recover', async () => {
    await watcher.getByLabel('Recommendation').selectOption('Cease');
    await demo.kill();
    await expect(doctor.getByText('Reconnecting')).toBeVisible();
    await button(watcher, 'Record the intervention').click();
    await expect(watcher.getByRole('alert')).toContainText('This may not have been saved');
    // The router logs the screen that it cannot fetch.
    otherWatcher.removeAllListeners('console');
    await button(otherWatcher, 'Lists').click();
    await otherWatcher.getByRole('link', { name: 'Care alerts' }).click();
    await expect(otherWatcher.getByText('This page will load by itself')).toBeVisible();

    await demo.start();
    await expect(otherWatcher.getByRole('heading', { name: 'Care alerts', exact: true })).toBeVisible();
    for (const page of [doctor, watcher]) await expect(page.getByText('● Live')).toBeVisible();
    await expect(rowOf(doctor, 'Dalbavancin')).toContainText('Approved');
    await expect(rowOf(watcher, number)).toContainText('Accepted');
    await button(watcher, 'Try again').click();
    await expect(rowOf(watcher, number)).toContainText('Cease');
  });
});
