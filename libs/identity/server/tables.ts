import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Generated } from 'kysely';
import type { TokenScope } from '#identity/contract';
import { instantAt, type Instant, type SessionKind } from '#kernel';
import { Database } from '#platform/database';
import { Clock } from '#platform/time';
import { Keyring, decrypt, encrypt } from '#platform/vault';

/** Whom an identity provider vouches for. */
export interface Asserted {
  readonly issuer: string;
  readonly subject: string;
  readonly email: string | null;
}

/** Plain tables: they are not made from events, and a rebuild never touches them. */
export interface IdentityTables {
  credentials: {
    accountId: string;
    healthServiceId: string;
    email: string;
    passwordHash: string | null;
    passwordSetAt: Instant | null;
    phone: string | null;
    authenticatorKey: Buffer | null;
    proposedKey: Buffer | null;
    /** The last 30-second step whose code was accepted. */
    authenticatorStep: Generated<number>;
    recoveryDigests: Generated<string[]>;
    signOnIssuer: string | null;
    signOnSubject: string | null;
    /** The message that last carried a link or a code to its owner. */
    lastLetterId: string | null;
  };
  devices: { id: string; accountId: string | null; name: string; announcedAt: Instant };
  sessions: {
    id: string;
    kind: Exclude<SessionKind, 'api'>;
    /** An account's id, or a patient's. */
    subjectId: string;
    healthServiceId: string;
    deviceId: string | null;
    stateDigest: string;
    refreshes: Generated<number>;
    browser: string;
    startedAt: Instant;
    expiresAt: Instant;
    endedAt: Instant | null;
  };
  oneTimeCodes: { accountId: string; purpose: string; digest: string | null; tries: number; expiresAt: Instant };
  tallies: { key: string; count: number; expiresAt: Instant | null };
  apiTokens: {
    id: string;
    healthServiceId: string;
    digest: string;
    name: string;
    scopes: TokenScope[];
    issuedBy: string;
    issuedAt: Instant;
    expiresAt: Instant;
    revokedAt: Instant | null;
  };
  signOnSecrets: { healthServiceId: string; clientSecret: Buffer };
  signOnAttempts: {
    id: string;
    healthServiceId: string;
    deviceId: string | null;
    secretDigest: string;
    expiresAt: Instant;
    ticketDigest: string | null;
    asserted: Asserted | null;
  };
}

export const MINUTES_A_DAY = 1440;

export const randomSecret = () => randomBytes(32).toString('base64url');

/** The plain tables, with the clock and the keys that their rows are written by. */
@Injectable()
export class IdentityStore {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  get db() {
    return this.database.tables<IdentityTables>();
  }

  get now(): Instant {
    return this.clock.now();
  }

  inMinutes(minutes: number): Instant {
    return instantAt(Date.parse(this.now) + minutes * 60_000);
  }

  digest(...parts: string[]): string {
    return this.keyring.digest(...parts);
  }

  seal(secret: string, ownerId: string): Buffer {
    return encrypt(this.keyring.keys.files, Buffer.from(secret), ownerId);
  }

  open(sealed: Buffer, ownerId: string): string {
    return decrypt(this.keyring.keys.files, sealed, ownerId).toString();
  }
}
