import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useEnvironment } from '../shared/environment';

export const useHasNoMail = () => useEnvironment().data?.canSend.email === false;

/** Warns that the installation has no mail server. `children` says what follows from that here. */
export function NoMail({ children }: { children: ReactNode }) {
  return useHasNoMail() && <Callout intent="warning">E-mail is not set up here, so {children}</Callout>;
}

export const NoInvitations = () => (
  <NoMail>
    no invitation or password link leaves. Set <code>SMTP_URL</code> and <code>MAIL_FROM</code> on the server, then use
    Send a password link in Manage accounts.
  </NoMail>
);
