import { randomUUID } from 'node:crypto';
import * as calls from '#identity/contract';
import { CANARY, sample } from '#testing/access';
import { givePassword } from './accounts.js';
import { PASSWORD, appCode } from './people.js';

export default async ({ app, owner }) => {
  await givePassword(app, owner);
  const codeFor = ({ secret }) => appCode(secret, app.platform.clock.now());
  const first = await owner.call(calls.setUpAuthenticator);
  const { recoveryCodes } = await owner.call(calls.confirmAuthenticator, { token: codeFor(first) });
  const proposed = await owner.call(calls.setUpAuthenticator);

  // An address has one account in the whole installation, so the sample is a retry of this invitation.
  const invitation = { name: `${CANARY} Invitee`, email: 'invitee@demo.example', privileges: [] };
  const once = { headers: { 'idempotency-key': 'invitation' } };
  const { id } = await owner.call(calls.inviteAccount, invitation, once);
  const token = await owner.call(calls.issueApiToken, { name: CANARY, scopes: ['imports'], days: 1 });

  return [
    calls.logIn,
    calls.renewPassword,
    calls.announceDevice,
    calls.refreshSession,
    calls.signUp,
    calls.verifyEmail,
    calls.resendVerification,
    calls.requestReset,
    calls.resetPassword,
    calls.startSignOn,
    calls.receiveAssertion,
    calls.finishSignOn,
    ...[calls.getMe, calls.signOut, calls.lockSession, calls.getProfile].map((call) => sample(call, {})),
    ...[calls.getPatientSession, calls.signPatientOut, calls.listApiTokens].map((call) => sample(call, {})),
    sample(calls.getCodeFate, {}),
    sample(calls.verifySecondFactor, { code: recoveryCodes[0] }),
    sample(calls.unlockSession, { password: PASSWORD }),
    sample(calls.confirmAuthenticator, {
      get token() {
        return codeFor(proposed);
      },
    }),
    sample(calls.setUpAuthenticator, {}),
    sample(calls.updateProfile, { name: 'Renamed', jobTitle: 'Nurse' }),
    sample(calls.changePassword, { password: PASSWORD, newPassword: `another ${PASSWORD}` }),
    sample(calls.endMySignIn, { signInId: randomUUID() }),
    sample(calls.inviteAccount, invitation, once),
    sample(calls.uploadAccounts, {}, { file: 'email,name\nuploaded@demo.example,Uploaded' }),
    sample(calls.getAccount, { id }),
    sample(calls.grantPrivileges, { id, privileges: ['kpiUser'] }),
    sample(calls.correctAccountEmail, { id, email: 'corrected@demo.example' }),
    sample(calls.manageAccount, { id, action: 'deactivate' }),
    sample(calls.endSignIn, { id, signInId: randomUUID() }),
    sample(calls.foundService, {
      name: 'Other',
      timeZone: 'UTC',
      adminName: 'Other',
      adminEmail: 'other@demo.example',
    }),
    sample(calls.issueApiToken, { name: 'Feed', scopes: ['imports'], days: 1 }),
    sample(calls.revokeApiToken, { id: token.id }),
    sample(calls.configureSignOn, { protocol: 'none' }),
  ];
};
