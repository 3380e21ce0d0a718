import { createPublicKey } from 'node:crypto';
import { Injectable, createParamDecorator, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { JwtService } from '@nestjs/jwt';
import type { Request } from 'express';
import { v5 as uuidFrom } from 'uuid';
import { z } from 'zod';
import type { PublicKey } from '#cds-hooks/contract';
import { algorithmsOf, cdsClientStream } from '#cds-hooks/domain';
import { Limits } from '#identity/server';
import { Refusal, fold, id, type Person } from '#kernel';
import { Config } from '#platform/config';
import { Streams } from '#platform/streams';
import { Clock } from '#platform/time';

const CLOCKS_MAY_DIFFER_SECONDS = 60;
/** A token's id is remembered until it expires, so that cannot be far off. */
const LONGEST_LIFE_SECONDS = 3600;

const envelope = z.object({ header: z.object({ kid: z.string() }), payload: z.object({ iss: z.string().max(500) }) });
const claims = z.object({
  aud: z.union([z.string(), z.array(z.string())]),
  exp: z.number(),
  iat: z.number(),
  nbf: z.number().optional(),
  jti: z.string().min(1).max(500),
});

export const clientIdOf = (healthServiceId: string, issuer: string) =>
  uuidFrom(Buffer.from(`cds-client ${issuer}`), healthServiceId);

export const pemOf = (key: PublicKey) =>
  createPublicKey({ key, format: 'jwk' }).export({ type: 'spki', format: 'pem' }).toString();

const refused = (reason: string) => new Refusal('TOKEN_REFUSED', reason, 401);

const callers = new WeakMap<Request, Person>();

/** Gives a controller method the system whose token `CallerGuard` has accepted. */
export const Caller = createParamDecorator((_: unknown, execution) =>
  callers.get(execution.switchToHttp().getRequest()),
);

/** Checks a CDS client's signed token, before any of the body is read. Only registered keys count: `jku` is ignored. */
@Injectable()
export class CallerGuard implements CanActivate {
  constructor(
    private readonly jwt: JwtService,
    private readonly streams: Streams,
    private readonly limits: Limits,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  async canActivate(execution: ExecutionContext): Promise<boolean> {
    const request = execution.switchToHttp().getRequest<Request>();
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    const signed = await this.signerOf(token, id.safeParse(request.params.healthServiceId).data);
    // One answer for all of these, so that a stranger cannot learn who is registered.
    if (!signed) throw refused('Send a token that is signed with a registered key, and has its "iss" and "kid".');

    const { aud, exp, iat, nbf = iat, jti } = claims.safeParse(signed.payload).data ?? {};
    if (!aud || !jti || exp === undefined || iat === undefined || nbf === undefined)
      throw refused('The token needs "aud", "exp", "iat" and "jti".');
    const address = this.config.publicUrl + request.path;
    if (![aud].flat().includes(address)) throw refused(`The token's "aud" must be ${address}.`);

    const now = Date.parse(this.clock.now()) / 1000;
    const secondsLeft = exp + CLOCKS_MAY_DIFFER_SECONDS - now;
    if (secondsLeft <= 0) throw refused('The token has expired. Sign a new one for each request.');
    if (Math.max(iat, nbf) > now + CLOCKS_MAY_DIFFER_SECONDS)
      throw refused("The token is not valid yet. Check the sender's clock.");
    if (exp - iat > LONGEST_LIFE_SECONDS) throw refused('The token may last an hour at most.');
    if ((await this.limits.add(['cds token', signed.caller.id, jti], Math.ceil(secondsLeft / 60))) > 1)
      throw refused('This "jti" has been used. Sign a new token for each request.');

    callers.set(request, signed.caller);
    return true;
  }

  private async signerOf(token: string, healthServiceId: string | undefined) {
    const named = envelope.safeParse(quietly(() => this.jwt.decode<unknown>(token, { complete: true }))).data;
    if (!named || !healthServiceId) return undefined;
    const clientId = clientIdOf(healthServiceId, named.payload.iss);
    // From the log, so that a revocation holds at once.
    const client = fold(cdsClientStream, await this.streams.history(cdsClientStream, clientId, { healthServiceId }));
    const key = client?.keys.find(({ kid }) => kid === named.header.kid);
    if (!client || !key) return undefined;

    const options = { publicKey: pemOf(key), algorithms: algorithmsOf(key), issuer: client.issuer };
    // Times are checked by the application's clock.
    const payload = quietly(() =>
      this.jwt.verify<object>(token, { ...options, ignoreExpiration: true, ignoreNotBefore: true }),
    );
    return payload && { payload, caller: { id: clientId, name: client.name } };
  }
}

/** Undefined where reading a token throws. */
function quietly<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
