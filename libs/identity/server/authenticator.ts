import type { IncomingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { Request, RequestHandler, Response } from 'express';
import passport from 'passport';
import { Strategy } from 'passport-jwt';
import { z } from 'zod';
import { accountStream, isActive } from '#identity/domain';
import { HEADERS, instantAt, keysOf } from '#kernel';
import { Authenticator, type Session } from '#platform/http';
import { Clock } from '#platform/time';
import { Keyring } from '#platform/vault';
import { API_TOKEN_PREFIX, ApiTokens } from './api-tokens.js';
import { Sessions, TOKEN } from './sessions.js';

/** A token counts only in its own header. */
const HEADER_OF = { mobile: HEADERS.mobileToken, patient: HEADERS.patientToken, staff: 'authorization' };

const bearer = (headers: IncomingHttpHeaders, name: string) => /^Bearer (\S+)$/i.exec(String(headers[name]))?.[1];
const audienceOf = (headers: IncomingHttpHeaders) =>
  keysOf(HEADER_OF).find((kind) => headers[HEADER_OF[kind]]) ?? 'staff';

const claims = z.object({ sub: z.uuid(), jti: z.uuid(), aud: z.string(), exp: z.int(), healthServiceID: z.uuid() });

@Injectable()
export class SessionStrategy extends PassportStrategy(Strategy, 'session') {
  constructor(
    keyring: Keyring,
    private readonly sessions: Sessions,
    private readonly clock: Clock,
  ) {
    super({
      jwtFromRequest: ({ headers }: Request) => bearer(headers, HEADER_OF[audienceOf(headers)]) ?? null,
      // The typings lag: jsonwebtoken takes a KeyObject, and without one imports the key anew for every request.
      secretOrKey: keyring.keys.tokens as unknown as Buffer,
      algorithms: [TOKEN.algorithm],
      issuer: TOKEN.issuer,
      // Expiry is checked below, by the application's clock.
      ignoreExpiration: true,
      passReqToCallback: true,
    });
  }

  /** The session behind a token whose signature has been checked, if it is still open and its account active. */
  async validate({ headers }: Request, payload: unknown): Promise<Session | undefined> {
    const token = claims.safeParse(payload).data;
    if (token?.aud !== audienceOf(headers)) return undefined;
    const row = await this.sessions.withAccount(token.jti, token.healthServiceID, token.sub);
    const expiresAt = instantAt(token.exp * 1000);
    if (!row || expiresAt <= this.clock.now()) return undefined;
    const session = { id: row.id, kind: row.kind, healthServiceId: row.healthServiceId, expiresAt };
    if (row.kind === 'patient')
      return { ...session, actor: { id: row.subjectId, name: 'The patient', privileges: [] } };

    const { account } = row;
    if (token.aud === 'patient' || !account || !isActive(account)) return undefined;
    if (!this.sessions.hasState(row, bearer(headers, HEADERS.state) ?? '')) return undefined;
    if (row.deviceId && row.deviceId !== headers[HEADERS.deviceId]) return undefined;
    const privileges = row.kind === 'staff' ? account.privileges : [];
    return { ...session, actor: { id: token.sub, name: account.name, privileges } };
  }
}

/** Runs the passport strategy on bare headers, so that a socket is checked exactly as a request is. */
@Injectable()
export class PassportAuthenticator extends Authenticator {
  readonly streamKinds = [accountStream.kind];

  constructor(
    private readonly strategy: SessionStrategy,
    private readonly apiTokens: ApiTokens,
  ) {
    super();
  }

  identify(headers: IncomingHttpHeaders): Promise<Session | undefined> {
    const apiToken = bearer(headers, HEADER_OF.staff);
    if (apiToken?.startsWith(API_TOKEN_PREFIX)) return this.apiTokens.resume(apiToken);
    return new Promise((resolve, reject) => {
      const finish = (error: Error | null, session?: Session | false) => {
        if (error) reject(error);
        else resolve(session === false ? undefined : session);
      };
      // Passport hangs each request's callbacks on the strategy, so a shared one would answer the wrong request.
      const strategy = Object.create(this.strategy) as SessionStrategy;
      const authenticate = passport.authenticate(strategy, { session: false }, finish) as RequestHandler;
      void authenticate({ headers } as Request, {} as Response, reject);
    });
  }
}
