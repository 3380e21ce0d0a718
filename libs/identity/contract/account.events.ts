import { z } from 'zod';
import { PRIVILEGES, type EventOf } from '#kernel';

export const privileges = z.array(z.enum(PRIVILEGES));

export const accountEvents = {
  AccountCreated: z.object({ email: z.email(), name: z.string(), privileges }),
  PrivilegesChanged: z.object({ granted: privileges, revoked: privileges }),
  AccountDeactivated: z.object({}),
};
export type AccountEvent = EventOf<typeof accountEvents>;
