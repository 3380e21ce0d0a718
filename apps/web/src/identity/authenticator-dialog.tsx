import { Button, Callout, Dialog, DialogBody } from '@blueprintjs/core';
import { useState } from 'react';
import { confirmAuthenticator, setUpAuthenticator } from '#identity/contract';
import { send } from '../shared/api/send';
import './public-page.css';
import { Input, SecretForm } from './secret-form';

const STEPS = ['Generate Secret', 'Scan QR Code', 'Verify Code'];

export function AuthenticatorDialog({ onClose }: { onClose: () => void }) {
  const [key, setKey] = useState<{ qrCode: string; secret: string }>();
  const [token, setToken] = useState('');
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();
  const step = recoveryCodes ? 2 : key ? 1 : 0;

  async function generate() {
    const { output } = await send(setUpAuthenticator, {}).catch(() => {
      throw new Error('Failed to generate authenticator setup. Please try again.');
    });
    setKey(output);
  }
  const confirm = async () => setRecoveryCodes((await send(confirmAuthenticator, { token })).output.recoveryCodes);

  return (
    <Dialog
      isOpen
      title="Set up an authenticator app"
      onClose={onClose}
      canOutsideClickClose={false}
      transitionDuration={0}
    >
      <DialogBody className="stack" useOverflowScrollContainer={false}>
        <ol className="steps plain-list">
          {STEPS.map((name, index) => (
            <li key={name} aria-current={index === step && 'step'}>
              {index + 1}. {name}
            </li>
          ))}
        </ol>
        {!key && (
          <SecretForm label="Generate a secret" button="Generate Secret" onSubmit={generate}>
            <p>
              You need an app such as Microsoft Authenticator on your phone. It replaces any that you set up before.
            </p>
          </SecretForm>
        )}
        {key && !recoveryCodes && (
          <SecretForm label="Verify the code" button="Verify Code" disabled={token.length !== 6} onSubmit={confirm}>
            <img className="qr-code" src={key.qrCode} alt="QR code for your authenticator app" />
            <p>
              Scan this, or type in the key <code className="secret">{key.secret}</code>
            </p>
            <Input
              name="token"
              label="Code from the app"
              hint={token ? undefined : 'Please enter the verification code from your authenticator app'}
              inputMode="numeric"
              autoComplete="one-time-code"
              value={token}
              onValueChange={(text) => setToken(text.replace(/\D/g, '').slice(0, 6))}
            />
          </SecretForm>
        )}
        {recoveryCodes && (
          <>
            <Callout intent="success" role="status">
              Authenticator app successfully set up!
            </Callout>
            <p>
              Keep these recovery codes somewhere safe. Each stands in for the app once, and they are not shown again.
            </p>
            <ul className="recovery-codes plain-list" aria-label="Recovery codes">
              {recoveryCodes.map((code) => (
                <li key={code}>{code}</li>
              ))}
            </ul>
            <Button intent="primary" size="large" text="I have kept them" onClick={onClose} />
          </>
        )}
      </DialogBody>
    </Dialog>
  );
}
