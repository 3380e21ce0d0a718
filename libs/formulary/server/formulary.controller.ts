import { Controller } from '@nestjs/common';
import { getFormularyEntry, listFormularySites, searchFormulary } from '#formulary/contract';
import { keyOf, sharesSideChain, withPolicy } from '#formulary/domain';
import { notFound, unique } from '#kernel';
import { Call, Incoming, type CallTo } from '#platform/http';
import { knowledgeOf } from './knowledge-of.js';
import { liveMonographOf } from './monographs.js';

const MOST_HITS = 50;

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
    const [facts = null, listing] = [knowledge.matcher.named(name), knowledge.listingOf(name, input.site)];
    const alike = knowledge.drugs.filter((drug) => facts && drug !== facts && sharesSideChain(drug, facts));
    return {
      name,
      facts,
      listing: { ...listing, trafficLight: (facts ? withPolicy(facts, listing) : listing).trafficLight },
      otherSites: knowledge.listingsOf(name).flatMap((each) => (each === listing ? [] : (each.site ?? []))),
      sharesSideChainWith: alike.map((drug) => drug.name),
      sources: knowledge.data.sources.filter(({ ID }) => listing.sources.some((id) => keyOf(id) === keyOf(ID))),
      monograph: await liveMonographOf(reads, name),
    };
  }
}
