import { z } from 'zod';
import { secondFactor } from '#health-services/contract';
import { command, id, noInput, query, text } from '#kernel';
import { grant } from './credentials.js';
import { newPassword, typed } from './fields.js';
import { letterFate } from './profile.calls.js';

const attempt = z.object({
  email: typed,
  password: typed,
  mobileLogin: z.boolean().nullish(),
  /** A mobile login sends it here or as `X-Device-Id`. */
  deviceID: z.string().max(100).nullish(),
});

export const logIn = command({
  path: '/users/login',
  summary:
    'Check a password and send a code. The token opens only the second-factor call. 204: the password is too old.',
  access: 'public',
  input: attempt.extend({ authenticationType: secondFactor.optional(), resetDate: z.unknown().optional() }),
  output: grant
    .extend({
      /** The code went by e-mail, since there is no authenticator yet. */
      requiresAuthenticatorSetup: z.boolean(),
      loggedUser: z.object({
        healthServiceID: z.uuid(),
        pathwayBuilder: z.boolean(),
        privileges: z.record(z.string(), z.boolean()),
      }),
    })
    .optional(),
});

export const verifySecondFactor = command({
  path: '/api/second-factor',
  summary: "Exchange the login's token and a code, or a recovery code, for a session",
  access: 'secondFactor',
  input: z.object({ code: typed }),
  output: grant,
});

export const getCodeFate = query({
  path: '/api/second-factor/delivery',
  summary: "What became of the message with this login's code",
  access: 'secondFactor',
  input: noInput,
  output: z.object({ letter: letterFate.nullable() }),
});

export const renewPassword = command({
  path: '/api/password/renewal',
  summary: 'After a 204 from the login: replace the password, with the code that the login sent',
  access: 'public',
  input: attempt.extend({ code: typed, newPassword }),
  output: grant,
});

export const announceDevice = command({
  path: '/api/devices',
  summary: 'Get a device id for a mobile login. It lapses unless a login is completed within 30 minutes.',
  access: 'public',
  input: z.object({ name: text(100) }),
  output: z.object({ deviceID: id }),
});

export const refreshSession = command({
  path: '/api/mobile/refresh',
  summary: 'Exchange a refresh token for new tokens. Using one twice ends the session.',
  access: 'public',
  input: z.object({ refreshToken: typed, state: typed, deviceID: id }),
  output: grant,
});
