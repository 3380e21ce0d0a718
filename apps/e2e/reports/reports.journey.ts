import { readFileSync } from 'node:fs';
import { REPORTS } from '#reports/contract';
import { PHONE, button, expect, expectAccessible, menu, test } from '../fixtures.js';

test.use({ settings: { WARDLIGHT_DEMO_DAYS: '30' } });

const headline = (page, label) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name: label, exact: true }) });

async function saved(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return readFileSync(await download.path());
}

test('a steward reads, checks, builds and audits', async ({ signIn }) => {
  const page = await signIn('super', '/AntimicrobialUse');

  await test.step('a figure leads to rows that add up to it, and filters live in the address', async () => {
    await page.getByLabel('Ward', { exact: true }).selectOption('ICU');
    await expect(page.getByText('Ward: ICU')).toBeVisible();
    await page.reload();
    const figure = headline(page, 'Days of therapy').getByRole('button');
    const total = await figure.textContent();
    await expectAccessible(page);
    await figure.click();
    const panel = page.getByRole('region', { name: 'Days of therapy' });
    await expect(panel.getByRole('status')).toHaveText(`${total} rows, adding up to ${total}.`);
    await expect(panel.getByRole('link').first()).toHaveAttribute('href', /^\/Patients\//);
    await expectAccessible(page);
    await page.goBack();
    await expect(panel).toBeHidden();
  });

  await test.step('it exports, and a period with no data says so', async () => {
    expect((await saved(page, () => button(page, 'Export as CSV').click())).toString()).toContain(
      '"Drug","Days of therapy per 1,000 days present"',
    );
    const chart = page.getByRole('figure', { name: 'By drug' });
    expect((await saved(page, () => button(chart, 'PNG').click())).toString('latin1', 1, 4)).toBe('PNG');
    for (const [label, day] of [
      ['From', '1/2/2001'],
      ['To', '3/2/2001'],
    ]) {
      await page.getByLabel(label, { exact: true }).fill(day);
      await page.keyboard.press('Enter');
    }
    await expect(page.getByText('1 Feb 2001 to 3 Feb 2001 · Ward: ICU')).toBeVisible();
    await expect(headline(page, 'Days of therapy')).toContainText('No data');
  });

  await test.step('every report draws', async () => {
    for (const { title } of Object.values(REPORTS)) {
      await menu(page, title);
      await expect(page.getByRole('heading', { name: title, level: 1 })).toBeVisible();
      await expect(page.getByRole('heading', { name: 'How this is counted' })).toBeVisible();
    }
  });

  await test.step('a score is defined', async () => {
    await menu(page, 'Appropriateness');
    await page.getByRole('link', { name: 'Define ROPA' }).click();
    await page.getByLabel('What ROPA means').fill('Inadequate prescribing');
    await page.getByLabel('Numerator').selectOption('Appropriateness');
    await page.getByRole('form', { name: 'Define ROPA' }).getByText('Inadequate', { exact: true }).click();
    await button(page, 'Save ROPA').click();
    await expect(headline(page, 'ROPA')).toContainText('assessments');
  });

  await test.step('a custom report is previewed, saved, pinned and scheduled', async () => {
    await menu(page, 'Custom report generator');
    await page.getByLabel('Data set').selectOption('Interventions');
    await page.getByLabel('Group by').selectOption('Ward');
    await page.getByLabel('Then by').selectOption('Outcome');
    await page.getByLabel('Chart', { exact: true }).selectOption('Heat map');
    await expect(page.getByRole('figure')).toContainText('Accepted');
    await expect(page.getByRole('figure', { name: 'Interventions by ward and outcome' })).toBeVisible();
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export as CSV').click()]);
    expect(file.suggestedFilename()).toMatch(/^Interventions by ward and outcome/);
    await page.getByLabel('Period', { exact: true }).selectOption('All time');
    await expect(page.getByLabel('Once saved, it shows')).toHaveValue('allTime');
    await page.getByLabel('Title').fill('<b>Outcomes</b>');
    await button(page, 'Save').click();
    await page.getByText('Pinned to my dashboard').click();
    await page.getByLabel('E-mail me its totals').selectOption('monthly');
    await expect(page.getByText(/The next is due 1 \w+ \d{4} 07:00/)).toBeVisible();
    await expectAccessible(page);
    await menu(page, 'My dashboard');
    await expect(page.getByRole('figure', { name: '<b>Outcomes</b>' })).toContainText('Accepted');
  });

  await test.step('a census is taken and assessed, and gives its indicators', async () => {
    await menu(page, 'Point-prevalence audit');
    await page.getByLabel('Title').fill('Spot check');
    await button(page, 'Take the census').click();
    await button(page, 'Assess').first().click();
    await page.getByText('1 Optimal').click();
    await page.getByLabel('Guideline compliance').selectOption('national');
    await expectAccessible(page);
    await button(page, 'Record the assessment').click();
    await expect(page.getByText(/^Everyone: 1 of \d+$/)).toBeVisible();
    await page.getByRole('link', { name: 'See its indicators' }).click();
    await expect(headline(page, '2a Follows a guideline')).toContainText('1 of 1 with a guideline');
  });

  await test.step('a committee pack is one PDF', async () => {
    await menu(page, 'Committee pack');
    for (const name of [/^Antimicrobial use:/, /^Total IPUs:/]) await page.getByText(name).click();
    expect((await saved(page, () => button(page, 'Download the pack').click())).toString('latin1', 0, 5)).toBe('%PDF-');
  });

  await test.step('a price list is checked, and then costs the doses', async () => {
    await menu(page, 'Antimicrobial cost');
    await page.getByText('The price list', { exact: true }).click();
    const buffer = Buffer.from('drug,strength,route,price\nCeftriaxone,1 g,IV,1000');
    await page.getByLabel('Price list file').setInputFiles({ name: 'prices.csv', mimeType: 'text/csv', buffer });
    await expect(page.getByText('prices.csv: 1 antimicrobial product')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Use these prices').click();
    await expect(headline(page, 'Cost').getByRole('button')).toHaveText(/^\$[\d,]+,000$/);
  });

  await test.step('a threshold is tried on the past before it is saved', async () => {
    await page.goto('/StewardshipRules?list=antimicrobial&rule=reviewDue');
    await page.getByLabel('Hours from the start').fill('12');
    await button(page, 'Try it on the last 90 days').click();
    const trial = page.getByRole('region', { name: 'Try it on the past' });
    await trial.getByRole('button', { name: /see who is flagged sooner/ }).click({ timeout: 30_000 });
    await expect(trial).toContainText('has had no 12-hour review');
    await expectAccessible(page);
  });

  await test.step('a doctor on a phone gets totals, and no rows', async () => {
    const phone = await signIn('doctor', '/InterventionsPerWard', PHONE);
    await expect(headline(phone, 'Interventions')).toContainText(/\d/);
    await expect(headline(phone, 'Interventions').getByRole('button')).toHaveCount(0);
    await expect(phone.getByText('You may not see the patients behind these figures').first()).toBeVisible();
    await expect(phone.getByRole('figure', { name: 'By ward' })).toContainText('Not named');
    await expectAccessible(phone);
    await phone.goto('/MyPrescribing');
    await expect(phone.getByText(/^You: /).first()).toBeVisible();
    await expectAccessible(phone);
  });

  await test.step('on a phone, long labels are whole', async () => {
    await page.setViewportSize(PHONE.viewport);
    await page.goto('/UseByIndication');
    const chart = page.getByRole('figure', { name: 'By indication' });
    await expect(chart.locator('text.chart-label', { hasText: 'Community-acquired pneumonia' }).first()).toBeVisible();
    await expect(chart.locator('text.chart-label', { hasText: '…' })).toHaveCount(0);
  });
});
