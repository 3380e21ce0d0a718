import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Monograph, MonographEvent } from '#formulary/contract';
import { monographStream, type Publisher } from '#formulary/domain';
import { settingsOf } from '#health-services/server';
import { dayOf, invalidInput, type Recorded } from '#kernel';
import type { CallContext } from '#platform/http';
import { Streams } from '#platform/streams';
import { knowledgeOf } from './knowledge-of.js';
import { monographId } from './live-monograph.js';

export class StartMonograph extends Command<Recorded> {
  constructor(
    readonly drugAsWritten: string,
    readonly context: CallContext,
  ) {
    super();
  }
}

@CommandHandler(StartMonograph)
export class StartMonographHandler implements ICommandHandler<StartMonograph> {
  constructor(private readonly streams: Streams) {}

  async execute({ drugAsWritten, context }: StartMonograph) {
    const drug = (await knowledgeOf(context.reads)).nameOf(drugAsWritten);
    if (!drug)
      throw invalidInput([{ field: 'drug', message: 'This is not a known drug. Add it to the formulary first' }]);
    const id = monographId(context.healthServiceId, drug);
    return this.streams.create(monographStream, { id }, context, () => [
      { type: 'MonographStarted' as const, data: { drug } },
    ]);
  }
}

export class ChangeMonograph extends Command<Recorded> {
  constructor(
    readonly id: string,
    readonly context: CallContext,
    readonly decide: (monograph: Monograph, by: Publisher) => MonographEvent[],
  ) {
    super();
  }
}

@CommandHandler(ChangeMonograph)
export class ChangeMonographHandler implements ICommandHandler<ChangeMonograph> {
  constructor(private readonly streams: Streams) {}

  async execute({ id, context, decide }: ChangeMonograph) {
    const by = { actor: context.actor, today: dayOf(context.now, (await settingsOf(context.reads)).timeZone) };
    return this.streams.execute(monographStream, id, context, (monograph) => decide(monograph, by));
  }
}
