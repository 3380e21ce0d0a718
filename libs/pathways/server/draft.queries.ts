import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { flatRecord, notFound } from '#kernel';
import * as calls from '#pathways/contract';
import { draftStream, isEdit } from '#pathways/domain';
import { queryFor } from '#platform/http';
import { Presence } from '#platform/presence';
import { Streams } from '#platform/streams';
import { checkDoses } from './dose-check.js';
import { checkedDrugsOf } from './drafts.js';
import { Starters } from './starters.js';

export class ListStarterUpdates extends queryFor(calls.listStarterUpdates) {}

@QueryHandler(ListStarterUpdates)
export class ListStarterUpdatesHandler implements IQueryHandler<ListStarterUpdates> {
  constructor(private readonly starters: Starters) {}

  async execute({ context }: ListStarterUpdates) {
    return { updates: await this.starters.updates(context) };
  }
}

export class CheckPathwayDoses extends queryFor(calls.checkPathwayDoses) {}

@QueryHandler(CheckPathwayDoses)
export class CheckPathwayDosesHandler implements IQueryHandler<CheckPathwayDoses> {
  async execute({ input, context }: CheckPathwayDoses) {
    return { doubts: await checkDoses(input, context) };
  }
}

export class GetPathwayDraft extends queryFor(calls.getPathwayDraft) {}

@QueryHandler(GetPathwayDraft)
export class GetPathwayDraftHandler implements IQueryHandler<GetPathwayDraft> {
  constructor(private readonly streams: Streams) {}

  async execute({ input, context }: GetPathwayDraft) {
    return flatRecord(await this.streams.read(draftStream, input.id, context));
  }
}

export class ListDraftEdits extends queryFor(calls.listDraftEdits) {}

@QueryHandler(ListDraftEdits)
export class ListDraftEditsHandler implements IQueryHandler<ListDraftEdits> {
  constructor(private readonly streams: Streams) {}

  async execute({ input, context }: ListDraftEdits) {
    const history = await this.streams.history(draftStream, input.id, context);
    if (history.length === 0) throw notFound('pathway');
    const edits = history.slice(input.after).filter(isEdit);
    return { version: history.length, edits: edits.map((edit) => ({ ...edit, edit })) };
  }
}

export class ListPathwayDrugs extends queryFor(calls.listPathwayDrugs) {}

@QueryHandler(ListPathwayDrugs)
export class ListPathwayDrugsHandler implements IQueryHandler<ListPathwayDrugs> {
  async execute({ context }: ListPathwayDrugs) {
    return { drugs: await checkedDrugsOf(context.reads) };
  }
}

export class PathwayPresence extends queryFor(calls.pathwayPresence) {}

@QueryHandler(PathwayPresence)
export class PathwayPresenceHandler implements IQueryHandler<PathwayPresence> {
  constructor(private readonly presence: Presence) {}

  execute(query: PathwayPresence) {
    return this.presence.note(calls.pathwayPresence, query);
  }
}
