import { Dialog, DialogBody } from '@blueprintjs/core';
import { requestReset, resendVerification } from '#identity/contract';
import { send } from '../shared/api/send';
import { toast } from '../shared/toast';
import { NoMail } from './no-mail';
import { Input, SecretForm } from './secret-form';

export function ResetDialog({ email, onClose }: { email: string; onClose: () => void }) {
  async function submit(typed: (name: string) => string) {
    toast((await send(requestReset, { email: typed('email') })).output.message, 9000);
    onClose();
  }
  return (
    <Dialog isOpen title="Reset your password" onClose={onClose} transitionDuration={0}>
      <DialogBody>
        <SecretForm label="Reset your password" button="RESET PASSWORD" onSubmit={submit}>
          <NoMail>no link can be sent. Ask your administrator.</NoMail>
          <Input name="email" label="E-mail address" autoComplete="username" defaultValue={email} autoFocus />
        </SecretForm>
      </DialogBody>
    </Dialog>
  );
}

export function UnverifiedDialog({
  attempt,
  onClose,
}: {
  attempt: { email: string; password: string };
  onClose: () => void;
}) {
  async function submit() {
    await send(resendVerification, attempt).catch(() => {
      throw new Error('Error sending re-verification email. Please contact support.');
    });
    toast('New email verification sent.');
    onClose();
  }
  return (
    <Dialog isOpen title="Email Not Verified" onClose={onClose} transitionDuration={0}>
      <DialogBody>
        <SecretForm label="Verify your address" button="Re-send the link" onSubmit={submit}>
          <p>Open the link that was sent to {attempt.email}. A link lasts 30 minutes.</p>
        </SecretForm>
      </DialogBody>
    </Dialog>
  );
}
