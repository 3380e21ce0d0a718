import { saveSite } from '#health-services/contract';
import { getMe, logIn, requestReset, resetPassword } from '#identity/contract';
import { admitPatient, ceaseOrder, getChart, startOrder } from '#patients/contract';
import { listSavedReports, pinReport, saveReport } from '#reports/contract';
import { PASSWORD, receiveLink } from '../../../libs/identity/test/people.js';
import { button, expect, expectAccessible, test } from '../fixtures.js';
import { DESIGN } from './reports.js';

const field = (page, label) => page.getByLabel(label, { exact: true });

test('nothing is deleted for good by one click, doubled by two, or lost to a colleague', async ({
  demo,
  signIn,
  visit,
}) => {
  const boss = await demo.api.signIn('super');
  const site = { name: 'Annex', wards: [{ name: 'East', beds: 10 }], onCallPhone: '+61491570006', roster: [] };
  await boss.call(saveSite, site);
  const page = await signIn('super', '/ManageMyHealthService?tab=sites&add=site');
  const annex = async () => (await boss.call(getMe)).healthService.sites.find(({ name }) => /annex/i.test(name));

  await test.step('a new site cannot take the place of another, and a removed one comes back', async () => {
    await field(page, 'Site name').fill('annex');
    await button(page, 'Save the site').click();
    await expect(page.getByRole('button', { name: 'Annex is a site already' })).toBeVisible();
    await button(page, 'Cancel').click();
    await button(page, 'Edit Annex').click();
    await button(page, 'Remove this site and its roster').click();
    await expect(button(page, 'Add a site')).toBeVisible();
    await expect.poll(annex).toBeUndefined();
    await button(page, 'Undo').click();
    await expect.poll(annex).toEqual(site);
  });

  await test.step('both sides of a clash are shown, and theirs can be taken', async () => {
    await button(page, 'Edit Annex').click();
    await field(page, 'Beds').fill('11');
    await field(page, 'On-call phone').fill('+61491570156');
    await boss.call(saveSite, { ...site, wards: [{ name: 'East', beds: 12 }] });
    await button(page, 'Save the site').click();
    await expect(page.getByRole('group', { name: 'Two versions of Wards' })).toContainText(/Beds: 12.*Beds: 11/);
    await expectAccessible(page);
    await button(page, 'Use theirs').click();
    await button(page, 'Save the site').click();
    await expect.poll(annex).toMatchObject({ wards: [{ beds: 12 }], onCallPhone: '+61491570156' });
  });

  await test.step('a deleted report comes back with its pin', async () => {
    const { id } = await boss.call(saveReport, DESIGN);
    await boss.call(pinReport, { id, isPinned: true });
    await page.goto(`/CustomReportGenerator?saved=${id}`);
    await button(page, 'Delete').click();
    await button(page, 'Undo').click();
    await expect(page.getByText('Undone.')).toBeVisible();
    expect((await boss.call(listSavedReports)).reports).toMatchObject([{ id, isPinned: true }]);
  });

  const { id } = await boss.call(admitPatient, { patientNumber: '8000001', ward: 'North' });
  await boss.call(startOrder, { id, drugText: 'Gentamicin', dose: '320', unit: 'mg' });
  await page.goto(`/Bedside?patient=${id}`);

  await test.step('a command outside a form keeps its key through a reload', async () => {
    const keys = [];
    await page.route(
      '**/discharge',
      (route) => (keys.push(route.request().headers()['idempotency-key']), route.abort()),
    );
    await button(page, 'Discharge').click();
    await expect(page.getByText('Wardlight did not answer')).toBeVisible();
    await page.reload();
    await button(page, 'Discharge').click();
    await expect.poll(() => keys).toEqual([expect.any(String), keys[0]]);
  });

  await test.step("a colleague's ceasing an order leaves the change that is being typed in sight", async () => {
    await button(page, 'Change Gentamicin').click();
    await field(page, 'Dose').fill('240');
    await boss.call(ceaseOrder, { id, orderKey: (await boss.call(getChart, { id })).orders[0].orderKey });
    await button(page, 'Save the order').click();
    await expect(page.getByText('Changed or ceased', { exact: true })).toBeVisible();
    await expect(field(page, 'Dose')).toHaveValue('240');
  });

  await test.step('a slow double click sends once, and a removed allergy comes back', async () => {
    await field(page, 'Substance').fill('Codeine');
    await field(page, 'Reaction').fill('Rash');
    await button(page, 'Add the allergy').click();
    await expect(field(page, 'Substance')).toHaveValue('');
    await button(page, 'Add the allergy').dispatchEvent('click', { detail: 2 });
    await button(page, 'Remove Codeine').click();
    await expect(page.getByRole('form', { name: 'New allergy' })).not.toContainText('Not saved');
    await button(page, 'Undo').click();
    await expect(page.getByText('Codeine · Rash')).toBeVisible();
  });

  await test.step('a slow save keeps what is typed meanwhile, and ends the draft of a form that was opened again', async () => {
    const held = [];
    await page.route('**/allergies', (route) => held.push(route));
    const arrive = () =>
      expect
        .poll(() => held.length)
        .toBe(1)
        .then(() => held.pop().continue());
    await field(page, 'Substance').fill('Latex');
    await button(page, 'Add the allergy').click();
    await expect.poll(() => held.length).toBe(1);
    await field(page, 'Substance').fill('Iodine');
    await arrive();
    await expect(button(page, 'Remove Latex')).toBeVisible();
    await expect(field(page, 'Substance')).toHaveValue('Iodine');

    await button(page, 'Add the allergy').click();
    await page.getByRole('link', { name: 'Next patient' }).click();
    await page.goBack();
    await expect(field(page, 'Substance')).toHaveValue('Iodine');
    await arrive();
    await expect(field(page, 'Substance')).toHaveValue('');

    await field(page, 'Substance').fill('Egg');
    await button(page, 'Add the allergy').click();
    await expect.poll(() => held.length).toBe(1);
    await field(page, 'Substance').fill('Soy');
    await page.getByRole('link', { name: 'Next patient' }).click();
    await expect(field(page, 'Substance')).toBeHidden();
    await Promise.all([page.waitForResponse('**/allergies').then((answer) => answer.finished()), arrive()]);
    await page.goBack();
    await expect(button(page, 'Remove Egg')).toBeVisible();
    await expect(field(page, 'Substance')).toHaveValue('Soy');
  });

  await test.step('"Sign in" works again once a lockout has been lifted elsewhere', async () => {
    const email = 'doctor@demo.example';
    for (let tries = 0; tries < 5; tries++) await demo.api.send(logIn, { email, password: 'wrong' });
    const login = await visit('/StandardLogin');
    await field(login, 'Username').fill(email);
    await field(login, 'Password').fill('wrong');
    await button(login, 'Sign in').click();
    await expect(login.getByText('has been locked out')).toBeVisible();
    await expect(button(login, 'Sign in')).toBeDisabled();
    await demo.api.call(requestReset, { email });
    await demo.api.call(resetPassword, { ...(await receiveLink(demo.api, email)), newPassword: PASSWORD });
    await field(login, 'Password').fill(PASSWORD);
    await login.getByText('E-mail', { exact: true }).click();
    await button(login, 'Sign in').click();
    await expect(login.getByText('Your code has been sent.')).toBeVisible();
  });
});
