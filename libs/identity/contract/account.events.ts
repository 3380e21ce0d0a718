import { z } from 'zod';
import type { EventOf } from '#kernel';
import { jobTitle, privileges } from './fields.js';

const nothing = z.object({});

/** Passwords, keys, codes and phone numbers are in plain tables. The log says only that they changed. */
export const accountEvents = {
  AccountCreated: z.object({
    email: z.email(),
    name: z.string(),
    jobTitle: jobTitle.nullable(),
    privileges,
    /** Its owner asked for it, so it awaits verification and approval. */
    requested: z.boolean(),
  }),
  AccountEmailVerified: nothing,
  AccountEmailCorrected: z.object({ email: z.email() }),
  AccountApproved: nothing,
  AccountDetailsChanged: z.object({ name: z.string(), jobTitle: jobTitle.nullable() }),
  PrivilegesChanged: z.object({ granted: privileges, revoked: privileges }),
  AccountDeactivated: nothing,
  AccountReactivated: nothing,
  AccountLocked: nothing,
  AccountUnlocked: nothing,
  PasswordChanged: nothing,
  AccountPhoneChanged: nothing,
  AuthenticatorEnrolled: nothing,
  SecondFactorsReset: nothing,
};
export type AccountEvent = EventOf<typeof accountEvents>;
