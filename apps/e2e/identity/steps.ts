import { DEMO_PASSWORD } from '#demo/domain';
import { CODE, receive } from '../../../libs/identity/test/people.js';
import { button, expect } from '../fixtures.js';

export * from '../../../libs/identity/test/people.js';

export const field = (page, label) => page.getByLabel(label, { exact: true });

export async function givePassword(page, email, method, password = DEMO_PASSWORD) {
  await field(page, 'Username').fill(email);
  await field(page, 'Password').fill(password);
  await page.getByRole('radiogroup').getByText(method, { exact: true }).click();
  await button(page, 'Sign in').click();
}

export async function giveCode(page, code) {
  await field(page, 'Verification code').fill(code);
  await button(page, 'Verify').click();
}

export const giveSentCode = async (page, demo, to) => giveCode(page, (await receive(demo.api, to, CODE))[0]);

export const expectSignedIn = (page) => expect(button(page, 'Log out')).toBeVisible();
