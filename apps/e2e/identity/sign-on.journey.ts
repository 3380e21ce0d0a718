import { startOidcProvider, startSamlProvider } from '../../../libs/identity/test/providers.js';
import { PHONE, button, expect, expectAccessible, test } from '../fixtures.js';
import { expectSignedIn, field } from './steps.js';

test.use({ settings: { WARDLIGHT_ENVIRONMENT: 'SJOG' } });

test('each site address signs on with its own provider, by OIDC and by SAML', async ({ demo, visit, signIn }) => {
  const otherAddress = demo.url.replace('127.0.0.1', 'localhost');
  const [oidc, saml] = [await startOidcProvider([demo.url]), await startSamlProvider(otherAddress)];
  async function signOn(path, options) {
    const page = await visit(path, options);
    await button(page, 'Health Service Login').click();
    return page;
  }
  async function configure(page, protocol, values) {
    await field(page, 'Identity provider').selectOption(protocol);
    for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
    await expectAccessible(page);
    await button(page, 'Save single sign-on').click();
    await expect(page.getByText('Single sign-on is saved.')).toBeVisible();
  }

  const early = await signOn('/');
  await expect(early.getByText('has not yet enabled single sign on')).toBeVisible();
  await expect(early).toHaveTitle('Wardlight SJOG');

  const admin = await signIn('super', '/ManageHealthServices');
  const sandbox = admin.getByRole('form', { name: 'Sandbox' });
  await field(sandbox, 'Site address (optional)').fill(otherAddress);
  await button(sandbox, 'Save the address').click();
  await expect(admin.getByText('The site address is saved.')).toBeVisible();
  await expectAccessible(admin);
  await admin.goto('/ManageMyHealthService?tab=sign-on');
  const { issuer, tenantId, clientId, clientSecret } = oidc.settings;
  await configure(admin, 'oidc', {
    Issuer: issuer,
    'Tenant id': tenantId,
    'Client id': clientId,
    'Client secret': clientSecret,
  });
  await configure(await signIn('sandbox', '/ManageMyHealthService?tab=sign-on'), 'saml', {
    "Provider's entity id": saml.settings.issuer,
    "Provider's login URL": saml.settings.entryPoint,
    'Signing certificate': saml.settings.certificate,
  });

  oidc.user = { email: 'doctor@demo.example' };
  const doctor = await signOn('/About');
  await expectSignedIn(doctor);
  await expect(doctor).toHaveURL('/About');
  await expect((await signOn('/MobileHome', PHONE)).getByText('this device is registered')).toBeVisible();
  oidc.user = { email: 'nobody@demo.example' };
  await expect((await signOn('/')).getByText("the email used isn't registered")).toBeVisible();

  saml.user = { email: 'sandbox-doctor@demo.example' };
  const other = await visit(`${otherAddress}/SAMLLogin`);
  await button(other, 'Continue').click();
  await expect(other.getByRole('banner')).toContainText('Sandbox Doctor');
  for (const provider of [oidc, saml]) provider.close();
});
