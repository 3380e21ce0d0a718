import { Controller, UseGuards } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { HOOKS, PREFETCH, callHook, discoverServices } from '#cds-hooks/contract';
import { keysOf, type Person } from '#kernel';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Caller, CallerGuard } from './caller.guard.js';
import { AnswerHook } from './hooks.queries.js';

const usageRequirements = 'Send every prefetch, as FHIR R4. This service never calls a FHIR server.';

/** A medical record proves itself with its own signed token, and has no session. */
@Controller()
@UseGuards(CallerGuard)
export class HooksController {
  constructor(private readonly queries: QueryBus) {}

  @Call(discoverServices)
  discover() {
    return {
      services: keysOf(HOOKS).map((hook) => ({
        id: hook,
        hook,
        ...HOOKS[hook],
        usageRequirements,
        prefetch: PREFETCH,
      })),
    };
  }

  @Call(callHook)
  call(@Incoming() { input }: CallTo<typeof callHook>, @Caller() caller: Person) {
    return this.queries.execute(new AnswerHook(input, caller));
  }
}
