import { admit } from '#testing/samples';
import { PHONE, button, expect, expectAccessible, menu, test } from '../fixtures.js';

const FROM_WORD = `<html xmlns:w="urn:schemas-microsoft-com:office:word"><body><h1>Adults</h1>
  <p class=MsoNormal><b>500 mg</b> <a href="javascript:alert(1)">6-hourly</a><o:p></o:p></p><ul><li>With food</li></ul>
  <table><tr><td>5</td><td><s>20</s>10 <font face="Symbol">m</font>g</td></tr></table></body></html>`;

test('a monograph and a listing reach readers, and an unknown text is matched', async ({ demo, signIn }) => {
  const editor = await signIn('super', '/ReferenceData');

  await test.step('a monograph is pasted from Word, and signed off', async () => {
    const builder = await signIn('builder', '/DrugInfoBuilder');
    await builder.getByLabel('Find a drug to write about').fill('keflex');
    await button(builder, 'cefalexin').click();
    const dosing = builder.getByRole('textbox', { name: 'Dosing' });
    await dosing.click();
    await dosing.evaluate((element, html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/html', html);
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, FROM_WORD);
    await builder.getByRole('textbox', { name: 'Monitoring' }).click();
    await builder
      .getByRole('group', { name: 'Formats for Monitoring' })
      .getByRole('button', { name: 'Subtext' })
      .click();
    await builder.keyboard.type('<i>Rash</i>');
    await expectAccessible(builder);
    await button(builder, 'Save the draft').click();
    await button(builder, 'Discard the draft').click();
    await expect(builder.getByText('Not for patients')).toHaveCount(0);
    await button(builder, 'Undo').click();
    await expect(builder.getByText('Not for patients')).toBeVisible();

    await menu(editor, "Drug information builder's console");
    await editor.getByRole('link', { name: /cefalexin/ }).click();
    await expect(editor.getByText('Also looking: Demo Builder')).toBeVisible();
    await button(editor, 'Sign off the draft').click();
    await expect(editor.getByText('(live)')).toBeVisible();
  });

  await test.step('a listing is imported, then edited', async () => {
    await menu(editor, 'Formulary and reference data');
    await editor.getByText('Import a file').click();
    const choose = (csv) =>
      editor
        .getByLabel('File to import')
        .setInputFiles({ name: 'f.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
    await choose('drug,traffic_light\ncephalexin,purple');
    await expect(editor.getByRole('main').getByRole('alert')).toContainText('Row 2, traffic_light');
    await choose('drug,traffic_light\ncephalexin,yellow');
    await button(editor, 'Import it').click();
    await editor.getByLabel('Filter').fill('cefalexin');
    await editor.getByRole('link', { name: /cefalexin Local/ }).click();
    await editor.getByLabel('Allowed indications').fill('Cellulitis: 5');
    await expectAccessible(editor);
    await button(editor, 'Save').click();
    await expect(editor.getByRole('link', { name: /Cellulitis: 5/ })).toBeVisible();
  });

  await test.step('a doctor reads both on a phone', async () => {
    const doctor = await signIn('ams', '/FormularySearch');
    await doctor.keyboard.press('Control+k');
    await doctor.getByRole('dialog').getByRole('combobox').fill('Keflex');
    await doctor.getByRole('option', { name: /cefalexin/ }).click();
    await doctor.setViewportSize(PHONE.viewport);
    const entry = doctor.getByRole('region', { name: 'Cefalexin' });
    await expect(entry).toContainText('Cellulitis, up to 5 days');
    await expect(entry.getByRole('heading', { name: 'Adults' })).toBeVisible();
    await expect(entry.locator('.rich-text strong')).toHaveText('500 mg');
    await expect(entry.getByRole('listitem')).toHaveText('With food');
    await expect(entry).toContainText('5 | 10 µg');
    await expect(entry.locator('.text-style-subtext')).toHaveText('<i>Rash</i>');
    await expect(entry.getByRole('link', { name: '6-hourly' })).toHaveCount(0);
    await expectAccessible(doctor);
  });

  await test.step('a dose range is refused until it can be read', async () => {
    await editor.goto(`/ReferenceData?table=doses&row=${encodeURIComponent('meropenem @ adult, iv')}`);
    await editor.getByLabel('Usual doses').fill('1 g thrice');
    await button(editor, 'Save').click();
    await expect(editor.getByText('"1 g thrice" cannot be read').first()).toBeVisible();
    await editor.getByLabel('Usual doses').fill('1-2 g q8h');
    await button(editor, 'Save').click();
    await expect(editor.getByLabel('Usual doses')).toBeHidden();
  });

  await test.step('the review queue is cleared', async () => {
    await admit(await demo.api.signIn('pharmacist'), '1234567', 'Meropnem', 'Riluzole', 'Saline');
    await menu(editor, 'Home');
    await expect(editor.getByText('3 texts to review, 1 like a drug of interest.')).toBeVisible();
    await editor.getByRole('main').getByRole('link', { name: 'Unknown drug texts' }).click();
    await button(editor, 'Tick the 2 that look like no drug of interest').click();
    await expectAccessible(editor);
    await button(editor, 'Mark 2 as not of interest').click();
    await button(editor, 'It is meropenem').click();
    await expect(editor.getByText('Nothing to review')).toBeVisible();
  });
});
