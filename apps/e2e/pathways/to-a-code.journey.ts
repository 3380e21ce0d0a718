import { PHONE, button, expect, expectAccessible, rowOf, test } from '../fixtures.js';
import { add, approveAndPublish, editor, field, richText, saved, startPathway, step, submit } from './steps.js';

test('a pathway is built from nothing, reviewed, published, and followed on a phone to a code', async ({ signIn }) => {
  const builder = await signIn('builder', '/Dashboard');
  await button(builder, 'New pathway').click();
  await button(builder, 'Start building').click();
  await button(builder, 'Category: Fill this in').click();
  await expect(builder.getByRole('dialog').getByLabel('Category', { exact: true })).toBeFocused();
  await builder.keyboard.press('Escape');
  await startPathway(builder, 'Meningitis');
  await field(builder, 'Page title').fill('Allergy');
  await add(builder, 'Question');
  await richText(builder).fill('Is the patient allergic to cephalosporins?');
  await add(builder, 'Options');
  await field(builder, 'Leads to').first().selectOption('A new page');
  await saved(builder);

  await test.step('errors stop it, and each leads to its page', async () => {
    await button(builder, 'Submit for review').click();
    const findings = builder.getByRole('list', { name: 'Findings' });
    await expect(findings).toContainText('The option "No" leads nowhere.');
    await findings.getByRole('listitem').filter({ hasText: 'This page is empty' }).getByRole('button').click();
    await expect(editor(builder)).toContainText('Only available route');
    await field(builder, 'Page title').fill('Seek advice');
    await add(builder, 'Alert');
    await richText(builder).fill('Ring infectious diseases.');
    await builder.getByText('The pathway may end here').click();
  });

  await test.step('a treatment, linked on the canvas', async () => {
    await button(builder, 'Add a page').click();
    await expect(editor(builder)).toContainText('Orphaned page, a page must link to this page');
    await field(builder, 'Page title').fill('Treat');
    await add(builder, 'Treatment');
    await field(builder, 'Drug').fill('ceftriaxone');
    await field(builder, 'Dose').fill('50');
    await field(builder, 'Worked out as').selectOption('Per kg of actual weight');
    await field(builder, 'Cap on one dose').fill('2000');
    await field(builder, 'Frequency').selectOption('12-hourly');
    await field(builder, 'Source of the doses').fill('A test');
    await expect(editor(builder)).toContainText('ceftriaxone is restricted');
    await button(builder, 'Add a dose for poor kidneys').click();
    await field(builder, 'Adjusted dose').fill('1');
    await expect(editor(builder)).toContainText(/the dose table flags this. Ceftriaxone 70 mg/);
    await field(builder, 'Adjusted dose').fill('50');
    await field(builder, 'Adjusted frequency').selectOption('12-hourly');
    await expect(editor(builder)).not.toContainText('the dose table flags');
    await expectAccessible(builder);
    await add(builder, 'Approval: ceftriaxone or cefotaxime IV');
    await saved(builder);
    await builder.getByRole('button', { name: /fit view/i }).click();
    const card = (text) => builder.locator('.page-card').filter({ hasText: text });
    await card('Allergy').locator('.source').last().dragTo(card('Treat'), { steps: 5 });
    await expect(button(builder, 'Checks')).toBeVisible();
    const place = () =>
      card('Treat')
        .locator('..')
        .evaluate(({ style }) => style.transform);
    for (const move of [
      () => button(builder, 'Lay out').click(),
      () =>
        card('Treat').dragTo(builder.locator('.react-flow__pane'), { steps: 5, targetPosition: { x: 400, y: 600 } }),
    ]) {
      const before = await place();
      await move();
      await expect.poll(place).not.toBe(before);
    }
    await submit(builder, 'A first version');
  });

  const publisher = await signIn('publisher', '/PathwaysForReview');
  await publisher.getByRole('link', { name: 'Meningitis' }).click();
  await expect(publisher.getByRole('list', { name: 'Changes' })).toContainText(
    'ceftriaxone 50 mg/kg (at most 2,000 mg)',
  );
  await publisher.getByLabel('Your comment').fill('Checked against the guideline.');
  await button(publisher, 'Add the comment').click();
  await expect(publisher.getByRole('region', { name: 'Comments and history' })).toContainText('Demo Publisher');
  await expectAccessible(publisher);
  await approveAndPublish(publisher);
  await expect(builder.getByText('version 1 is live')).toBeVisible();

  const steward = await signIn('ams', '/Approvals');
  const doctor = await signIn('doctor', '/UserView', PHONE);
  await doctor.getByLabel('Search: infection').fill('mening');
  await expectAccessible(doctor);
  await doctor.getByRole('link', { name: /Meningitis/ }).click();
  await button(doctor, 'Yes').click();
  await expect(step(doctor)).toContainText('Ring infectious diseases.');
  await doctor.getByRole('navigation', { name: 'Your answers' }).getByRole('button').click();
  await button(doctor, 'No').click();
  await doctor.getByLabel('Weight').fill('30');
  await expect(step(doctor)).toContainText('ceftriaxone 1,500 mg IV 12-hourly');
  await doctor.getByLabel('Weight').fill('70');
  await expect(step(doctor)).toContainText('ceftriaxone 2,000 mg IV 12-hourly');

  await doctor.goBack();
  await button(doctor, 'No').click();
  await doctor.getByText('ceftriaxone IV for 2 days', { exact: true }).click();
  await button(doctor, 'Get the code').click();
  await expect(doctor.getByRole('alert')).toContainText('Patient number: Fill this in');
  await doctor.getByLabel('Patient number').fill('7654321');
  await expect(step(doctor)).toContainText('provisional record');
  await button(doctor, 'Get the code').click();
  const code = await doctor.locator('.issued-code').innerText();
  await expect(doctor.getByRole('region', { name: 'Summary' })).toContainText(
    `Approval code ${code}: ceftriaxone IV, patient 7654321`,
  );
  await expectAccessible(doctor);

  await rowOf(steward, code).click();
  await expect(steward.getByRole('region', { name: 'Approval code' })).toContainText('Allergy: No → Treat');
  await doctor.goto('/CodeCheck');
  await field(doctor, 'Code').fill(code);
  await button(doctor, 'Check').click();
  const found = doctor.getByRole('region', { name: 'Approval code' });
  await expect(found).toContainText('7654321');
  await expect(found).toContainText('ceftriaxone');
  await expect(found).not.toContainText('cefotaxime');

  await doctor.goto('/UpdateLog');
  await expect(doctor.getByRole('article')).toContainText('Published: version 1. A first version');
});
