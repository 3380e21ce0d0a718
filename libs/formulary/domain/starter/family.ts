import { ATC_CODE, type DrugFacts, type DrugProperty, type Listing } from '#formulary/contract';
import { unlisted } from '../drug.js';
import { MORPHINE_FACTORS } from '../morphine-factors.js';

/**
 * Drugs of one class, a line each: `name = ingredient + ingredient: alias, +shared brand | tags`. The tags are
 * - an ATC code;
 * - a policy: `green`, `yellow`, `red`, `watched` or `unlisted`;
 * - an AWaRe group, and `injected=` one where that differs;
 * - `code=CRO`, `chain=ampicillin`, `breadth=3`, `allergy=opioid`, `dose=4.5=4`, `mgInMU=600`;
 * - `ddd=oral/injected` in grams (`recalledDdd=` if it has no source), or `mu=` in million units;
 * - `morphine=` the table of its factors;
 * - any property.
 */
export interface Family {
  readonly category: DrugFacts['category'];
  readonly family: string;
  /** Given to every drug of the class. A drug's own come after, and win. */
  readonly tags: string;
  readonly lines: string;
}

export const familiesOf =
  (category: Family['category']) =>
  (family: string, tags: string, lines: string): Family => ({ category, family, tags, lines });

/** Classes of drugs that have no stewardship list, each under a line `# Class | tags`. */
export const otherFamilies = (text: string): Family[] =>
  split(text, '#').map((block) => {
    const [heading = '', ...lines] = block.split('\n');
    const [family = '', tags = ''] = split(heading, '|');
    return { category: 'other', family, tags, lines: lines.join('\n') };
  });

/** The year of the release of the AMR package's data, from which the DDDs were read. */
const DDD_YEAR = 2025;

export const split = (text: string | undefined, separator: string | RegExp) =>
  text?.split(separator).flatMap((item) => item.trim() || []) ?? [];

export function readFamily({
  category,
  family,
  tags: shared,
  lines,
}: Family): { facts: DrugFacts; listing: Listing }[] {
  return split(lines, '\n').map((line) => {
    const [naming, own = ''] = line.split('|');
    const [identity, others] = split(naming, ':');
    const [name = '', ingredients] = split(identity, '=');
    const tags = split(`${shared} ${own}`, /\s/);
    const all = (key: string) => tags.flatMap((tag) => (tag.startsWith(`${key}=`) ? [tag.slice(key.length + 1)] : []));
    const numbers = (key: string) =>
      all(key)
        .at(-1)
        ?.split('/')
        .map((each) => (each ? Number(each) : null)) ?? [];
    const last = <Word extends string>(...words: Word[]) =>
      tags.findLast((tag): tag is Word => words.includes(tag as Word)) ?? null;

    const grams = [...numbers('ddd'), ...numbers('recalledDdd')];
    const dddUnit = all('mu').length > 0 ? 'MU' : grams.length > 0 ? 'g' : null;
    const [dddOral = null, dddInjected = null] = dddUnit === 'MU' ? numbers('mu') : grams;
    const table = all('morphine').at(-1) as keyof typeof MORPHINE_FACTORS | undefined;
    const {
      oral = null,
      injected = null,
      sublingual = null,
      patch = null,
    } = (table && MORPHINE_FACTORS[table][name]) ?? {};
    const policy = last('green', 'yellow', 'red', 'watched', 'unlisted');
    const sources = [
      all('recalledDdd').length > 0
        ? 'DDD: recalled from the WHO index, unverified.'
        : dddUnit && 'DDD: WHO Collaborating Centre, as carried by the AMR package for R.',
      table && `Morphine factors: ${table === 'cdc' ? 'CDC 2022' : 'ANZCA Faculty of Pain Medicine 2021'}.`,
      all('chain').length > 0 && 'Side chains: SA Health and PMC5113146, where they list the drug.',
      'All else is model-written and unverified.',
    ];

    const facts: DrugFacts = {
      name,
      category,
      family,
      dddOral,
      dddInjected,
      dddUnit,
      dddYear: dddUnit && DDD_YEAR,
      morphineOral: oral,
      morphineInjected: injected,
      morphineSublingual: sublingual,
      morphinePatch: patch,
      atc: tags.find((tag) => ATC_CODE.test(tag)) ?? null,
      aliases: split(others, ',').filter((each) => !each.startsWith('+')),
      sharedBrands: split(others, ',').flatMap((each) => (each.startsWith('+') ? [each.slice(1)] : [])),
      ingredients: split(ingredients, '+'),
      codes: all('code'),
      allergyGroup: all('allergy').at(-1) ?? null,
      sideChains: all('chain'),
      properties: tags.filter(
        (tag) => !/=|^(green|yellow|red|watched|unlisted|Access|Watch|Reserve)$/.test(tag) && !ATC_CODE.test(tag),
      ) as DrugProperty[],
      breadth: numbers('breadth')[0] ?? null,
      aware: last('Access', 'Watch', 'Reserve'),
      awareInjected: tags.includes('injected=Reserve') ? 'Reserve' : null,
      inhibitorDoses: all('dose'),
      mgInMillionUnits: numbers('mgInMU')[0] ?? null,
      source: sources.filter(Boolean).join(' '),
    };
    const trafficLight = policy === 'watched' || policy === 'unlisted' ? null : policy;
    const listing: Listing = {
      ...unlisted(name),
      trafficLight,
      listed: policy !== 'unlisted',
      watched: policy === 'watched',
      approver: trafficLight === 'red' ? 'Antimicrobial stewardship team' : null,
    };
    return { facts, listing };
  });
}
