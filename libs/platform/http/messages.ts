import { Injectable } from '@nestjs/common';
import { Command, CommandBus, Query, QueryBus } from '@nestjs/cqrs';
import type { CallContract, InputOf, OutputOf } from '#kernel';
import type { CallContext, CallTo } from './call.js';

type Sent<C extends CallContract> = Pick<CallTo<C>, 'input' | 'context'>;

/** `class RequestIpu extends CommandFor<typeof requestIpu> {}` is a whole command, typed by its contract. */
export abstract class CommandFor<C extends CallContract> extends Command<OutputOf<C>> {
  readonly input: InputOf<C>;
  readonly context: CallContext;

  constructor({ input, context }: Sent<C>) {
    super();
    this.input = input;
    this.context = context;
  }
}

export abstract class QueryFor<C extends CallContract> extends Query<OutputOf<C>> {
  readonly input: InputOf<C>;
  readonly context: CallContext;

  constructor({ input, context }: Sent<C>) {
    super();
    this.input = input;
    this.context = context;
  }
}

/** The two buses, which are all that a controller needs. */
@Injectable()
export class Buses {
  constructor(
    readonly commands: CommandBus,
    readonly queries: QueryBus,
  ) {}
}
