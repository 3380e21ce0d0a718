import { listCdsClients, revokeCdsClient, trustCdsClient } from '#cds-hooks/contract';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { ConfirmButton } from '../shared/confirm-button';
import { Failure } from '../shared/failure';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import { TwoLines } from '../shared/two-lines';
import './cds-hooks.css';
import { Trial } from './trial';

function Clients() {
  const [time, revoking] = [useTime(), useCommand(revokeCdsClient)];
  return (
    <section className="card stack">
      <h2>Systems that may ask</h2>
      <Failure error={revoking.error} />
      <Loaded call={useCall(listCdsClients, {})}>
        {({ discoveryUrl, clients }) => (
          <>
            <p>
              Through CDS Hooks, your medical record shows prescribers the flags, restrictions and pathways that are
              here. Give its vendor this discovery address: <code>{discoveryUrl}</code>
            </p>
            <ul className="plain-list stack">
              {clients.length === 0 && <li className="muted">None is registered, so every request is refused.</li>}
              {clients.map(({ id, name, issuer, keys, changedBy, changedAt }) => (
                <li key={id} className="cluster spread">
                  <div>
                    <TwoLines
                      first={<strong>{name}</strong>}
                      second={`${issuer} · ${keys.map(({ kid }) => kid).join(', ')} · ${time.signed(changedBy, changedAt)}`}
                    />
                  </div>
                  <ConfirmButton
                    text="Revoke"
                    aria-label={`Revoke ${name}`}
                    warning="Its prescribers get no cards until its keys are registered again."
                    onConfirm={() => void revoking.run({ id })}
                  />
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </section>
  );
}

function Registration() {
  const form = useCallForm(trustCdsClient, {
    draftName: 'new',
    defaults: { name: '', issuer: '', keySet: '' },
    onSaved: (_, { name }) => toast(`${name} may now ask for cards.`),
  });
  return (
    <section className="card stack">
      <h2>Register a system, or replace its keys</h2>
      <p>It will be told the flags of any patient whose number it sends. Each request goes into the access record.</p>
      <Form form={form} label="Register a system">
        <TextField form={form} name="name" label="Name" />
        <TextField form={form} name="issuer" label="Issuer" hint='Exactly as in the "iss" of its tokens' />
        <TextField
          form={form}
          name="keySet"
          label="Public keys"
          lines={5}
          hint="Paste its JSON Web Key Set. It replaces any keys that this issuer had."
        />
        <FormButtons form={form} text="Trust these keys" />
      </Form>
    </section>
  );
}

export function CardsPage() {
  return (
    <div className="cds-page">
      <div className="stack">
        <Clients />
        <Registration />
      </div>
      <Trial />
    </div>
  );
}
