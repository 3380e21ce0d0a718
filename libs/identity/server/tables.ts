import type { Instant } from '#kernel';

/** Plain tables: they are not made from events, and a rebuild never touches them. */
export interface IdentityTables {
  credentials: { accountId: string; healthServiceId: string; email: string };
  sessions: {
    id: string;
    accountId: string;
    stateDigest: string;
    startedAt: Instant;
    expiresAt: Instant;
    endedAt: Instant | null;
  };
}
