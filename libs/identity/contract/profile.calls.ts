import { z } from 'zod';
import { orBlank, phoneNumber } from '#health-services/contract';
import { command, id, instant, noInput, query, recorded, text } from '#kernel';
import { done, jobTitle, newPassword, typed } from './fields.js';

/** An open session, or a registered phone or tablet. */
const signIn = z.object({
  id: z.uuid(),
  kind: z.enum(['session', 'device']),
  name: z.string(),
  since: instant,
  isCurrent: z.boolean(),
});
export type SignIn = z.infer<typeof signIn>;

/** What became of the last link or code. "Sent" means that the mail server or the text message provider took it. */
export const letterFate = z.object({
  status: z.enum(['waiting', 'sent', 'failed']),
  failure: z.string().nullable(),
  at: instant,
});
export type LetterFate = z.infer<typeof letterFate>;

export const profile = z.object({
  version: z.int(),
  lastLetter: letterFate.nullable(),
  name: z.string(),
  email: z.string(),
  jobTitle: jobTitle.nullable(),
  phone: z.string().nullable(),
  hasPassword: z.boolean(),
  hasAuthenticator: z.boolean(),
  recoveryCodesLeft: z.int(),
  signIns: z.array(signIn),
});

export const getProfile = query({
  path: '/api/profile',
  summary: 'My details, second factors, sessions and devices',
  access: 'signedIn',
  input: noInput,
  output: profile,
});

export const updateProfile = command({
  path: '/api/profile',
  summary: 'Change my name, job title and mobile number',
  access: 'signedIn',
  input: z.object({ name: text(100), jobTitle: orBlank(jobTitle), phone: orBlank(phoneNumber) }),
  output: recorded,
});

export const changePassword = command({
  path: '/api/profile/password',
  summary: 'Change my password, and end my other sessions',
  access: 'signedIn',
  input: z.object({ password: typed, newPassword }),
  output: done,
});

export const endMySignIn = command({
  path: '/api/profile/sign-ins/:signInId/end',
  summary: 'End a session of mine, or remove a device',
  access: 'signedIn',
  input: z.object({ signInId: id }),
  output: done,
});

export const setUpAuthenticator = command({
  path: '/users/setup-authenticator',
  summary: 'Make a key for an authenticator app. It counts only once it is confirmed.',
  access: 'signedIn',
  input: noInput,
  output: z.object({ qrCode: z.string(), secret: z.string() }),
});

export const confirmAuthenticator = command({
  path: '/users/confirm-authenticator-setup',
  summary: "Confirm the new key with the app's code. The recovery codes are shown this once.",
  access: 'signedIn',
  input: z.object({ token: typed }),
  output: z.object({ recoveryCodes: z.array(z.string()) }),
});
