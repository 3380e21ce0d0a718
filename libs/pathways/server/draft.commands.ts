import { randomUUID } from 'node:crypto';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import * as calls from '#pathways/contract';
import { draftStream, newPage, requireUndeleted } from '#pathways/domain';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { Drafts } from './drafts.js';
import { Starters } from './starters.js';

export class StartPathway extends commandFor(calls.startPathway) {}

@CommandHandler(StartPathway)
export class StartPathwayHandler implements ICommandHandler<StartPathway> {
  constructor(private readonly drafts: Drafts) {}

  execute({ input: details, context }: StartPathway) {
    return this.drafts.start({ details, pages: [newPage(randomUUID(), { originPoint: true })] }, 'new', context);
  }
}

export class CopyPathway extends commandFor(calls.copyPathway) {}

@CommandHandler(CopyPathway)
export class CopyPathwayHandler implements ICommandHandler<CopyPathway> {
  constructor(
    private readonly drafts: Drafts,
    private readonly streams: Streams,
  ) {}

  async execute({ input, context }: CopyPathway) {
    const { details, pages } = (await this.streams.read(draftStream, input.id, context)).state;
    const title = `Copy of ${details.title}`.slice(0, 200).replace(/\p{Cs}/u, '');
    return this.drafts.start({ details: { ...details, title }, pages }, 'new', context);
  }
}

export class AddStarterPathways extends commandFor(calls.addStarterPathways) {}

@CommandHandler(AddStarterPathways)
export class AddStarterPathwaysHandler implements ICommandHandler<AddStarterPathways> {
  constructor(private readonly starters: Starters) {}

  execute({ context }: AddStarterPathways) {
    return this.starters.add(context);
  }
}

export class AnswerStarterUpdate extends commandFor(calls.answerStarterUpdate) {}

@CommandHandler(AnswerStarterUpdate)
export class AnswerStarterUpdateHandler implements ICommandHandler<AnswerStarterUpdate> {
  constructor(private readonly starters: Starters) {}

  execute({ input, context }: AnswerStarterUpdate) {
    return this.starters.answer(input, context);
  }
}

export class EditPathway extends commandFor(calls.editPathway) {}

@CommandHandler(EditPathway)
export class EditPathwayHandler implements ICommandHandler<EditPathway> {
  constructor(private readonly drafts: Drafts) {}

  execute({ input, context }: EditPathway) {
    return this.drafts.edit(input.id, input.edits, context);
  }
}

export class TakePathwayOwnership extends commandFor(calls.takePathwayOwnership) {}

@CommandHandler(TakePathwayOwnership)
export class TakePathwayOwnershipHandler implements ICommandHandler<TakePathwayOwnership> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: TakePathwayOwnership) {
    return this.streams.execute(draftStream, input.id, context, (draft) => {
      requireUndeleted(draft);
      return draft.owner.id === context.actor.id ? [] : [{ type: 'PathwayOwnershipTaken' as const, data: {} }];
    });
  }
}

export class DeletePathway extends commandFor(calls.deletePathway) {}

@CommandHandler(DeletePathway)
export class DeletePathwayHandler implements ICommandHandler<DeletePathway> {
  constructor(private readonly drafts: Drafts) {}

  execute({ input, context }: DeletePathway) {
    return this.drafts.setDeleted(input.id, input.deleted, context);
  }
}
