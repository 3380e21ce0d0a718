import { Get, HttpCode, Post, applyDecorators, createParamDecorator } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import type { CallContract, Context, InputOf } from '#kernel';
import type { Reads } from '#platform/projector';

export interface CallContext extends Context {
  readonly sessionId: string;
  /** The caller is an API token, and no person. */
  readonly isToken?: boolean;
  readonly reads: Reads;
}

/** Where a call came from. The caller chooses all of it but `address`. */
export interface Visitor {
  readonly address: string;
  readonly host: string;
  readonly browser: string;
  readonly deviceId?: string;
}

/** A call that has passed its guard and its input schema. */
export interface CallTo<C extends CallContract> {
  readonly input: InputOf<C>;
  /** Reading it throws in a public call, which has no caller. */
  readonly context: CallContext;
  readonly visitor: Visitor;
  /** The body of a call that takes a file. It throws once it passes the call's limit. */
  readonly file: AsyncIterable<Buffer>;
}

export const Contract = Reflector.createDecorator<CallContract>();

/** Routes a controller method by its contract, which the guard and the interceptor then enforce. */
export const Call = (contract: CallContract) =>
  applyDecorators(Contract(contract), (contract.method === 'GET' ? Get : Post)(contract.path), HttpCode(200));

export const checkedCalls = new WeakMap<Request, CallTo<CallContract>>();

/** Gives a controller method its `CallTo`. */
export const Incoming = createParamDecorator((_: unknown, execution) =>
  checkedCalls.get(execution.switchToHttp().getRequest()),
);
