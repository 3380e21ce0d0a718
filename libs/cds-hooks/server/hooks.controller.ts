import { Controller, UseGuards } from '@nestjs/common';
import { HOOKS, PREFETCH, callHook, discoverServices } from '#cds-hooks/contract';
import { invalidInput, keysOf, type Person } from '#kernel';
import { AccessRecord } from '#platform/access-record';
import { Call, Incoming, type CallTo } from '#platform/http';
import { ReadModels } from '#platform/projector';
import { Clock } from '#platform/time';
import { Adviser } from './adviser.js';
import { Caller, CallerGuard } from './caller.guard.js';

const usageRequirements = 'Send every prefetch, as FHIR R4. This service never calls a FHIR server.';

/** The access record outlives an erasure, so it names a user only if they are staff. */
const STAFF_USER = /^Practitioner(Role)?\/[\w.-]{1,64}$/;

@Controller()
@UseGuards(CallerGuard)
export class HooksController {
  constructor(
    private readonly adviser: Adviser,
    private readonly readModels: ReadModels,
    private readonly accessRecord: AccessRecord,
    private readonly clock: Clock,
  ) {}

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
  async call(@Incoming() { input }: CallTo<typeof callHook>, @Caller() caller: Person) {
    const { healthServiceId, service, hook, context } = input;
    if (hook !== service) throw invalidInput([{ field: 'hook', message: `This service answers ${service}` }]);
    const reads = this.readModels.of(healthServiceId);
    const { patientIds, cards } = await this.adviser.answer(input, { reads, now: this.clock.now() }, true);

    const user = STAFF_USER.exec(context.userId ?? '')?.[0] ?? 'a user';
    const description = `Cards for ${hook}, shown to ${user} in ${caller.name}`;
    await this.accessRecord.note(healthServiceId, [caller.id], {
      ...{ kind: 'view', viewed: callHook.path },
      ...{ description, patientIds },
    });
    return { cards };
  }
}
