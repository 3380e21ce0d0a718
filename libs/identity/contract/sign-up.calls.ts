import { z } from 'zod';
import { emailAddress, orBlank } from '#health-services/contract';
import { command, id, text } from '#kernel';
import { done, jobTitle, newPassword, typed } from './fields.js';

const link = z.object({ userID: id, uniqueString: typed });

export const signUp = command({
  path: '/api/sign-up',
  summary: 'Ask for an account. The answer is the same whether or not the address has one.',
  access: 'public',
  input: z.object({
    healthServiceId: z.uuid('Choose your health service').toLowerCase(),
    name: text(100),
    email: emailAddress,
    jobTitle: orBlank(jobTitle),
    password: newPassword,
  }),
  output: done,
});

export const verifyEmail = command({
  path: '/api/email-verification',
  summary: 'Verify an address with the link that was sent to it',
  access: 'public',
  input: link,
  output: done,
});

export const resendVerification = command({
  path: '/retryverificationemail/',
  summary: 'Send a new verification link',
  access: 'public',
  input: z.object({ email: typed, password: typed }),
  output: done,
});

export const RESET_ANSWER =
  'Reset request submitted. If your email is registered, a link to choose a new password is on its way.';

export const requestReset = command({
  path: '/dopasswordreset/',
  summary: 'Send a link to choose a new password. The answer is the same for any address.',
  access: 'public',
  input: z.object({ email: typed }),
  output: z.object({ message: z.literal(RESET_ANSWER) }),
});

export const resetPassword = command({
  path: '/api/password/reset',
  summary: 'Choose a password with a link from a reset or an invitation. It ends every session and starts none.',
  access: 'public',
  input: link.extend({ newPassword }),
  output: done,
});
