import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { forbidden, notSignedIn, permits } from '#kernel';
import { Authenticator, type Session } from './authenticator.js';
import { Contract } from './call.js';

export const sessions = new WeakMap<Request, Session>();

/** Applies each call's access rule, before any of its body is read. */
@Injectable()
export class CallGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly authenticator: Authenticator,
  ) {}

  async canActivate(execution: ExecutionContext): Promise<boolean> {
    const { access } = this.reflector.get(Contract, execution.getHandler());
    if (access === 'public') return true;

    const request = execution.switchToHttp().getRequest<Request>();
    const session = await this.authenticator.identify(request.headers);
    if (!session) throw notSignedIn();
    if (!permits(access, session.actor.privileges)) throw forbidden();
    sessions.set(request, session);
    return true;
  }
}
