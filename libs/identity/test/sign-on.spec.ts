import { randomUUID } from 'node:crypto';
import { DEMO } from '#demo/domain';
import { configureSignOn, finishSignOn, getMe, receiveAssertion, staffHeaders, startSignOn } from '#identity/contract';
import { myNotifications } from '#notifications/contract';
import { Teardown } from '#platform/time';
import { eventually, startApp } from '#testing/app';
import { outcomeOf } from './accounts.js';
import { startOidcProvider, startSamlProvider } from './providers.js';

let app, admin, origin, idp;
beforeAll(async () => {
  app = await startApp();
  admin = await app.newUser(['admin'], DEMO.id);
  origin = app.platform.config.publicUrl;
});
afterAll(() => app.close());
const teardown = new Teardown();
afterEach(() => teardown.run());

const FAILED = '400 SIGN_ON_FAILED';
const UNKNOWN = '403 SIGN_ON_NOT_REGISTERED';
const start = () => app.anonymous.call(startSignOn, {});
const finish = (started, location) =>
  app.anonymous.call(finishSignOn, { ...started, search: new URL(location, origin).search });
const nameOf = async (grant) => (await app.anonymous.with(staffHeaders(grant)).call(getMe)).name;

function using(startProvider) {
  beforeAll(async () => {
    idp = await startProvider();
    await admin.call(configureSignOn, idp.settings);
    await app.platform.progress.catchUp();
  });
  beforeEach(() => void (idp.user = { email: 'doctor@demo.example' }));
  afterAll(() => idp.close());
}

it('says so when there is no provider, and takes no unsafe one', async () => {
  expect(await outcomeOf(start())).toBe('403 SIGN_ON_WRONG_ORGANISATION');
  const saving = admin.call(configureSignOn, {
    protocol: 'oidc',
    issuer: 'ftp://127.0.0.1',
    clientId: 'a',
    clientSecret: 'b',
  });
  await expect(saving).rejects.toMatchObject({ fields: [{ field: 'issuer' }] });
});

describe('OIDC', () => {
  using(() => startOidcProvider([origin]));

  /** Follows the provider's redirects, as a browser does, until one leads back. */
  async function visit(url, cookies = []) {
    const { headers } = await fetch(url, { redirect: 'manual', headers: { cookie: cookies.join('; ') } });
    const next = new URL(headers.get('location'), url).href;
    return next.startsWith(`${origin}/`)
      ? next
      : visit(next, [...cookies, ...headers.getSetCookie().map((each) => each.split(';')[0])]);
  }
  async function signOnAs(user, alter = (token) => token) {
    Object.assign(idp, { user, alter });
    const started = await start();
    return finish(started, await visit(started.url));
  }

  it('finishes once, in the browser that began', async () => {
    const [started, another] = [await start(), await start()];
    const back = await visit(started.url);
    expect(await outcomeOf(finish({ ...started, secret: another.secret }, back))).toBe(FAILED);
    expect(await outcomeOf(finish(another, back))).toBe(FAILED);
    expect(await nameOf(await finish(started, back))).toBe('Demo Doctor');
    expect(await outcomeOf(finish(started, back))).toBe(FAILED);
    expect(JSON.stringify(await app.sql('select * from events'))).not.toContain(idp.settings.clientSecret);
  });

  it.each([
    ["another tenant's token", { email: 'doctor@demo.example', tid: randomUUID() }, '403 SIGN_ON_WRONG_ORGANISATION'],
    ['an unknown address', { email: 'nobody@demo.example' }, UNKNOWN],
    ["another health service's user", { email: 'sandbox@demo.example' }, UNKNOWN],
    ['a super administrator', { email: 'super@demo.example' }, '403 SIGN_ON_SUPER_ADMIN'],
  ])('refuses %s', async (_, user, outcome) => expect(await outcomeOf(signOnAs(user))).toBe(outcome));

  it.each([
    ['an address that nobody vouches for', { xms_edov: undefined }],
    ['an unverified address', { xms_edov: false }],
    ['a guest', { acct: 1 }],
    ['someone who may be a guest', { acct: undefined }],
    ['a user name', { email: undefined, preferred_username: 'admin@demo.example' }],
  ])('links no account to %s, and says why', async (_, claims) => {
    const user = { email: 'admin@demo.example', oid: randomUUID(), ...claims };
    await expect(signOnAs(user)).rejects.toThrow('did not confirm');
  });

  const changed = (claims) => (token) => idp.reissue(token, claims);
  const NOW = Math.floor(Date.now() / 1000);
  const unsigned = (token) => `${Buffer.from('{"alg":"none"}').toString('base64url')}.${token.split('.')[1]}.`;
  const altered = (token) => idp.reissue(token, { name: 'Altered' }).replace(/[^.]+$/, token.split('.')[2]);

  it.each([
    ['expired', FAILED, changed({ iat: NOW - 1200, exp: NOW - 600 })],
    ['for another audience', FAILED, changed({ aud: 'another-client' })],
    ['from another issuer', FAILED, changed({ iss: 'https://other.example' })],
    ['for another attempt', FAILED, changed({ nonce: 'another' })],
    ['unsigned', FAILED, unsigned],
    ['altered', FAILED, altered],
    ['only signed again', 'ok', changed({ name: 'Altered' })],
  ])('answers a token that is %s with %s', async (_, outcome, alter) =>
    expect(await outcomeOf(signOnAs(idp.user, alter))).toBe(outcome),
  );

  it('is closed in an environment that hides it', async () => {
    const { settings } = app.platform.config;
    const usual = settings.WARDLIGHT_ENVIRONMENT;
    settings.WARDLIGHT_ENVIRONMENT = 'CANADA';
    const outcome = await outcomeOf(start());
    settings.WARDLIGHT_ENVIRONMENT = usual;
    expect(outcome).toBe('403 SIGN_ON_WRONG_ORGANISATION');
  });

  it('knows a person by their object id after the first time', async () => {
    await signOnAs({ email: 'ams@demo.example', oid: 'first' });
    expect(await nameOf(await signOnAs({ email: 'renamed@demo.example', oid: 'first', xms_edov: undefined }))).toBe(
      'Demo Steward',
    );
    expect(await outcomeOf(signOnAs({ email: 'ams@demo.example', oid: 'second' }))).toBe(UNKNOWN);
  });
});

describe('SAML', () => {
  using(() => startSamlProvider(origin));

  const REFUSED = '/ssosignin?error=refused';
  const PAST = new Date(Date.now() - 600_000).toISOString();
  async function post(fields) {
    const answer = await fetch(app.url + receiveAssertion.path, {
      method: 'POST',
      body: new URLSearchParams(fields),
      redirect: 'manual',
    });
    expect(answer.status).toBe(303);
    return answer.headers.get('location');
  }

  it('takes an assertion once, for its own attempt, from the browser that began', async () => {
    const [started, another] = [await start(), await start()];
    const fields = await idp.answer(started.url);
    const back = await post(fields);
    expect([await post(fields), await post({ ...fields, RelayState: another.attempt })]).toEqual([REFUSED, REFUSED]);
    expect(await nameOf(await finish(started, back))).toBe('Demo Doctor');

    await post(await idp.answer(another.url));
    expect(await outcomeOf(finish(another, '?ticket=guessed'))).toBe(FAILED);
  });

  it('warns administrators of a certificate that has a day left', async () => {
    const bell = await admin.watch(myNotifications);
    await eventually(() => expect(bell.rows).toMatchObject([{ title: expect.stringContaining('certificate') }]));
  });

  it('takes any of several certificates, pasted or from metadata, but none that is only for encryption', async () => {
    const other = teardown.closing(await startSamlProvider(origin));
    const [ours, theirs] = [idp, other].map(({ settings }) => settings.certificate);
    const key = (use, pem) =>
      `<md:KeyDescriptor ${use}><KeyInfo><X509Data><X509Certificate>${pem.replace(/-----.+-----/g, '')}</X509Certificate></X509Data></KeyInfo></md:KeyDescriptor>`;
    const metadata = (...keys) =>
      `<?xml version="1.0"?><md:EntityDescriptor xmlns:md="urn:oasis:names:tc:SAML:2.0:metadata"><md:IDPSSODescriptor>${keys.join('')}</md:IDPSSODescriptor></md:EntityDescriptor>`;
    async function isTakenWith(certificate) {
      await admin.call(configureSignOn, { ...idp.settings, certificate });
      await app.platform.progress.catchUp();
      return (await post(await idp.answer((await start()).url))) !== REFUSED;
    }
    expect(await isTakenWith(theirs)).toBe(false);
    expect(await isTakenWith(`${theirs}\r\n${ours}`)).toBe(true);
    expect(await isTakenWith(metadata(key('use="signing"', theirs), key('use="encryption"', ours)))).toBe(false);
    expect(await isTakenWith(metadata(key('use="signing"', theirs), key('', ours)))).toBe(true);
    const providers = [theirs, ours].map((pem) => metadata(key('', pem)).replace(/^<\?.*?>/, ''));
    for (const refused of [metadata(), `<EntitiesDescriptor>${providers.join('')}</EntitiesDescriptor>`])
      await expect(isTakenWith(refused)).rejects.toMatchObject({ fields: [{ field: 'certificate' }] });
  });

  it.each([
    ['expired', { ConditionsNotOnOrAfter: PAST, SubjectConfirmationDataNotOnOrAfter: PAST }],
    ['for another audience', { Audience: 'https://other.example' }],
    ['for another recipient', { SubjectRecipient: 'https://other.example' }],
    ['from another issuer', { Issuer: 'https://other.example' }],
    ['unsigned', {}, (xml) => xml.replace(/<ds:Signature[^]*<\/ds:Signature>/, '')],
    ['altered', {}, (xml) => xml.replace('doctor@', 'admin@')],
  ])('refuses one that is %s', async (_, changes, alter = (xml) => xml) => {
    const fields = await idp.answer((await start()).url, changes);
    expect(await post({ ...fields, SAMLResponse: btoa(alter(atob(fields.SAMLResponse))) })).toBe(REFUSED);
  });
});
