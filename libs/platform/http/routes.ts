import { Controller, type Type } from '@nestjs/common';
import { Command, CommandBus, Query, QueryBus } from '@nestjs/cqrs';
import type { CallContract, InputOf, OutputOf } from '#kernel';
import { Call, Incoming, type CallContext, type CallTo, type Visitor } from './call.js';

/** What a signed-in caller sends: the checked input, and who they are. */
export type Sent<C extends CallContract> = Pick<CallTo<C>, 'input' | 'context'>;
export type SentFile<C extends CallContract> = Pick<CallTo<C>, 'input' | 'context' | 'file'>;

/** `class RequestIpu extends commandFor(requestIpu) {}` is a whole command, typed and routed by its contract. */
export const commandFor = <C extends CallContract>(call: C) =>
  class extends Command<OutputOf<C>> {
    static readonly contract = call;
    readonly input: InputOf<C>;
    readonly context: CallContext;

    constructor({ input, context }: Sent<C>) {
      super();
      this.input = input;
      this.context = context;
    }
  };

/** The same for a call whose body is a file. */
export const fileCommandFor = <C extends CallContract>(call: C) =>
  class extends commandFor(call) {
    readonly file: AsyncIterable<Buffer>;

    constructor(sent: SentFile<C>) {
      super(sent);
      this.file = sent.file;
    }
  };

export const queryFor = <C extends CallContract>(call: C) =>
  class extends Query<OutputOf<C>> {
    static readonly contract = call;
    readonly input: InputOf<C>;
    readonly context: CallContext;

    constructor({ input, context }: Sent<C>) {
      super();
      this.input = input;
      this.context = context;
    }
  };

/** A public call has a visitor, and no signed-in caller. */
export const publicQueryFor = <C extends CallContract>(call: C) =>
  class extends Query<OutputOf<C>> {
    static readonly contract = call;
    readonly input: InputOf<C>;
    readonly visitor: Visitor;

    constructor({ input, visitor }: Pick<CallTo<C>, 'input' | 'visitor'>) {
      super();
      this.input = input;
      this.visitor = visitor;
    }
  };

interface Routed {
  new (sent: CallTo<CallContract>): Command<unknown> | Query<unknown>;
  readonly contract: CallContract;
}

const isClass = (exported: unknown): exported is Type => typeof exported === 'function';
const isRouted = (type: Type): type is Type & Routed => 'contract' in type;

function controllerOf(Message: Routed): Type {
  @Controller()
  class Route {
    constructor(
      private readonly commands: CommandBus,
      private readonly queries: QueryBus,
    ) {}

    @Call(Message.contract)
    send(@Incoming() call: CallTo<CallContract>) {
      const message = new Message(call);
      return message instanceof Command ? this.commands.execute(message) : this.queries.execute(message);
    }
  }
  return Route;
}

const parametersIn = ({ contract }: Routed) => contract.path.split(':').length;

/**
 * A controller for each command and query that these files export, and their handlers, for a Nest module to list.
 * `RequestIpu` is handled by `RequestIpuHandler`. One with no handler stops start-up.
 */
export function routesIn(...files: object[]): { controllers: Type[]; handlers: Type[] } {
  const classes = files.flatMap((file) => Object.values(file).flat() as unknown[]).filter(isClass);
  const handlers = classes.filter(({ name }) => name.endsWith('Handler'));
  const routed = classes.filter(isRouted);
  for (const { name } of routed) {
    if (!handlers.some((handler) => handler.name === `${name}Handler`)) throw new Error(`${name} has no handler.`);
  }
  // Otherwise `/ipus/:id` could take the calls that are meant for `/ipus/prompts`.
  return { controllers: routed.sort((a, b) => parametersIn(a) - parametersIn(b)).map(controllerOf), handlers };
}
