import { getCalculatorSettings, getNeonateTable } from '#calculators/contract';
import { getFormularyEntry, listFormularySites, searchFormulary } from '#formulary/contract';
import { SearchIndex, keyOf } from '#formulary/domain';
import { Refusal, notFound, unique, type CallContract, type OutputOf } from '#kernel';
import { getMediaFile } from '#media/contract';
import { getMyPathways, getPathwayVersion, listPublishedPathways, type PathwayVersion } from '#pathways/contract';
import { mapTexts, maskDoses, withoutDoses } from '#pathways/domain';
import { listPublishedToolkits } from '#toolkits/contract';
import type { Sendable } from '../shared/api/send';
import { isTooOld, type CopyLabel } from '../shared/offline/copy';
import { DOSES_WITHHELD } from '../shared/offline/withheld';
import { LIBRARY_KEY, fileKey, openShelf, readJson, versionKey, type Library } from './shelf';

const MOST_HITS = 50;

type Answer = (input: never, library: Library, isOld: boolean) => unknown;
const answer = <C extends CallContract>(
  call: C,
  give: (input: Sendable<C>, library: Library, isOld: boolean) => OutputOf<C> | Promise<OutputOf<C> | File | undefined>,
): [CallContract, Answer] => [call, give];

const withheld = () => new Refusal('DOSES_WITHHELD', DOSES_WITHHELD, 410);

function entryIn({ formulary }: Library, name: string, site?: string | null) {
  const named = formulary.entries.filter((entry) => keyOf(entry.name) === keyOf(name));
  return named.find(({ listing }) => listing.site === site) ?? named[0];
}

const ANSWERS = new Map([
  answer(listPublishedPathways, (_, { pathways }) => pathways),
  answer(getMyPathways, (_, { mine }) => mine),
  answer(getCalculatorSettings, (_, { calculators }) => calculators),
  answer(listPublishedToolkits, (_, { toolkits }, isOld) => (isOld ? mapTexts(toolkits, maskDoses) : toolkits)),
  answer(getNeonateTable, (_, { neonate }, isOld) => (isOld ? Promise.reject(withheld()) : neonate)),
  answer(getPathwayVersion, async (input, _, isOld) => {
    const version = await readJson<PathwayVersion>(versionKey(input));
    return version && isOld ? withoutDoses(version) : version;
  }),
  // A document or a picture may hold doses too.
  answer(getMediaFile, async (input, _, isOld) => {
    if (isOld) throw withheld();
    const content = await (await (await openShelf()).match(fileKey(input)))?.blob();
    return content && new File([content], `file.${content.type.split('/')[1]}`, { type: content.type });
  }),
  answer(listFormularySites, (_, { formulary }) => ({
    sites: unique(formulary.entries.flatMap(({ listing }) => listing.site ?? [])).sort(),
  })),
  answer(getFormularyEntry, ({ name, site }, library, isOld) => {
    const known = library.formulary.searchable.find(({ brands }) =>
      brands.some((brand) => keyOf(brand) === keyOf(name)),
    );
    const entry = entryIn(library, name, site) ?? (known && entryIn(library, known.name, site));
    if (!entry) throw notFound('drug');
    return isOld ? mapTexts({ ...entry, monograph: null }, maskDoses) : entry;
  }),
  answer(searchFormulary, ({ text = '', site }, library) => {
    const found = new SearchIndex(library.formulary.searchable).search(text);
    const hits = found.slice(0, MOST_HITS).flatMap((hit) => {
      const { facts, listing } = entryIn(library, hit.name, site) ?? {};
      if (!listing) return [];
      const { listed, trafficLight, shortage } = listing;
      return [{ ...hit, family: facts?.family ?? null, listed, trafficLight, inShortage: shortage !== null }];
    });
    return { total: found.length, hits };
  }),
]);

let opened: { syncedAt: string; library: Promise<Library | undefined> } | undefined;

/** What the server would have said, if the copy knows. */
export async function answerFromCopy(call: CallContract, input: unknown, copy: CopyLabel): Promise<unknown> {
  const give = ANSWERS.get(call);
  if (!give) return undefined;
  if (opened?.syncedAt !== copy.syncedAt) opened = { syncedAt: copy.syncedAt, library: readJson<Library>(LIBRARY_KEY) };
  const library = await opened.library;
  return library && give(input as never, library, isTooOld(copy));
}
