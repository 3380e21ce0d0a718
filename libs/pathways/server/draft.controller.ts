import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { flatRecord, notFound } from '#kernel';
import * as calls from '#pathways/contract';
import { draftStream, isEdit, newPage, requireUndeleted, standingOf } from '#pathways/domain';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { Presence } from '#platform/presence';
import { anyOf } from '#platform/projector';
import { Streams } from '#platform/streams';
import { pathwayDraftRecords } from '#projections/pathways';
import { checkDoses } from './dose-check.js';
import { Drafts, checkedDrugsOf } from './drafts.js';
import { Starters } from './starters.js';
import { publicationsOf } from './versions.js';

@Controller()
export class DraftController {
  constructor(
    private readonly drafts: Drafts,
    private readonly starters: Starters,
    private readonly streams: Streams,
    private readonly presence: Presence,
  ) {}

  @Call(calls.startPathway)
  start(@Incoming() { input: details, context }: CallTo<typeof calls.startPathway>) {
    return this.drafts.start({ details, pages: [newPage(randomUUID(), { originPoint: true })] }, 'new', context);
  }

  @Call(calls.copyPathway)
  async copy(@Incoming() { input, context }: CallTo<typeof calls.copyPathway>) {
    const { details, pages } = (await this.streams.read(draftStream, input.id, context)).state;
    const title = `Copy of ${details.title}`.slice(0, 200).replace(/\p{Cs}/u, '');
    return this.drafts.start({ details: { ...details, title }, pages }, 'new', context);
  }

  @Call(calls.addStarterPathways)
  addStarters(@Incoming() { context }: CallTo<typeof calls.addStarterPathways>) {
    return this.starters.add(context);
  }

  @Call(calls.listStarterUpdates)
  async starterUpdates(@Incoming() { context }: CallTo<typeof calls.listStarterUpdates>) {
    return { updates: await this.starters.updates(context) };
  }

  @Call(calls.answerStarterUpdate)
  answerStarter(@Incoming() { input, context }: CallTo<typeof calls.answerStarterUpdate>) {
    return this.starters.answer(input, context);
  }

  @Call(calls.checkPathwayDoses)
  async doses(@Incoming() { input, context }: CallTo<typeof calls.checkPathwayDoses>) {
    return { doubts: await checkDoses(input, context) };
  }

  @Call(calls.getPathwayDraft)
  async draft(@Incoming() { input, context }: CallTo<typeof calls.getPathwayDraft>) {
    return flatRecord(await this.streams.read(draftStream, input.id, context));
  }

  @Call(calls.listDraftEdits)
  async edits(@Incoming() { input, context }: CallTo<typeof calls.listDraftEdits>) {
    const history = await this.streams.history(draftStream, input.id, context);
    if (history.length === 0) throw notFound('pathway');
    const edits = history.slice(input.after).filter(isEdit);
    return { version: history.length, edits: edits.map((edit) => ({ ...edit, edit })) };
  }

  @Call(calls.editPathway)
  edit(@Incoming() { input, context }: CallTo<typeof calls.editPathway>) {
    return this.drafts.edit(input.id, input.edits, context);
  }

  @Call(calls.takePathwayOwnership)
  own(@Incoming() { input, context }: CallTo<typeof calls.takePathwayOwnership>) {
    return this.streams.execute(draftStream, input.id, context, (draft) => {
      requireUndeleted(draft);
      return draft.owner.id === context.actor.id ? [] : [{ type: 'PathwayOwnershipTaken' as const, data: {} }];
    });
  }

  @Call(calls.deletePathway)
  delete(@Incoming() { input, context }: CallTo<typeof calls.deletePathway>) {
    return this.drafts.setDeleted(input.id, input.deleted, context);
  }

  @Call(calls.listPathwayDrugs)
  async drugs(@Incoming() { context }: CallTo<typeof calls.listPathwayDrugs>) {
    return { drugs: await checkedDrugsOf(context.reads) };
  }

  @Call(calls.pathwayPresence)
  present(@Incoming() call: CallTo<typeof calls.pathwayPresence>) {
    return this.presence.note(calls.pathwayPresence, call);
  }
}

@Serves([calls.pathwayBoard])
export class PathwayBoard implements LiveSource<calls.DraftRow> {
  readonly changedBy = { pathwayDraft: 'streamIds', publication: 'streamIds' } as const;

  async rows(_: unknown, { reads }: ListScope, ids?: string[]): Promise<calls.DraftRow[]> {
    const all = reads.from(pathwayDraftRecords).select(['id', 'version', 'state']);
    const drafts = await (ids ? all.where('id', '=', anyOf(ids)) : all).execute();
    const publications = await publicationsOf(reads, { ids });
    return drafts
      .filter(({ state }) => !state.deleted)
      .map(({ id, version, state }) => ({
        ...{ id, draftVersion: version, ...state },
        ...standingOf(publications.get(id), version),
      }));
  }
}
