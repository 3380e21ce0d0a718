import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { callHook } from '#cds-hooks/contract';
import { invalidInput, type InputOf, type OutputOf, type Person } from '#kernel';
import { AccessRecord } from '#platform/access-record';
import { ReadModels } from '#platform/projector';
import { Clock } from '#platform/time';
import { Adviser } from './adviser.js';

/** The access record outlives an erasure, so it names a user only if they are staff. */
const STAFF_USER = /^Practitioner(Role)?\/[\w.-]{1,64}$/;

export class AnswerHook extends Query<OutputOf<typeof callHook>> {
  constructor(
    readonly input: InputOf<typeof callHook>,
    readonly caller: Person,
  ) {
    super();
  }
}

@QueryHandler(AnswerHook)
export class AnswerHookHandler implements IQueryHandler<AnswerHook> {
  constructor(
    private readonly adviser: Adviser,
    private readonly readModels: ReadModels,
    private readonly accessRecord: AccessRecord,
    private readonly clock: Clock,
  ) {}

  async execute({ input, caller }: AnswerHook) {
    const { healthServiceId, service, hook, context } = input;
    if (hook !== service) throw invalidInput([{ field: 'hook', message: `This service answers ${service}` }]);
    const reads = this.readModels.of(healthServiceId);
    const { patientIds, cards } = await this.adviser.answer(input, { reads, now: this.clock.now() }, true);

    const user = STAFF_USER.exec(context.userId ?? '')?.[0] ?? 'a user';
    const description = `Cards for ${hook}, shown to ${user} in ${caller.name}`;
    await this.accessRecord.note(healthServiceId, [caller.id], {
      kind: 'view',
      viewed: callHook.path,
      description,
      patientIds,
    });
    return { cards };
  }
}
