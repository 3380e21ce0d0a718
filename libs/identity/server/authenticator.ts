import type { IncomingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { Request, RequestHandler, Response } from 'express';
import passport from 'passport';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { accountStream } from '#identity/domain';
import { HEADERS } from '#kernel';
import { Authenticator, type Session } from '#platform/http';
import { Keyring } from '#platform/vault';
import { STAFF_TOKEN, Sessions } from './sessions.js';

@Injectable()
export class StaffStrategy extends PassportStrategy(Strategy, 'staff') {
  constructor(
    keyring: Keyring,
    private readonly sessions: Sessions,
  ) {
    super({
      jwtFromRequest: ExtractJwt.fromAuthHeaderAsBearerToken(),
      // The typings lag: jsonwebtoken takes a KeyObject, and without one imports the key anew for every request.
      secretOrKey: keyring.keys.tokens as unknown as Buffer,
      algorithms: [STAFF_TOKEN.algorithm],
      issuer: STAFF_TOKEN.issuer,
      audience: STAFF_TOKEN.audience,
      // Expiry is checked on the session's row, by the application's clock.
      ignoreExpiration: true,
      passReqToCallback: true,
    });
  }

  async validate({ headers }: Request, payload: unknown): Promise<Session | undefined> {
    const state = /^Bearer (\S+)$/i.exec(String(headers[HEADERS.state]))?.[1];
    return state ? this.sessions.resume(payload, state) : undefined;
  }
}

/** Runs the passport strategies on bare headers, so that a socket is checked exactly as a request is. */
@Injectable()
export class PassportAuthenticator extends Authenticator {
  readonly streamKinds = [accountStream.kind];

  constructor(private readonly staff: StaffStrategy) {
    super();
  }

  identify(headers: IncomingHttpHeaders): Promise<Session | undefined> {
    return new Promise((resolve, reject) => {
      const finish = (error: Error | null, session?: Session | false) => {
        if (error) reject(error);
        else resolve(session === false ? undefined : session);
      };
      // Passport hangs each request's callbacks on the strategy, so a shared one would answer the wrong request.
      const strategy = Object.create(this.staff) as StaffStrategy;
      const authenticate = passport.authenticate(strategy, { session: false }, finish) as RequestHandler;
      void authenticate({ headers } as Request, {} as Response, reject);
    });
  }
}
