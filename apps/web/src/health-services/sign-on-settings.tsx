import { HTMLSelect, TextArea } from '@blueprintjs/core';
import { useState } from 'react';
import { configureSignOn, receiveAssertion } from '#identity/contract';
import type { InputOf } from '#kernel';
import { Input, Labelled, SecretForm } from '../identity/secret-form';
import { refreshCalls } from '../shared/api/query-client';
import { send } from '../shared/api/send';
import { Details } from '../shared/details';
import { useMe } from '../shared/me';
import { toast } from '../shared/toast';

type Protocol = InputOf<typeof configureSignOn>['protocol'];

const PROTOCOLS = [
  { value: 'none', label: 'None' },
  { value: 'oidc', label: 'OpenID Connect, such as Entra ID' },
  { value: 'saml', label: 'SAML' },
];
const FIELDS = ['issuer', 'tenantId', 'clientId', 'clientSecret', 'entryPoint', 'certificate'];

export function SignOnSettings() {
  const { signOn, siteAddress, version } = useMe().healthService;
  const [protocol, setProtocol] = useState<Protocol>(signOn?.protocol ?? 'none');
  const saved: Partial<Record<string, string | null>> = signOn?.protocol === protocol ? signOn : {};
  const field = (name: string) => ({ name, defaultValue: saved[name] ?? '' });
  const origin = siteAddress ?? location.origin;

  async function submit(typed: (name: string) => string) {
    await send(
      configureSignOn,
      { ...Object.fromEntries(FIELDS.map((name) => [name, typed(name)])), protocol },
      { version },
    );
    await refreshCalls();
    toast('Single sign-on is saved.');
  }
  return (
    <div className="card narrow">
      <SecretForm label="Single sign-on" button="Save single sign-on" onSubmit={submit}>
        <Labelled name="protocol" label="Identity provider">
          {(control) => (
            <HTMLSelect
              {...control}
              options={PROTOCOLS}
              value={protocol}
              onChange={({ target }) => setProtocol(target.value as Protocol)}
            />
          )}
        </Labelled>
        {protocol === 'oidc' && (
          <>
            <Details items={{ 'Redirect URIs': `${origin}/ssosignin\n${origin}/ssomobilesignin` }} />
            <Input
              {...field('issuer')}
              label="Issuer"
              hint="For Entra ID: https://login.microsoftonline.com/TENANT-ID/v2.0"
            />
            <Input
              {...field('tenantId')}
              label="Tenant id"
              hint="Needed for Entra ID. Another tenant's token is refused."
            />
            <Input {...field('clientId')} label="Client id" />
            <Input
              name="clientSecret"
              label="Client secret"
              hint="Enter it each time that you save."
              type="password"
              autoComplete="off"
            />
          </>
        )}
        {protocol === 'saml' && (
          <>
            <Details items={{ 'Our entity id': origin, 'Reply URL': origin + receiveAssertion.path }} />
            <Input {...field('issuer')} label="Provider's entity id" />
            <Input {...field('entryPoint')} label="Provider's login URL" />
            <Labelled name="certificate" label="Signing certificate">
              {(control) => <TextArea {...control} {...field('certificate')} rows={6} fill />}
            </Labelled>
          </>
        )}
      </SecretForm>
    </div>
  );
}
