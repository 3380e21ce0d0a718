import type { DoseRow } from '#formulary/contract';
import { split } from '../family.js';

const SOURCES: Partial<Record<string, string>> = {
  W: 'WHO AWaRe 2022',
  U: 'UW Medicine',
  S: 'UCSF',
  L: 'US label',
  A: 'ASHP/IDSA 2020',
  T: 'Taiwan Adventist Hospital',
};

const ROUTE_WORDS = { po: 'by mouth', SL: 'under the tongue', PR: 'rectal', iv: 'IV', im: 'IM', sub: 'subcut' };

function sourceOf(letters: string): string {
  const named = letters.split('').flatMap((letter) => SOURCES[letter] ?? []);
  if (named.length === 0) return 'Model-written and unverified';
  return `${named.join(', ')} (second-hand${letters.includes('+') ? ', partly unverified' : ''})`;
}

type Use = Omit<DoseRow, 'title' | 'regimens' | 'criteria' | 'criteriaNeeded'>;

function rowOf(use: Use, regimens: string, criteria: string[] = [], criteriaNeeded: number | null = null): DoseRow {
  const words: Partial<Record<string, string>> = ROUTE_WORDS;
  const title = [
    use.ageGroup,
    use.routes.map((route) => words[route] ?? route).join(' or '),
    use.products[0],
    use.indications[0] && `for ${use.indications[0]}${use.indications.length > 1 ? ' and others' : ''}`,
    criteriaNeeded ? `with ${criteriaNeeded} of ${criteria.length} criteria` : criteria.join(' and '),
  ];
  return { ...use, title: title.filter(Boolean).join(', '), regimens: split(regimens, ';'), criteria, criteriaNeeded };
}

/**
 * Under `# drug, drug`, a line for each use: `[child|neonate] routes [as products] [for indications]: regimens | sources`.
 * The lines after one adjust it. `<30: regimens` is a band of clearance, from the next band up to 30, and
 * `if [2 of] criterion, criterion: regimens` has any criteria. Sources are letters, and `+` marks what a model added.
 */
export const doseRows = (text: string): DoseRow[] =>
  split(text, '#').flatMap((block) => {
    const [heading, ...lines] = split(block, '\n');
    return split(heading, ',').flatMap((drug) => {
      let use: Use | undefined;
      return lines.flatMap((line, index) => {
        const [head = '', regimens = '', letters] = split(line, /[:|]/);
        const [, under] = /^<(\d+)$/.exec(head) ?? [];
        const [, needed, criteria] = /^if (?:(\d) of )?(.*)/.exec(head) ?? [];
        const adjusted = use && (letters ? { ...use, source: sourceOf(letters) } : use);
        if (adjusted && criteria)
          return rowOf(adjusted, regimens, split(criteria, ','), needed ? Number(needed) : null);
        if (adjusted && under) {
          const [, from] = /^<(\d+):/.exec(lines[index + 1] ?? '') ?? [];
          return rowOf(adjusted, regimens, [...(from ? [`CrCl from ${from}`] : []), `CrCl under ${under}`]);
        }
        const [, ageGroup = 'adult', routes, products, indications] =
          /^(?:(child|neonate) )?(.+?)(?: as (.+?))?(?: for (.+))?$/.exec(head) ?? [];
        use = {
          drug,
          ageGroup: ageGroup as DoseRow['ageGroup'],
          routes: split(routes, ' ') as DoseRow['routes'],
          products: split(products, ','),
          indications: split(indications, ','),
          source: sourceOf(letters ?? ''),
        };
        return rowOf(use, regimens);
      });
    });
  });
