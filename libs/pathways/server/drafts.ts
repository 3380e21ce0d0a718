import { Injectable } from '@nestjs/common';
import { dequal } from 'dequal';
import type { Knowledge } from '#formulary/domain';
import { knowledgeOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import type { Context, Day } from '#kernel';
import { itemOf } from '#media/contract';
import { MediaLibrary } from '#media/server';
import type {
  CheckedDrug,
  DraftEvent,
  DraftOrigin,
  PathwayContent,
  PathwayDraft,
  PathwayEdition,
} from '#pathways/contract';
import { checkPathway, dddGramsOf, draftStream, drugFinder, editDraft, errorsIn, markUpdates } from '#pathways/domain';
import { mediaIdsIn, requireDeletable, requireUndeleted, startDraft, type SeenEdit } from '#pathways/domain';
import type { CallContext } from '#platform/http';
import type { Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { pathwayDraftRecords } from '#projections/pathways';
import { Publications, refuseFaults, requireSeen } from './publications.js';

const checkedDrugs = new WeakMap<Knowledge, CheckedDrug[]>();

export async function checkedDrugsOf(reads: Reads): Promise<CheckedDrug[]> {
  const knowledge = await knowledgeOf(reads);
  const drugs = checkedDrugs.get(knowledge) ?? checkedDrugsIn(knowledge);
  checkedDrugs.set(knowledge, drugs);
  return drugs;
}

function checkedDrugsIn({ drugs, data, matcher }: Knowledge): CheckedDrug[] {
  const known = drugs.map((drug) => ({ ...drug, dddG: dddGramsOf(drug) }));
  const listedOnly = data.listings
    .filter(({ drug, site }) => !site && !matcher.named(drug))
    .map((listing) => ({ ...listing, name: listing.drug, aliases: [], properties: [], dddG: null }));
  return [...known, ...listedOnly].map(({ name, aliases, listed, trafficLight, properties, dddG }) => ({
    name,
    aliases,
    listed,
    dddG,
    restricted: trafficLight === 'yellow' || trafficLight === 'red',
    betaLactam: properties.some((property) => property === 'betaLactam'),
  }));
}

export const parseEdition = (json: string) => JSON.parse(json) as PathwayEdition;

const usesOf = ({ details, pages }: PathwayContent) => ({ title: details.title, ids: mediaIdsIn(pages) });

/** A pathway from its first draft to its publication. */
@Injectable()
export class Drafts {
  constructor(
    private readonly streams: Streams,
    private readonly library: MediaLibrary,
    private readonly publications: Publications,
  ) {
    publications.askAboutDeletions(async (reads) => {
      const drafts = await reads.from(pathwayDraftRecords).select(['id', 'state']).execute();
      return drafts.filter(({ state }) => state.deleted).map(({ id }) => id);
    });
  }

  async start(content: PathwayContent, origin: DraftOrigin, context: Context, id?: string, starterRevision?: number) {
    const outcome = await this.streams.create(draftStream, { id }, context, () =>
      startDraft(content, origin, starterRevision),
    );
    await this.track(outcome.id, [], outcome.state, context);
    return outcome;
  }

  edit(id: string, edits: readonly SeenEdit[], context: Context) {
    return this.change(id, context, (draft) => editDraft(draft, edits));
  }

  async change(id: string, context: Context, decide: (draft: PathwayDraft) => DraftEvent[]) {
    let before = { title: '', ids: [] as string[] };
    const outcome = await this.streams.execute(draftStream, id, context, (draft) => {
      before = usesOf(draft);
      return decide(draft);
    });
    if (!dequal(before, usesOf(outcome.state))) await this.track(id, before.ids, outcome.state, context);
    return outcome;
  }

  async setDeleted(id: string, deleted: boolean, context: Context) {
    if (deleted) requireDeletable((await this.publications.editions('pathway', id, context)).state);
    const outcome = await this.streams.execute(draftStream, id, context, (draft): DraftEvent[] =>
      Boolean(draft.deleted) === deleted ? [] : [{ type: deleted ? 'PathwayDeleted' : 'PathwayRestored', data: {} }],
    );
    await this.track(id, usesOf(outcome.state).ids, { ...outcome.state, ...(deleted && { pages: [] }) }, context);
    return outcome;
  }

  /** The draft, with its files as they are now. */
  async editionOf(id: string, context: Context) {
    const { state, version } = await this.streams.read(draftStream, id, context);
    requireUndeleted(state);
    const { details, pages, editors } = state;
    const media = (await this.library.find(mediaIdsIn(pages), context)).map(itemOf);
    return { edition: { details, pages, media }, editors, version };
  }

  async findings(content: PathwayContent, context: CallContext) {
    return checkPathway(content, {
      healthService: (await settingsOf(context.reads)).name,
      drugNamed: drugFinder(await checkedDrugsOf(context.reads)),
      media: await this.library.find(mediaIdsIn(content.pages), context),
    });
  }

  async submit({ id, draftVersion, note }: { id: string; draftVersion: number; note: string }, context: CallContext) {
    const { edition, editors, version } = await this.editionOf(id, context);
    requireSeen(version, draftVersion);
    await this.requirePassing(edition, context);
    const { live } = await this.publications.editions('pathway', id, context);
    const editionJson = JSON.stringify(markUpdates(edition, live ? parseEdition(live) : null));
    const { title } = edition.details;
    return this.publications.submit(
      id,
      { subject: 'pathway', title, draftVersion, note, editors, editionJson },
      context,
    );
  }

  publish(input: { id: string; reviewDue: Day }, context: CallContext) {
    return this.publications.publish('pathway', input, context, async (json) => {
      const edition = parseEdition(json);
      await this.requirePassing(edition, context);
      return edition.media;
    });
  }

  private async requirePassing(content: PathwayContent, context: CallContext): Promise<void> {
    refuseFaults(errorsIn(await this.findings(content, context)).map(({ message }) => message));
  }

  private track(resourceId: string, before: readonly string[], content: PathwayContent, context: Context) {
    const { title, ids } = usesOf(content);
    return this.library.track({ resourceId, resourceType: 'pathway', title }, before, ids, context);
  }
}
