import { z } from 'zod';
import { emailAddress, orBlank, phoneNumber } from '#health-services/contract';
import { ADMINS, SUPER_ADMINS, command, flag, id, liveList, query, recorded, text } from '#kernel';
import { rejectedRow } from '#kernel/tables';
import { done, jobTitle, privileges } from './fields.js';
import { profile } from './profile.calls.js';

export const accountStatus = z.enum(['active', 'locked', 'unverified', 'awaitingApproval', 'deactivated']);
export type AccountStatus = z.infer<typeof accountStatus>;

const accountRow = profile
  .pick({ name: true, email: true, jobTitle: true, lastLetter: true })
  .extend({ id: z.uuid(), version: z.int(), privileges, status: accountStatus });
export type AccountRow = z.infer<typeof accountRow>;

export const allAccounts = liveList({ name: 'accounts', access: ADMINS, row: accountRow });

export const getAccount = query({
  path: '/api/accounts/:id',
  summary: "An account's details, second factors, sessions and devices",
  access: ADMINS,
  input: z.object({ id }),
  output: profile,
});

const invitation = z.object({
  name: text(100),
  email: emailAddress,
  jobTitle: orBlank(jobTitle),
  phone: orBlank(phoneNumber),
  privileges,
});
export type Invitation = z.infer<typeof invitation>;

export const inviteAccount = command({
  path: '/api/accounts',
  summary: 'Create an account, and e-mail its owner a link to choose a password',
  access: ADMINS,
  input: invitation,
  output: recorded,
});

export const uploadAccounts = command({
  path: '/api/account-uploads',
  summary: 'Invite everyone in a CSV or xlsx file. An address that has an account is left as it is.',
  access: ADMINS,
  input: z.object({ dryRun: flag }),
  file: { maxBytes: 2_000_000 },
  output: z.object({ accepted: z.int(), rejected: z.array(rejectedRow), ignoredColumns: z.array(z.string()) }),
});

export const grantPrivileges = command({
  path: '/api/accounts/:id/privileges',
  summary: "Replace an account's privileges",
  access: ADMINS,
  input: z.object({ id, privileges }),
  output: recorded,
});

export const correctAccountEmail = command({
  path: '/api/accounts/:id/email',
  summary: "Correct an account's e-mail address. Its sessions, links and codes end, and both addresses are told.",
  access: ADMINS,
  input: z.object({ id, email: emailAddress }),
  output: recorded,
});

const accountAction = z.enum(['approve', 'unlock', 'deactivate', 'reactivate', 'sendLink', 'resetSecondFactors']);
export type AccountAction = z.infer<typeof accountAction>;

export const manageAccount = command({
  path: '/api/accounts/:id/actions/:action',
  summary: 'Approve, unlock, deactivate or reactivate an account, send it a password link, or reset its second factors',
  access: ADMINS,
  input: z.object({ id, action: accountAction }),
  output: recorded,
});

export const endSignIn = command({
  path: '/api/accounts/:id/sign-ins/:signInId/end',
  summary: "End one of an account's sessions, or remove one of its devices",
  access: ADMINS,
  input: z.object({ id, signInId: id }),
  output: done,
});

export const foundService = command({
  path: '/api/health-services',
  summary: 'Create a health service, and invite its first administrator',
  access: SUPER_ADMINS,
  input: z.object({ name: text(100), timeZone: text(60), adminName: text(100), adminEmail: emailAddress }),
  output: recorded,
});
