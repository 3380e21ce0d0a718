import { Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { TOKEN_SCOPES, issueApiToken, listApiTokens, revokeApiToken } from '#identity/contract';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { ConfirmButton } from '../shared/confirm-button';
import { Failure } from '../shared/failure';
import { NumberField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { TwoLines } from '../shared/two-lines';
import { ChoicesField } from './choices';

const SCOPES = Object.fromEntries(Object.entries(TOKEN_SCOPES).map(([scope, { label }]) => [scope, label]));

export function ApiTokens() {
  const time = useTime();
  const revoking = useCommand(revokeApiToken);
  const [issued, setIssued] = useState<string>();
  const form = useCallForm(issueApiToken, {
    draftName: 'new',
    defaults: { name: '', scopes: ['imports'], days: 365 },
    onSaved: ({ token }) => setIssued(token),
  });
  return (
    <div className="stack narrow">
      <section className="card stack">
        <h2>Tokens for scripts and feeds</h2>
        <Failure error={revoking.error} />
        <Loaded call={useCall(listApiTokens, {})}>
          {({ tokens }) => (
            <ul className="plain-list stack">
              {tokens.length === 0 && <li className="muted">There are none.</li>}
              {tokens.map(({ id, name, scopes, issuedBy, expiresAt }) => (
                <li key={id} className="cluster spread">
                  <div>
                    <TwoLines
                      first={<strong>{name}</strong>}
                      second={`${scopes.join(', ')} · from ${issuedBy} · until ${time.at(expiresAt)}`}
                    />
                  </div>
                  <ConfirmButton
                    text="Revoke"
                    aria-label={`Revoke ${name}`}
                    warning="Whatever uses this token stops working until it has a new one."
                    onConfirm={() => void revoking.run({ id })}
                  />
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </section>
      <section className="card stack">
        <h2>Issue a token</h2>
        {issued && (
          <Callout intent="success" role="status">
            Copy it now, since it is not shown again: <code>{issued}</code>
          </Callout>
        )}
        <Form form={form} label="New API token">
          <TextField form={form} name="name" label="What it is for" />
          <ChoicesField form={form} name="scopes" label="It may" options={SCOPES} />
          <NumberField form={form} name="days" label="Days that it lasts" />
          <FormButtons form={form} text="Issue the token" />
        </Form>
      </section>
    </div>
  );
}
