import { setTestClock } from '#demo/contract';
import { DEMO_PASSWORD } from '#demo/domain';
import { PHONE, button, expect, expectAccessible, menu, test } from '../fixtures.js';
import { CODE, LINK, PASSWORD, appCode, receive } from './steps.js';
import { expectSignedIn, field, giveCode, givePassword, giveSentCode } from './steps.js';

test.use({ settings: { WARDLIGHT_TEST_CLOCK: 'true' } });

const skipMinutes = (demo, minutes) =>
  demo.api.call(setTestClock, { now: new Date(Date.now() + minutes * 60_000).toISOString() });

test('a newcomer signs up, is approved, sets up an app, and logs out of every tab', async ({ demo, visit, signIn }) => {
  const email = 'newcomer@demo.example';
  const admin = await signIn('admin');
  const page = await visit('/');
  await button(page, 'Personal Login').click();
  await expect(page.getByRole('radio', { name: 'E-mail' })).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Ask for an account' }).click();
  await field(page, 'Full name').fill('Demo Newcomer');
  await field(page, 'Work e-mail address').fill(email);
  await field(page, 'Password').fill('short');
  await button(page, 'Ask for an account').click();
  await expect(page.getByText('Use at least 12 characters')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Show').click();
  await expect(field(page, 'Password')).toHaveAttribute('type', 'text');
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Ask for an account').click();
  await receive(demo.api, email, LINK);

  await page.getByRole('link', { name: 'Go to the login page' }).click();
  await givePassword(page, email, 'E-mail', PASSWORD);
  await page
    .getByRole('dialog', { name: 'Email Not Verified' })
    .getByRole('button', { name: 'Re-send the link' })
    .click();
  await expect(page.getByText('New email verification sent.')).toBeVisible();
  await page.getByRole('link', { name: (await receive(demo.api, email, LINK))[0] }).click();
  await button(page, 'Verify my address').click();

  await button(admin, 'Notifications, 1 unread').click();
  await expectAccessible(admin);
  await admin.getByRole('link', { name: `${email} is waiting` }).click();
  await button(admin, 'Approve').click();
  await expect(button(admin, 'Notifications, 0 unread')).toBeVisible();
  await expect(button(admin, 'Reset second factors')).toBeVisible();
  await admin.getByRole('group', { name: 'Privileges' }).getByText('Medical team').click();
  await button(admin, 'Save the privileges').click();
  await expect(admin.getByText('The privileges are saved.')).toBeVisible();
  await expectAccessible(admin);

  await page.goto('/Login/a$b/IPU');
  await expect(page.getByText('not a valid pathway address type')).toBeVisible();
  const id = '00000000-0000-4000-8000-000000000001';
  await page.goto(`/Login/${id}/IPU`);
  await givePassword(page, email, 'Authenticator app', PASSWORD);
  await giveSentCode(page, demo, email);
  await button(page, 'Generate Secret').click();
  const secret = await page.locator('code.secret').innerText();
  await expect(button(page, 'Verify Code')).toBeDisabled();
  await expectAccessible(page);
  await field(page, 'Code from the app').fill(appCode(secret));
  await button(page, 'Verify Code').click();
  await expect(page.getByText('Authenticator app successfully set up!')).toBeVisible();
  await button(page, 'I have kept them').click();
  await expect(page).toHaveURL(`/IPUManagementDash?row=${id}`);

  const tab = await page.context().newPage();
  await tab.goto('/UpdateMyDetails');
  await expect(tab.getByText('with 10 recovery codes left')).toBeVisible();
  await expectAccessible(tab);
  await button(tab, 'Log out').click();
  await expect(tab.getByText('Logged out successfully')).toBeVisible();
  await button(page, 'Personal Login').click();

  const { now } = await skipMinutes(demo, 2);
  await givePassword(page, email, 'Authenticator app', PASSWORD);
  await giveCode(page, appCode(secret, now));
  await expectSignedIn(page);
  await button(admin, 'Deactivate').click();
  await expect(page.getByText('your login flagged as expired or invalid')).toBeVisible();
});

test.describe(() => {
  test.use({ ownProcess: true });

  test('a lockout outlives a restart; then a reset, an idle lock, a phone and an old password', async ({
    demo,
    visit,
    signIn,
  }) => {
    const email = 'doctor@demo.example';
    const page = await visit('/StandardLogin');
    for (const left of ['4 attempts', '3 attempts', '2 attempts', '1 attempt', '0 attempts']) {
      await givePassword(page, email, 'E-mail', 'wrong');
      await expect(page.getByText(`Login failed. You have ${left} remaining`)).toBeVisible();
    }
    await demo.kill();
    await demo.start();
    await givePassword(page, email, 'E-mail');
    await expect(page.getByText('Sorry, your account has been locked out.')).toBeVisible();
    await expect(button(page, 'Sign in')).toBeDisabled();

    const admin = await signIn('admin', '/ManageMyHealthService');
    await field(admin, 'Lock after idle minutes').fill('10');
    await button(admin, 'Save the settings').click();
    await expect(admin.getByText('The settings are saved.')).toBeVisible();

    await button(page, 'I forgot my password').click();
    await button(page, 'RESET PASSWORD').click();
    await expect(page.getByText('Reset request submitted. If your email is registered')).toBeVisible();
    await page.clock.install();
    await page.goto((await receive(demo.api, email, LINK))[0]);
    await field(page, 'New password').fill(PASSWORD);
    await button(page, 'Save the password').click();
    await expect(page.getByText('Your password is saved.')).toBeVisible();
    await page.getByRole('link', { name: 'Go to the login page' }).click();
    await givePassword(page, email, 'E-mail', PASSWORD);
    await giveSentCode(page, demo, email);

    await menu(page, 'My profile settings');
    await field(page, 'Mobile number (optional)').fill('+61 491 570 110');
    await page.clock.fastForward('11:00');
    await expect(page.getByText('Locked while you were away')).toBeVisible();
    await page.reload();
    await field(page, 'Password').fill(PASSWORD);
    await button(page, 'Unlock').click();
    await button(page, 'Save my details').click();
    await expect(page.getByText('Your details are saved.')).toBeVisible();
    await page.goto('/health/live');
    await page.evaluate(() => localStorage.setItem('wardlight.active', '0'));
    await page.goto('/UpdateMyDetails');
    await expect(page.getByText('Locked while you were away')).toBeVisible();
    await field(page, 'Password').fill(PASSWORD);
    await button(page, 'Unlock').click();
    await expectSignedIn(page);

    const phone = await visit('/StandardLoginMobile', PHONE);
    await givePassword(phone, email, 'Mobile text message', PASSWORD);
    await expect(phone.getByText('Device information not found.')).toBeVisible();
    await phone.goto('/MobileHome');
    await button(phone, 'Personal Login').click();
    await givePassword(phone, email, 'Mobile text message', PASSWORD);
    await expect(phone).toHaveURL('/MobileTwoFactorVerify');
    await expect(button(phone, 'Verify')).toBeVisible();
    await expectAccessible(phone);
    await giveSentCode(phone, demo, '+61491570110');
    await expect(phone).toHaveURL('/MobileLoginSuccess');
    await skipMinutes(demo, 20);
    await phone.goto('/UpdateMyDetails');
    await expect(phone.getByText('This one')).toBeVisible();
    await expectAccessible(phone);
    await page.reload();
    await button(page, 'Remove the device').click();
    await expect(phone.getByText('your login flagged as expired or invalid')).toBeVisible();

    await skipMinutes(demo, 366 * 1440);
    const later = await visit('/StandardLogin');
    await givePassword(later, 'ams@demo.example', 'E-mail');
    await field(later, 'Verification code').fill((await receive(demo.api, 'ams@demo.example', CODE))[0]);
    await expect(later).toHaveURL('/updatePassword');
    await field(later, 'Current password').fill(DEMO_PASSWORD);
    await field(later, 'New password').fill(PASSWORD);
    await button(later, 'Change it and sign in').click();
    await expectSignedIn(later);
  });
});
