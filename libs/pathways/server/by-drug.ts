import { LRUCache } from 'lru-cache';
import { knowledgeOf } from '#formulary/server';
import { unique } from '#kernel';
import type { PublishedPathway } from '#pathways/contract';
import { drugsOf, splitRoute, widgetsIn } from '#pathways/domain';
import type { Reads } from '#platform/projector';
import { pathwayVersionOf, publishedPathwaysOf } from './versions.js';

/** A published version never changes, and its pages are large. */
const drugTexts = new LRUCache<string, string[]>({ max: 5000 });

async function drugTextsIn(reads: Reads, { id, number, publishedAt }: PublishedPathway): Promise<string[]> {
  const key = `${id} ${number} ${publishedAt}`;
  const texts =
    drugTexts.get(key) ?? unique(widgetsIn((await pathwayVersionOf(reads, id, number)).pages).flatMap(drugsOf));
  drugTexts.set(key, texts);
  return texts;
}

/** The live pathways whose treatments or codes name each drug, under the drug's name in the formulary. */
export async function pathwaysByDrug(reads: Reads): Promise<Map<string, PublishedPathway[]>> {
  const [knowledge, pathways] = await Promise.all([knowledgeOf(reads), publishedPathwaysOf(reads)]);
  const byDrug = new Map<string, PublishedPathway[]>();
  for (const pathway of pathways.filter(({ forPatients }) => !forPatients)) {
    const names = (await drugTextsIn(reads, pathway)).flatMap((text) => {
      const { drug } = splitRoute(text);
      return knowledge.nameOf(drug) ?? knowledge.matcher.drugsNamedIn(drug).map(({ name }) => name);
    });
    for (const name of unique(names)) byDrug.set(name, [...(byDrug.get(name) ?? []), pathway]);
  }
  return byDrug;
}
