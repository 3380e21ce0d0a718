import { readFile } from 'node:fs/promises';
import { uploadMedia } from '#media/contract';
import { WIDGET_KINDS, getPathwayDraft } from '#pathways/contract';
import { PIXEL, release } from '#testing/pathways';
import { button, expect, expectAccessible, menu, rowOf, test } from '../fixtures.js';
import { add, approveAndPublish, editor, field, richText, saved, startPathway, step, submit } from './steps.js';

const widgets = (page) => page.getByRole('list', { name: 'Widgets' }).locator('> li');
const idIn = (page) => new URL(page.url()).searchParams.get('pathway');

test('every widget is edited, published, exported and imported, by builders who see each other', async ({
  signIn,
  demo,
}) => {
  const api = await demo.api.signIn('builder');
  await api.call(uploadMedia, { kind: 'pdf', name: 'Leaflet' }, { file: '%PDF-1.4\n' });
  await api.call(uploadMedia, { kind: 'audio', name: 'Murmur' }, { file: 'RIFF0000WAVEfmt ' });
  const page = await signIn('builder', '/ImageDashboard');

  await test.step('an image is uploaded by its content, and described', async () => {
    const picker = page.getByLabel(/^Upload PNG/);
    await picker.setInputFiles({
      name: 'rash.png',
      mimeType: 'image/png',
      buffer: Buffer.from('<svg onload="alert(1)"/>'),
    });
    await expect(page.getByRole('alert')).toContainText('whatever its name says');
    await picker.setInputFiles({ name: 'rash.png', mimeType: 'image/png', buffer: PIXEL });
    await page.getByLabel('Alt text').fill('A rash');
    await button(page, 'Save').click();
    await expect(page.getByRole('img', { name: 'A rash' })).toBeVisible();
    await expectAccessible(page);
  });

  await menu(page, 'Pathway builder');
  await startPathway(page, 'Everything');
  const id = idIn(page);
  const words = (text) => () => richText(page).fill(text);
  const filling = {
    Header: words('A heading'),
    Alert: words('An alert'),
    'Information box': words('A note'),
    'Long description': words('A description'),
    Question: words('A question?'),
    'Allergy information': words('Ask about allergy'),
    'Ongoing approval': words('Needs longer'),
    Image: () => field(page, 'Picture').selectOption('rash'),
    Audio: () => field(page, 'Recording').selectOption('Murmur'),
    'PDF document': () => field(page, 'Document').selectOption('Leaflet'),
    Referral: () => field(page, 'Send to').fill('clinic@example.org'),
    'YouTube video': () =>
      field(page, 'Address or embed code').fill('<iframe src="https://www.youtube.com/embed/3PmVJQUCm4E"></iframe>'),
    'Approval code': () => field(page, 'Drug').fill('gentamicin IV'),
    Treatment: () => field(page, 'Drug').fill('doxycycline'),
    'Body mass index (BMI)': () => field(page, 'Calculator or table').selectOption('Ideal weight'),
    async Table() {
      await field(page, 'Row 1, column 1').fill('Two columns wide');
      await button(page, 'Merge right').click();
      await field(page, 'Fill').fill('#ffee00');
      await field(page, 'Font').selectOption('italic');
    },
    async Options() {
      await button(page, 'Remove option 2').click();
      await field(page, 'Leads to').selectOption('A new page');
    },
  };
  for (const [name, fill] of Object.entries(filling)) {
    await add(page, name);
    await fill();
  }
  await expectAccessible(page);

  await test.step('reordering, copying, undo and redo', async () => {
    await button(widgets(page).first(), 'Move down').press('Enter');
    await expect(widgets(page).first()).toContainText('An alert');
    await widgets(page).nth(1).locator('[draggable]').dragTo(widgets(page).first());
    await expect(widgets(page).first()).toContainText('A heading');
    await button(widgets(page).nth(2), 'Copy widget').click();
    await button(widgets(page).nth(2), 'Remove widget').click();
    await expect(widgets(page)).toHaveCount(16);
    await page.keyboard.press('Control+z');
    await expect(widgets(page).nth(2)).toContainText('A note');
    await button(page, 'Redo').click();
    await expect(widgets(page)).toHaveCount(16);
    await button(page, 'Undo').click();
    await page.getByLabel('Go to a page').selectOption('Untitled page');
    await field(page, 'Page title').fill('End');
    await page.getByText('The pathway may end here').click();
    await button(page, 'Paste').click();
    await expect(widgets(page)).toContainText('A note');
    await saved(page);
  });

  await test.step('two builders see each other, and neither overwrites', async () => {
    const other = await signIn('super', new URL(page.url()).href);
    await expect(page.getByText('Also here: Demo Superuser')).toBeVisible();
    await button(widgets(other), 'Edit').click();
    await richText(other).fill('Seen at once');
    await expect(richText(page)).toHaveText('Seen at once');

    await page.context().setOffline(true);
    await richText(page).fill('Mine');
    await expect(page.getByText('Not saved yet')).toBeVisible();
    await richText(other).fill('Theirs');
    await expect(widgets(other).locator('[data-widget]')).toHaveText('Theirs');
    await saved(other);
    await page.context().setOffline(false);
    await expect(page.locator('.clash-side')).toContainText(['Theirs', 'Mine']);
    await expect(richText(page)).toHaveText('Mine');
    await menu(page, 'Pathway builder');
    await expect(rowOf(page, 'Everything')).toContainText('You have unsaved changes');
    await page.goBack();
    await button(page, 'Keep mine').click();
    await expect(richText(other)).toHaveText('Mine');

    await button(widgets(page), 'Edit').click();
    const typing = richText(page).pressSequentially(' and more words', { delay: 120 });
    await other.getByText('I have finished this widget').click();
    await typing;
    await expect(richText(other)).toContainText(' and more words');
    await expect(page.getByLabel('I have finished this widget')).toBeChecked();

    for (const each of [page, other]) {
      await each.getByLabel('Go to a page').selectOption({ index: 1 });
      await button(widgets(each).filter({ hasText: 'Two columns wide' }), 'Edit').click();
    }
    await field(other, 'Row 2, column 1').fill('Their cell');
    await expect(field(page, 'Row 2, column 1')).toHaveValue('Their cell');
    await field(page, 'Row 2, column 2').fill('My cell');
    await expect(field(other, 'Row 2, column 2')).toHaveValue('My cell');
    await expect(field(other, 'Row 2, column 1')).toHaveValue('Their cell');

    for (const each of [page, other]) await button(widgets(each).filter({ hasText: 'doxycycline' }), 'Edit').click();
    await field(page, 'Source of the doses').fill('A test');
    await field(page, 'Dose').fill('10');
    await expect(field(other, 'Dose')).toHaveValue('10');
    await button(other, 'Add a drug to give with it').click();
    await button(page, 'Remove medicine 2').waitFor();
    await page.keyboard.type('0');
    await expect(field(other, 'Dose').first()).toHaveValue('100');
    await button(other, 'Remove medicine 2').click();
    await expect(field(page, 'Dose')).toHaveCount(1);
    await other.close();
  });

  await test.step('21 days is neither saved as 2 nor called saved', async () => {
    await page.getByLabel('Go to a page').selectOption({ index: 1 });
    await button(widgets(page).filter({ hasText: 'Approval code' }), 'Edit').click();
    await field(page, 'Days').fill('5');
    await field(page, 'Days').blur();
    await field(page, 'Days').fill('2');
    await saved(page);
    await field(page, 'Days').pressSequentially('1');
    await expect(page.getByRole('status', { name: 'Saving' })).toHaveText('Not saved yet');
    await expect(button(page, 'Submit for review')).toBeDisabled();
    const stored = async () => JSON.stringify((await api.call(getPathwayDraft, { id })).pages);
    await expect.poll(stored).toContain('"approvalDuration":5');
    await button(page, 'Discard the change').click();
    await expect(field(page, 'Days')).toHaveValue('5');
    await saved(page);
  });

  await release(id, api, await demo.api.signIn('publisher'));
  const { pages } = await api.call(getPathwayDraft, { id });
  expect(pages[0].widgets.map((widget) => widget.id).sort()).toEqual(WIDGET_KINDS.map(({ type }) => type).sort());

  await page.getByRole('link', { name: 'Review and versions' }).click();
  const saving = page.waitForEvent('download');
  await button(page, 'JSON of version 1').click();
  const buffer = await readFile(await (await saving).path());
  await menu(page, 'Pathway builder');
  await button(page, 'Import').click();
  const picker = page.getByLabel('An exported pathway');
  await picker.setInputFiles({ name: 'cut.json', mimeType: 'application/json', buffer: buffer.subarray(0, 900) });
  await expect(page.getByRole('alert')).toContainText('Nothing was imported');
  await picker.setInputFiles({ name: 'whole.json', mimeType: 'application/json', buffer });
  await expect(editor(page)).toBeVisible();
  expect(idIn(page)).not.toBe(id);
  expect((await api.call(getPathwayDraft, { id: idIn(page) })).pages).toEqual(pages);
  await button(page, 'Details').click();
  await button(page, 'Delete the draft').click();
  await expect(rowOf(page, 'Everything')).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(rowOf(page, 'Everything')).toHaveCount(2);

  const doctor = await signIn('doctor', `/UserView?pathway=${id}`);
  await expect(step(doctor).locator('[data-widget]')).toHaveCount(WIDGET_KINDS.length);
  await expect(doctor.getByRole('cell', { name: 'Two columns wide' })).toHaveAttribute('colspan', '2');
  await expect(doctor.getByRole('cell', { name: 'Two columns wide' })).toHaveCSS(
    'background-color',
    'rgb(255, 238, 0)',
  );
  const referral = doctor.getByRole('form', { name: 'Send a referral' });
  await referral.getByLabel('Patient number').fill('7654321');
  await referral.getByLabel('Reason for the referral').fill('Please see');
  await referral.getByLabel('Your phone or pager').fill('123');
  await button(doctor, 'Send the referral').click();
  await expect(step(doctor)).toContainText('The referral is on its way');
  const ongoing = doctor.getByRole('form', { name: 'Ask for ongoing approval' });
  for (const [name, value] of Object.entries({
    Drug: 'gentamicin',
    'Further days': '2',
    'Why it must continue': 'Fever',
  })) {
    await field(ongoing, name).fill(value);
  }
  await button(doctor, 'Ask the team').click();
  await expect(step(doctor)).toContainText('It is not approved until they answer');
  await expectAccessible(doctor);

  await test.step('a toolkit is published the same way', async () => {
    await menu(page, "Toolkit builder's console");
    await button(page, 'New toolkit').click();
    await field(page, 'Title').fill('A kit');
    await field(page, 'Category').fill('Cardiology');
    for (const [kind, choice] of [
      ['Pathway', 'Everything'],
      ['Document', 'Leaflet'],
    ]) {
      await button(page, kind).click();
      await field(page, kind).selectOption(choice);
    }
    await button(page, 'Save the draft').click();
    await expect(page.getByText('Draft', { exact: true })).toBeVisible();
    await expectAccessible(page);
    await submit(page, 'New');
    const publisher = await signIn('publisher', '/PathwaysForReview');
    await publisher.getByRole('link', { name: 'A kit' }).click();
    await approveAndPublish(publisher);
    await doctor.goto('/UserView');
    await doctor.getByRole('link', { name: 'A kit' }).click();
    await expect(doctor.getByRole('region', { name: 'Toolkit' })).toContainText('Leaflet');
    await doctor.getByRole('link', { name: 'Everything' }).click();
    await expect(step(doctor)).toContainText('A heading');
  });
});
