import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  discardMonographDraft,
  restoreMonographDraft,
  retireMonograph,
  saveMonographDraft,
  signOffMonograph,
  startMonograph,
} from '#formulary/contract';
import { discardDraft, monographStream, restoreDraft, retire, saveDraft, signOff } from '#formulary/domain';
import { settingsOf } from '#health-services/server';
import { dayOf, invalidInput } from '#kernel';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { knowledgeOf } from './knowledge-of.js';
import { monographId } from './live-monograph.js';

export class StartMonograph extends commandFor(startMonograph) {}

@CommandHandler(StartMonograph)
export class StartMonographHandler implements ICommandHandler<StartMonograph> {
  constructor(private readonly streams: Streams) {}

  async execute({ input, context }: StartMonograph) {
    const drug = (await knowledgeOf(context.reads)).nameOf(input.drug);
    if (!drug)
      throw invalidInput([{ field: 'drug', message: 'This is not a known drug. Add it to the formulary first' }]);
    const id = monographId(context.healthServiceId, drug);
    return this.streams.create(monographStream, { id }, context, () => [
      { type: 'MonographStarted' as const, data: { drug } },
    ]);
  }
}

export class SaveMonographDraft extends commandFor(saveMonographDraft) {}

@CommandHandler(SaveMonographDraft)
export class SaveMonographDraftHandler implements ICommandHandler<SaveMonographDraft> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, ...content }, context }: SaveMonographDraft) {
    return this.streams.execute(monographStream, id, context, (monograph) => saveDraft(monograph, content));
  }
}

export class DiscardMonographDraft extends commandFor(discardMonographDraft) {}

@CommandHandler(DiscardMonographDraft)
export class DiscardMonographDraftHandler implements ICommandHandler<DiscardMonographDraft> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: DiscardMonographDraft) {
    return this.streams.execute(monographStream, input.id, context, discardDraft);
  }
}

export class RestoreMonographDraft extends commandFor(restoreMonographDraft) {}

@CommandHandler(RestoreMonographDraft)
export class RestoreMonographDraftHandler implements ICommandHandler<RestoreMonographDraft> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { id }, context }: RestoreMonographDraft) {
    const history = await this.streams.history(monographStream, id, context);
    const asRead = { ...context, expectedVersion: history.length };
    return this.streams.execute(monographStream, id, asRead, () => restoreDraft(history));
  }
}

export class SignOffMonograph extends commandFor(signOffMonograph) {}

@CommandHandler(SignOffMonograph)
export class SignOffMonographHandler implements ICommandHandler<SignOffMonograph> {
  constructor(private readonly streams: Streams) {}

  async execute({ input, context }: SignOffMonograph) {
    const by = { actor: context.actor, today: dayOf(context.now, (await settingsOf(context.reads)).timeZone) };
    return this.streams.execute(monographStream, input.id, context, (monograph) =>
      signOff(monograph, by, input.reviewDue),
    );
  }
}

export class RetireMonograph extends commandFor(retireMonograph) {}

@CommandHandler(RetireMonograph)
export class RetireMonographHandler implements ICommandHandler<RetireMonograph> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: RetireMonograph) {
    return this.streams.execute(monographStream, input.id, context, retire);
  }
}
