import { PHONE, button, expect, expectAccessible, test } from '../fixtures.js';
import { step } from './steps.js';

test.use({ settings: { WARDLIGHT_DEMO_DAYS: '2' }, ownProcess: true });

const everythingStored = (page) =>
  page.evaluate(async () => {
    const stored = [JSON.stringify(localStorage)];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        stored.push(request.url, request.url.includes('/assets/') ? '' : await (await cache.match(request)).text());
      }
    }
    return stored.join();
  });

test('published content works offline, keeps no patient, and withholds doses after seven days', async ({
  signIn,
  demo,
}) => {
  const online = await signIn('doctor', '/UserView', PHONE);
  await expect(online.getByText(/Ready for offline use. Last synced/)).toBeVisible();
  await online
    .getByRole('link', { name: /^Cellulitis Adult/ })
    .last()
    .click();
  await online.getByLabel('Fill in from a patient').fill('90');
  await online.getByRole('button', { name: /kg$/ }).first().click();
  const number = /9\d{6}/.exec(await online.getByRole('group', { name: 'Patient' }).innerText())[0];
  const patientId = new URL(online.url()).searchParams.get('patient');

  const context = online.context();
  await demo.kill();
  await context.setOffline(true);
  await button(online, 'Well, with no fever').click();
  await expect.poll(() => everythingStored(online)).toContain('optionIds');
  expect(await everythingStored(online)).not.toMatch(new RegExp(`${number}|${patientId}`));

  // As when the installed app is opened afresh: no session, and no server.
  await online.close();
  const page = await context.newPage();
  await page.goto('/UserView');
  await expect(page.getByRole('status', { name: 'Offline' })).toContainText('last synced');
  await expect(page.getByText('Demonstration data.')).toBeVisible();
  await page
    .getByRole('link', { name: /^Cellulitis Adult/ })
    .last()
    .click();
  await expect(page.getByRole('img', { name: /red patch of skin/ })).toHaveJSProperty('naturalWidth', 480);
  for (const answer of ['Feverish, or it is spreading fast', 'Yes']) await button(page, answer).click();
  await expect(step(page)).toContainText('A code needs a connection');
  await step(page).getByLabel('Weight').fill('80');
  await expect(step(page)).toContainText('vancomycin 1,200 mg IV 12-hourly');
  // The weight is the patient's, and so outlives stepping back.
  for (const answer of ['Back', 'Yes']) await button(page, answer).click();
  await expect(step(page)).toContainText('vancomycin 1,200 mg IV 12-hourly');
  for (const answer of ['Back', 'No', 'No allergy']) await button(page, answer).click();
  await expect(step(page)).toContainText('flucloxacillin 2 g IV 6-hourly');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'All pathways' }).click();
  await page.getByRole('link', { name: /Sepsis toolkit/ }).click();
  await page.getByRole('link', { name: 'vancomycin', exact: true }).click();
  await expect(page.getByText('load with 20 to 35 mg/kg')).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 7.1 * 86_400_000);
  await page.reload();
  await expect(page.getByRole('status', { name: 'Offline' })).toContainText('Doses are withheld');
  await expect(page.getByRole('heading', { name: 'vancomycin' })).toBeVisible();
  await expect(page.getByText('mg/kg')).toHaveCount(0);
  await page.goto('/Calculators/gentamicin-adult');
  await expect(page.getByText('Doses are withheld')).toHaveCount(2);
  await page.goto('/UserView?pathway=Cellulitis');
  for (const answer of ['Well, with no fever', 'No', 'No allergy']) await button(page, answer).click();
  await expect(step(page)).toContainText('flucloxacillin orally 6-hourly');
  await expect(page.getByRole('main')).not.toContainText('500');

  await test.step('what was followed offline is recorded once there is a connection', async () => {
    await page.close();
    await demo.start();
    await context.setOffline(false);
    const back = await context.newPage();
    await back.goto('/UserView');
    const recorded = back.waitForResponse('**/api/consultations');
    await back.getByRole('button', { name: /^doctor@demo.example/ }).click();
    expect((await recorded).status()).toBe(200);
    await expect.poll(() => everythingStored(back)).not.toContain('optionIds');
    await button(back, 'Log out').click();
    await expect.poll(() => everythingStored(back)).not.toContain('Cellulitis');
  });
});
