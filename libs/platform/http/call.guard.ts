import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { Refusal, forbidden, isNarrow, notSignedIn, permits, type CallContract } from '#kernel';
import { Authenticator, type Session } from './authenticator.js';
import { Contract } from './call.js';

export const sessions = new WeakMap<Request, Session>();

/** An API token sends patient data, or reads what its other scopes allow. Decisions take a person. */
function tokenPermits({ kind, access, forSenders, forPeopleOnly }: CallContract, { actor }: Session): boolean {
  if (forSenders) return permits(access, actor.privileges);
  const reading = actor.privileges.filter((privilege) => privilege !== 'wardListManager');
  return kind === 'query' && !forPeopleOnly && reading.length > 0 && permits(access, reading);
}

function refusalOf(call: CallContract, session: Session): Refusal | undefined {
  if (isNarrow(call.access) || isNarrow(session.kind)) {
    if (call.access === session.kind) return undefined;
    return session.kind === 'locked'
      ? new Refusal('SESSION_LOCKED', 'This session is locked. Unlock it.', 401)
      : notSignedIn();
  }
  if (session.kind === 'staff') return permits(call.access, session.actor.privileges) ? undefined : forbidden();
  return tokenPermits(call, session)
    ? undefined
    : new Refusal('FORBIDDEN', "This is outside the API token's scopes.", 403);
}

/** Applies each call's access rule, before any of its body is read. */
@Injectable()
export class CallGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly authenticator: Authenticator,
  ) {}

  async canActivate(execution: ExecutionContext): Promise<boolean> {
    const call = this.reflector.get(Contract, execution.getHandler());
    if (call.access === 'public') return true;

    const request = execution.switchToHttp().getRequest<Request>();
    const session = await this.authenticator.identify(request.headers);
    if (!session) throw notSignedIn();
    const refusal = refusalOf(call, session);
    if (refusal) throw refusal;
    sessions.set(request, session);
    return true;
  }
}
