import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { getFormularyCopy, getFormularyEntry, listFormularySites, searchFormulary } from '#formulary/contract';
import { keyOf, liveVersionOf, sharesSideChain, withPolicy, type Knowledge } from '#formulary/domain';
import { notFound, unique } from '#kernel';
import { queryFor } from '#platform/http';
import { monographRecords } from '#projections/formulary';
import { knowledgeOf } from './knowledge-of.js';
import { liveMonographOf } from './live-monograph.js';

const MOST_HITS = 50;

function entryOf(knowledge: Knowledge, name: string, site: string | null) {
  const [facts = null, listing] = [knowledge.matcher.named(name), knowledge.listingOf(name, site)];
  const alike = facts?.sideChains.length
    ? knowledge.drugs.filter((drug) => drug !== facts && sharesSideChain(drug, facts))
    : [];
  return {
    name,
    facts,
    listing: { ...listing, trafficLight: (facts ? withPolicy(facts, listing) : listing).trafficLight },
    otherSites: knowledge.listingsOf(name).flatMap((each) => (each.site === listing.site ? [] : (each.site ?? []))),
    sharesSideChainWith: alike.map((drug) => drug.name),
    sources: knowledge.data.sources.filter(({ ID }) => listing.sources.some((id) => keyOf(id) === keyOf(ID))),
  };
}

export class SearchFormulary extends queryFor(searchFormulary) {}

@QueryHandler(SearchFormulary)
export class SearchFormularyHandler implements IQueryHandler<SearchFormulary> {
  async execute({ input, context }: SearchFormulary) {
    return (await knowledgeOf(context.reads)).search(input.text, input.site, MOST_HITS);
  }
}

export class ListFormularySites extends queryFor(listFormularySites) {}

@QueryHandler(ListFormularySites)
export class ListFormularySitesHandler implements IQueryHandler<ListFormularySites> {
  async execute({ context }: ListFormularySites) {
    const { listings } = (await knowledgeOf(context.reads)).data;
    return { sites: unique(listings.flatMap(({ site }) => site ?? [])).sort() };
  }
}

export class GetFormularyEntry extends queryFor(getFormularyEntry) {}

@QueryHandler(GetFormularyEntry)
export class GetFormularyEntryHandler implements IQueryHandler<GetFormularyEntry> {
  async execute({ input, context: { reads } }: GetFormularyEntry) {
    const knowledge = await knowledgeOf(reads);
    const name = knowledge.nameOf(input.name);
    if (!name) throw notFound('drug');
    return { ...entryOf(knowledge, name, input.site), monograph: await liveMonographOf(reads, name) };
  }
}

export class GetFormularyCopy extends queryFor(getFormularyCopy) {}

@QueryHandler(GetFormularyCopy)
export class GetFormularyCopyHandler implements IQueryHandler<GetFormularyCopy> {
  async execute({ context: { reads } }: GetFormularyCopy) {
    const knowledge = await knowledgeOf(reads);
    const records = await reads.from(monographRecords).select('state').execute();
    const monographs = new Map(records.map(({ state }) => [keyOf(state.drug), liveVersionOf(state)]));
    const searchable = knowledge.searchable();
    const entries = searchable.flatMap(({ name }) =>
      [null, ...knowledge.listingsOf(name).flatMap(({ site }) => site ?? [])].map((site) => ({
        ...entryOf(knowledge, name, site),
        monograph: monographs.get(keyOf(name)) ?? null,
      })),
    );
    return { entries, searchable };
  }
}
