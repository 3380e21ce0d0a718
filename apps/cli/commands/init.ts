import QRCode from 'qrcode';
import { foundService } from '#identity/contract';
import { Founder } from '#identity/server';
import { checkOptions, withServices } from '../upkeep.js';

export type InitOptions = Record<'service' | 'timeZone' | 'name' | 'email', string>;

export async function init({ service, timeZone, name, email }: InitOptions): Promise<void> {
  const wanted = checkOptions(
    foundService.input,
    { name: service, timeZone, adminName: name, adminEmail: email },
    { name: '--service', timeZone: '--time-zone', adminName: '--name', adminEmail: '--email' },
  );
  await withServices({ demo: false, create: true }, async (app) => {
    const { link, secret, uri, recoveryCodes } = await app.get(Founder).found(wanted);
    const picture = process.stdout.isTTY ? await QRCode.toString(uri, { type: 'terminal', small: true }) : '';
    console.log(`${wanted.name} is set up, with ${wanted.adminEmail} as its administrator.

1. Add this key to an authenticator app: ${secret}
${picture}
2. Keep these recovery codes somewhere safe. Each stands in for the app once.
   ${recoveryCodes.join(' ')}

3. Run "wardlight start", and within 7 days choose a password at
   ${link}

4. Log in with your address, that password and "Authenticator app".`);
  });
}
