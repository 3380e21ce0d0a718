import { z } from 'zod';
import { staffCredentials } from '#identity/contract';
import { command, instant, noInput, query, text, timeField } from '#kernel';

export const listDemoUsers = query({
  path: '/api/demo/users',
  summary: "The demo's users",
  access: 'public',
  input: noInput,
  output: z.object({
    password: z.string(),
    users: z.array(z.object({ email: z.string(), name: z.string(), healthService: z.string(), purpose: z.string() })),
  }),
});

export const demoSignIn = command({
  path: '/api/demo/sign-in',
  summary: 'Sign in as a demo user',
  access: 'public',
  input: z.object({ email: text(254) }),
  output: staffCredentials,
});

export const getMailbox = query({
  path: '/api/demo/mailbox',
  summary: 'The latest e-mails and text messages that the demo would have sent, newest first',
  access: 'public',
  input: noInput,
  output: z.object({
    messages: z.array(
      z.object({
        id: z.uuid(),
        at: instant,
        channel: z.enum(['email', 'sms']),
        to: z.string(),
        subject: z.string().optional(),
        text: z.string(),
      }),
    ),
  }),
});

export const setTestClock = command({
  path: '/api/demo/clock',
  summary: "Set this process's clock. Refused unless WARDLIGHT_TEST_CLOCK is on.",
  access: 'public',
  input: z.object({ now: timeField() }),
  output: z.object({ now: instant }),
});
