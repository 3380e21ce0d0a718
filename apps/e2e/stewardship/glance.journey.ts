import { carePlans } from '#care-plans/contract';
import { requestIpu } from '#ipu/contract';
import { listOf, listPatientInterventions } from '#stewardship/contract';
import { IPU_REQUEST, uploadWardList } from '#testing/samples';
import { PHONE, button, expect, expectAccessible, menu, rowOf, test } from '../fixtures.js';

test.use({ settings: { WARDLIGHT_DEMO_DAYS: '11', WARDLIGHT_DEMO_FULL: 'true' } });

const rowsInSight = (page) =>
  page.getByRole('grid').evaluate((grid) => {
    const [top, bottom] = [grid.firstChild.getBoundingClientRect().bottom, grid.getBoundingClientRect().bottom];
    const boxes = [...grid.querySelectorAll('.grid-row')].map((row) => row.getBoundingClientRect());
    return boxes.filter((box) => box.top >= top - 1 && box.bottom <= Math.min(bottom, innerHeight)).length;
  });

/** The directions that can be read only in part, and how many can be read whole. */
const directionsInSight = (page) =>
  page.locator('.grid-row .directions').evaluateAll((all) => {
    const shown = all
      .map((each) => [
        each.textContent,
        each.getBoundingClientRect(),
        each.closest('.whole-or-none, .line').getBoundingClientRect(),
      ])
      .filter(([, box, room]) => box.top < room.bottom - 1);
    const cut = shown.filter(([, box, room]) => box.right > room.right + 1 || box.bottom > room.bottom + 1);
    return { cut: cut.map(([text]) => text), whole: shown.length - cut.length };
  });

const smallTargets = (page, within) =>
  page.locator(within).evaluate((root) =>
    [...root.querySelectorAll('button, input, select, .tabs a, .grid-row')]
      .filter((each) => each.checkVisibility())
      .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
      .map((each) => each.outerHTML),
  );

test('a round of a 300-bed hospital, at a glance and from the keyboard', async ({ demo, signIn }) => {
  test.slow();
  const api = await demo.api.signIn('pharmacist');
  const { rows, untreated } = await api.call(listOf('antimicrobial', 'main').call);
  const mrsa = rows.find(
    ({ flags, ward }) => ward === 'Medical 1' && /MRSA.* in blood .* not covered by fluclox/.test(flags[0]?.evidence),
  );
  const page = await signIn('ams', '/Start');
  const panel = page.getByRole('region', { name: 'Patient review' });
  const selected = page.getByRole('row', { selected: true });

  await test.step('the wards are full, with one patient to a bed and nobody who is at home', async () => {
    const inpatients = (await api.call(listOf('general', 'main').call)).rows.map(({ patient }) => patient);
    expect(inpatients.length).toBeGreaterThan(260);
    expect(new Set(inpatients.map(({ placement: { ward, bed } }) => `${ward} ${bed}`)).size).toBe(inpatients.length);
    const watched = await api.watch(carePlans);
    const plans = watched.rows;
    api.close();
    expect(plans.length).toBeGreaterThan(0);
    expect(plans.filter(({ patient }) => patient.placement)).toEqual([]);
  });

  await test.step('Home names the gravest, and nothing that is empty', async () => {
    await expect(page.getByRole('region', { name: 'Next' })).toContainText(mrsa.patient.familyName.toUpperCase());
    await expect(page.getByRole('figure', { name: 'Interventions this week' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Waiting' })).not.toContainText(/\b0 /);
    await expectAccessible(page);
  });

  await test.step('twelve patients fit, with and without the panel', async () => {
    await menu(page, 'Antimicrobial list');
    await expect(page.getByText(`${rows.length + untreated.length} patients`)).toBeVisible();
    await expect(page.getByText(/^Stale/)).toHaveCount(0);
    await expect.poll(() => rowsInSight(page)).toBeGreaterThanOrEqual(12);
    await page.getByRole('row').nth(1).press('Enter');
    await expect(panel.getByRole('figure', { name: 'This stay' })).toBeVisible();
    expect(await rowsInSight(page)).toBeGreaterThanOrEqual(12);
    const { cut, whole } = await directionsInSight(page);
    expect([cut, whole >= 12]).toEqual([[], true]);
    await page.keyboard.press('Escape');
  });

  const [next] = /\d{7}/.exec(await rowOf(page, mrsa.patientNumber).locator('+ *').innerText());
  await test.step("a flag's advice takes three keys", async () => {
    await rowOf(page, mrsa.patientNumber).focus();
    await page.keyboard.press('Enter');
    await expect(panel.getByRole('rowheader', { name: /MRSA/ })).toBeVisible();
    await expect(panel.getByTitle(/^flucloxacillin against .*not active, tested/)).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('a');
    await page.keyboard.press('Enter');
    await expect(selected).toContainText('Acted on');
    expect((await api.call(listPatientInterventions, { id: mrsa.id })).interventions).toMatchObject([
      { flagKey: mrsa.flags[0].key, reason: mrsa.flags[0].reason, prescriberId: expect.any(String) },
    ]);
    await button(panel, 'Table').click();
    await expect(panel.getByRole('group', { name: 'This stay' })).toContainText('awaiting outcome');
  });

  await test.step('the next patient is the one who stood under a reviewed one', async () => {
    await page.keyboard.press('r');
    await expect(panel).toContainText('Not reviewed');
    await page.keyboard.press('Enter');
    await expect(panel).toContainText(/Reviewed .* by Demo Steward/);
    await page.keyboard.press('j');
    await expect(panel.getByRole('group', { name: 'Patient' })).toContainText(next);
    await panel.getByLabel('Handover to the team').pressSequentially('jar');
    await expect(panel.getByLabel('Handover to the team')).toHaveValue('jar');
    await page.keyboard.press('Escape');
    await expect(rowOf(page, next)).toBeFocused();
  });

  await test.step('stray keys record nothing, and none is for a patient other than the open one', async () => {
    const row = page.locator('.grid-row').filter({ hasText: 'Unusual dose' }).first();
    await row.press('Enter');
    const flag = panel.getByRole('group', { name: 'Unusual dose' });
    await expect(flag.getByRole('button', { name: /^Advise/ })).toBeVisible();
    const sent = [];
    page.on(
      'request',
      (request) => /interventions|review/.test(request.url()) && request.method() !== 'GET' && sent.push(request.url()),
    );
    await page.keyboard.type('r a dnot a true one');
    await expect(flag.getByLabel('Why it does not apply')).toHaveValue('not a true one');
    expect(sent).toEqual([]);
    await button(flag, 'Cancel').click();
    const other = rowOf(page, next);
    await other.press('r');
    await expect(other).toHaveAttribute('aria-selected', 'true');
    await expect(panel).toBeFocused();
    await page.keyboard.press('Escape');
  });

  await test.step('a count is a filter, and a new patient is marked until they are opened', async () => {
    const counts = page.getByRole('group', { name: 'Concern' });
    const interacting = rows.filter(({ flags }) => flags.some(({ concern }) => concern === 'interaction'));
    await button(counts, `Interaction ${interacting.length}`).click();
    await expect(page.locator('.grid-row')).toHaveText(interacting.map(() => /Interaction/));
    await button(page, 'Clear filters').click();
    await menu(page, 'Home');
    await uploadWardList(api, 'patient_number,ward,drug\n1234567,Overflow,Meropenem');
    await menu(page, 'Antimicrobial list');
    await counts.getByRole('button', { name: /^New/ }).click();
    await rowOf(page, '1234567').getByText('New', { exact: true }).click();
    await expect(panel).toContainText('1234567');
    await expect(rowOf(page, '1234567').getByText('New', { exact: true })).toHaveCount(0);
  });

  await test.step('the round sheet is in sentences, and names its filter', async () => {
    await page.goto('/StewardshipListAMS?concern=Urgent');
    await expect(rowOf(page, mrsa.patientNumber)).not.toContainText('Checklist open');
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await expect(rowOf(page, mrsa.patientNumber)).toContainText('Checklist open');
    await expect(page.locator('.grid-head').getByText('Filtered by Concern: Urgent')).toBeVisible();
    await expect(page.locator('.grid-head')).toHaveCSS('display', 'table-header-group');
    await expect(page.getByRole('columnheader', { name: 'Patient' })).toBeVisible();
    await expect(page.locator('.grid-head button')).toHaveCount(0);
  });

  await test.step('two anticoagulants stand above everyone who only lacks an assessment', async () => {
    const pharmacist = await signIn('pharmacist', '/StewardshipListAnticoag');
    await expect(rowOf(pharmacist, 'Two anticoagulants')).toBeInViewport();
    await expect(pharmacist.getByRole('row').nth(1)).toContainText('‼');
  });

  await test.step('on a phone each target is 44 px', async () => {
    const phone = await signIn('ams', '/StewardshipListAMS', PHONE);
    await button(phone, 'Filters').click();
    expect(await smallTargets(phone, '.frame')).toEqual([]);
    await phone.goto(`/StewardshipListAMS?row=${mrsa.id}`);
    await expect(phone.getByRole('figure', { name: 'This stay' })).toBeVisible();
    expect(await smallTargets(phone, '.side-panel')).toEqual([]);
    await expectAccessible(phone);
  });

  await test.step('the auditor sees the picture from before the advice, and the approver sees the checks', async () => {
    const before = new Date(Date.now() - 3_600_000).toISOString();
    const auditor = await signIn('auditor', `/ListReplay?at=${before}&row=${mrsa.id}`);
    await button(auditor.getByRole('figure'), 'Table').click();
    await expect(auditor.getByRole('figure')).toContainText('Dose given');
    await expect(auditor.getByRole('figure')).not.toContainText('awaiting outcome');

    const doctor = await demo.api.signIn('doctor');
    const request = {
      ...IPU_REQUEST,
      patientNumber: mrsa.patientNumber,
      drug: 'Linezolid',
      dose: '6000 mg orally twice daily',
    };
    const approver = await signIn('approver', `/IPUManagementDash?row=${(await doctor.call(requestIpu, request)).id}`);
    await expect(approver.getByRole('region', { name: 'Checks' })).toContainText('Unusual dose');
    await expect(approver.getByTitle(/^linezolid against/)).toBeVisible();
    await expectAccessible(approver);
  });
});
