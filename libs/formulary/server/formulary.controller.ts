import { Controller } from '@nestjs/common';
import { getFormularyCopy, getFormularyEntry, listFormularySites, searchFormulary } from '#formulary/contract';
import { keyOf, liveVersionOf, sharesSideChain, withPolicy, type Knowledge } from '#formulary/domain';
import { notFound, unique } from '#kernel';
import { Call, Incoming, type CallTo } from '#platform/http';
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

@Controller()
export class FormularyController {
  @Call(searchFormulary)
  async search(@Incoming() { input, context }: CallTo<typeof searchFormulary>) {
    return (await knowledgeOf(context.reads)).search(input.text, input.site, MOST_HITS);
  }

  @Call(listFormularySites)
  async sites(@Incoming() { context }: CallTo<typeof listFormularySites>) {
    const { listings } = (await knowledgeOf(context.reads)).data;
    return { sites: unique(listings.flatMap(({ site }) => site ?? [])).sort() };
  }

  @Call(getFormularyEntry)
  async entry(@Incoming() { input, context: { reads } }: CallTo<typeof getFormularyEntry>) {
    const knowledge = await knowledgeOf(reads);
    const name = knowledge.nameOf(input.name);
    if (!name) throw notFound('drug');
    return { ...entryOf(knowledge, name, input.site), monograph: await liveMonographOf(reads, name) };
  }

  @Call(getFormularyCopy)
  async copy(@Incoming() { context: { reads } }: CallTo<typeof getFormularyCopy>) {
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
