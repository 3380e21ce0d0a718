import { execFileSync } from 'node:child_process';
import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';
import samlify from 'samlify';
import { ensureProgram } from '#apps/cli/local';

export const TENANT = '11111111-1111-4111-8111-111111111111';

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}

/** The token with `changes` to its claims, signed again. */
function reissue(token, changes, key) {
  const [header, payload] = token.split('.');
  const claims = { ...JSON.parse(Buffer.from(payload, 'base64url')), ...changes };
  const signed = `${header}.${Buffer.from(JSON.stringify(claims)).toString('base64url')}`;
  return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
}

/** A real OIDC provider that insists on PKCE, and gives Entra ID's claims. Whoever is `user` is signed in at once. */
export async function startOidcProvider(origins) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const idp = { user: {}, alter: (token) => token, reissue: (token, changes) => reissue(token, changes, privateKey) };
  const { url, close } = await listen(async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return provider.callback()(request, response);
    const grant = new provider.Grant({ accountId: 'someone', clientId: 'wardlight' });
    grant.addOIDCScope('openid profile email');
    const result = { login: { accountId: 'someone' }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  });
  const clientSecret = randomUUID();
  const redirect_uris = origins.flatMap((origin) => [`${origin}/ssosignin`, `${origin}/ssomobilesignin`]);
  const provider = new Provider(url, {
    clients: [
      {
        client_id: 'wardlight',
        client_secret: clientSecret,
        redirect_uris,
        token_endpoint_auth_method: 'client_secret_post',
      },
    ],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: [randomUUID()] },
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    claims: {
      openid: ['sub', 'tid', 'oid', 'acct', 'xms_edov'],
      email: ['email', 'email_verified'],
      profile: ['name', 'preferred_username'],
    },
    conformIdTokenClaims: false,
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({ sub, tid: TENANT, oid: idp.user.email, acct: 0, xms_edov: true, ...idp.user }),
    }),
  });
  provider.use(async (context, next) => {
    await next();
    if (context.body?.id_token) context.body.id_token = idp.alter(context.body.id_token);
  });
  const settings = { protocol: 'oidc', issuer: url, tenantId: TENANT, clientId: 'wardlight', clientSecret };
  return Object.assign(idp, { settings, close });
}

const POST = samlify.Constants.namespace.binding.post;
const REDIRECT = samlify.Constants.namespace.binding.redirect;
const minutesFromNow = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();

/** A real SAML provider, which signs the assertion alone, as Entra ID does. Whoever is `user` is signed in at once. */
export async function startSamlProvider(origin) {
  samlify.setSchemaValidator({ validate: () => Promise.resolve('The request comes from the test itself') });
  const packages = { conda: 'openssl', apt: 'openssl', dnf: 'openssl', brew: 'openssl' };
  const openssl = ensureProgram({ title: 'OpenSSL', names: ['openssl'], packages });
  const making = 'req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=test -days 1'.split(' ');
  const [privateKey, certificate] = execFileSync(openssl, making, { stdio: 'pipe', encoding: 'utf8' }).match(
    /-----BEGIN[^]+?-----END[^\n]+/g,
  );
  const destination = `${origin}/api/sign-on/saml`;
  const { url, close } = await listen(async (request, response) => {
    await text(request);
    if (!request.url.includes('SAMLRequest')) return response.writeHead(404).end();
    const fields = Object.entries(await idp.answer(url + request.url));
    const inputs = fields.map(([name, value]) => `<input type="hidden" name="${name}" value="${value}">`).join('');
    response.setHeader('content-type', 'text/html');
    response.end(`<form method="post" action="${destination}">${inputs}<button>Continue</button></form>`);
  });
  const provider = samlify.IdentityProvider({
    entityID: url,
    privateKey,
    signingCert: certificate,
    singleSignOnService: [{ Binding: REDIRECT, Location: url }],
    singleLogoutService: [{ Binding: REDIRECT, Location: url }],
    loginResponseTemplate: { context: samlify.SamlLib.defaultLoginResponseTemplate.context, attributes: [] },
  });
  const wardlight = samlify.ServiceProvider({
    entityID: origin,
    wantAssertionsSigned: true,
    assertionConsumerService: [{ Binding: POST, Location: destination }],
  });

  /** The form fields that answer a request. `changes` replaces values in the response before it is signed. */
  async function answer(requestUrl, changes = {}) {
    const query = Object.fromEntries(new URL(requestUrl).searchParams);
    const request = await provider.parseLoginRequest(wardlight, 'redirect', { query });
    const values = {
      ID: `_${randomUUID()}`,
      AssertionID: `_${randomUUID()}`,
      InResponseTo: request.extract.request.id,
      Issuer: url,
      Audience: origin,
      Destination: destination,
      SubjectRecipient: destination,
      IssueInstant: minutesFromNow(0),
      ConditionsNotBefore: minutesFromNow(-20),
      AuthnStatement: '',
      ConditionsNotOnOrAfter: minutesFromNow(5),
      SubjectConfirmationDataNotOnOrAfter: minutesFromNow(5),
      NameID: idp.user.email,
      NameIDFormat: samlify.Constants.namespace.format.emailAddress,
      StatusCode: samlify.Constants.StatusCode.Success,
      AttributeStatement: '',
      ...changes,
    };
    const fill = (template) => ({ id: values.ID, context: samlify.SamlLib.replaceTagsByValue(template, values) });
    const { context } = await provider.createLoginResponse(wardlight, request, 'post', {}, fill);
    return { SAMLResponse: context, RelayState: query.RelayState };
  }
  const idp = { user: {}, answer, close, settings: { protocol: 'saml', issuer: url, entryPoint: url, certificate } };
  return idp;
}
