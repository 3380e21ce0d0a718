import { useWatch } from 'react-hook-form';
import { configureSignOn, receiveAssertion } from '#identity/contract';
import { Details } from '../shared/details';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { toast } from '../shared/toast';

const PROTOCOLS = { none: 'None', oidc: 'OpenID Connect, such as Entra ID', saml: 'SAML' };

export function SignOnSettings() {
  const { signOn, siteAddress, version } = useMe().healthService;
  const form = useCallForm(configureSignOn, {
    draftName: '',
    defaults: signOn ?? { protocol: 'none' },
    edits: { version },
    together: [['protocol', 'issuer']],
    onSaved: () => toast('Single sign-on is saved.'),
  });
  const protocol = useWatch({ control: form.fields.control, name: 'protocol' });
  const origin = siteAddress ?? location.origin;
  return (
    <div className="card narrow">
      <Form form={form} label="Single sign-on">
        <SelectField form={form} name="protocol" label="Identity provider" options={PROTOCOLS} />
        {protocol === 'oidc' && (
          <>
            <Details items={{ 'Redirect URIs': `${origin}/ssosignin\n${origin}/ssomobilesignin` }} />
            <TextField
              form={form}
              name="issuer"
              label="Issuer"
              hint="For Entra ID: https://login.microsoftonline.com/TENANT-ID/v2.0"
            />
            <TextField
              form={form}
              name="tenantId"
              label="Tenant id"
              hint="Needed for Entra ID. Another tenant's token is refused."
            />
            <TextField form={form} name="clientId" label="Client id" />
            <TextField
              form={form}
              name="clientSecret"
              label="Client secret"
              hint="Enter it each time that you save."
              type="password"
            />
          </>
        )}
        {protocol === 'saml' && (
          <>
            <Details items={{ 'Our entity id': origin, 'Reply URL': origin + receiveAssertion.path }} />
            <TextField form={form} name="issuer" label="Provider's entity id" />
            <TextField form={form} name="entryPoint" label="Provider's login URL" />
            <TextField
              form={form}
              name="certificate"
              label="Signing certificate"
              hint="Paste one or several, or the provider's whole metadata. Add the next one before a rollover."
              lines={6}
            />
          </>
        )}
        <FormButtons form={form} text="Save single sign-on" />
      </Form>
    </div>
  );
}
