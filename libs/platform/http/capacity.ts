import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request, Response } from 'express';
import { Refusal } from '#kernel';
import { Config } from '#platform/config';
import { Contract } from './call.js';

export const overloaded = () =>
  new Refusal('OVERLOADED', 'Wardlight is too busy just now, and did nothing with this. Try again in a moment.', 503);

/**
 * Turns a call away, before any work is done for it, while too many are unanswered. Commands and queries are counted
 * apart, so that commands waiting on a stalled log cannot crowd out reads.
 */
@Injectable()
export class CapacityGuard implements CanActivate {
  private readonly open = { command: new Set<Response>(), query: new Set<Response>() };

  constructor(
    private readonly reflector: Reflector,
    private readonly config: Config,
  ) {}

  canActivate(execution: ExecutionContext): boolean {
    const { kind, path } = this.reflector.get(Contract, execution.getHandler());
    const response = execution.switchToHttp().getResponse<Response>();
    if (path.startsWith('/health/') || response.closed) return true;

    const [open, limit] = [this.open[kind], this.config.settings.WARDLIGHT_MAX_CALLS];
    if (open.size >= limit && [...open].filter(waitsForUs).length >= limit) throw overloaded();
    open.add(response.on('close', () => open.delete(response)));
    return true;
  }
}

/** Someone who sends or reads slowly must not use up everyone's places. */
const waitsForUs = ({ req, headersSent }: Response) => (req as Request).complete && !headersSent;
