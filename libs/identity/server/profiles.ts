import { Injectable } from '@nestjs/common';
import type { SignIn } from '#identity/contract';
import type { CallContext } from '#platform/http';
import { Accounts } from './accounts.js';
import { Devices } from './devices.js';
import { AccountMail } from './account-mail.js';
import { Sessions } from './sessions.js';

/** The first that a User-Agent holds is the one: Edge also claims to be Chrome, and Chrome to be Safari. */
const BROWSERS = { 'Edg/': 'Edge', 'Firefox/': 'Firefox', 'Chrome/': 'Chrome', 'Safari/': 'Safari' };
const SYSTEMS = { Android: 'Android', iPhone: 'iPhone', iPad: 'iPad', Windows: 'Windows', Mac: 'Mac', Linux: 'Linux' };

function describeBrowser(userAgent: string): string {
  const [browser = 'A browser', system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1],
  );
  return system ? `${browser} on ${system}` : browser;
}

/** An account with its second factors, sessions and devices, as its owner and its administrators see it. */
@Injectable()
export class Profiles {
  constructor(
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly devices: Devices,
    private readonly mail: AccountMail,
  ) {}

  async of(id: string, { healthServiceId, sessionId }: CallContext) {
    const account = await this.accounts.read(healthServiceId, id);
    const { phone, passwordHash, authenticatorKey, recoveryDigests } = await this.accounts.credentialsOf(id);
    const open = await this.sessions.open({ subjectId: id });
    const browsers = open
      .filter(({ kind, deviceId }) => kind !== 'secondFactor' && !deviceId)
      .map(({ id, browser, startedAt }): SignIn => {
        return { id, kind: 'session', name: describeBrowser(browser), since: startedAt, isCurrent: id === sessionId };
      });
    const currentDevice = open.find((session) => session.id === sessionId)?.deviceId;
    const devices = (await this.devices.of(id)).map(({ id, name, announcedAt }): SignIn => {
      return { id, kind: 'device', name, since: announcedAt, isCurrent: id === currentDevice };
    });
    return {
      ...account,
      phone,
      lastLetter: await this.mail.fateOf(id),
      hasPassword: passwordHash !== null,
      hasAuthenticator: authenticatorKey !== null,
      recoveryCodesLeft: recoveryDigests.length,
      signIns: [...browsers, ...devices].sort((a, b) => b.since.localeCompare(a.since)),
    };
  }

  /** `signInId` is that of a session or of a device. */
  async endSignIn(accountId: string, signInId: string): Promise<void> {
    await this.devices.remove(signInId, accountId);
    await this.sessions.end({ subjectId: accountId, deviceId: signInId });
    await this.sessions.end({ subjectId: accountId, id: signInId });
  }
}
