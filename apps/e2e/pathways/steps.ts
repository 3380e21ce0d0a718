import { button, expect } from '../fixtures.js';

export const editor = (page) => page.getByRole('region', { name: 'Editor' });
export const step = (page) => page.getByRole('region', { name: 'This step' });
export const saved = (page) => expect(page.getByRole('status', { name: 'Saving' })).toHaveText('Saved');
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const richText = (scope, name = 'Text') => scope.getByRole('textbox', { name, exact: true });

export async function add(page, name) {
  await page.getByLabel('Search the palette').fill(name);
  await button(page.getByRole('region', { name: 'Palette' }), name).click();
}

export async function startPathway(page, title) {
  await button(page, 'New pathway').click();
  await field(page, 'Title').fill(title);
  await field(page, 'Category').fill('Infectious Diseases');
  await button(page, 'Start building').click();
  await expect(editor(page)).toContainText('Origin point (no breadcrumb yet)');
}

export async function submit(page, note) {
  await button(page, 'Submit for review').click();
  await page.getByLabel('What is new').fill(note);
  await button(page, 'Submit').click();
  await expect(page.getByText('In review', { exact: true })).toBeVisible();
}

export async function approveAndPublish(page) {
  await button(page, 'Approve').click();
  await button(page, 'Publish').click();
  await expect(page.getByText(/^version \d+ is live$/)).toBeVisible();
}
