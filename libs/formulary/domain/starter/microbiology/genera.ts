import type { ReferenceRow } from '#formulary/contract';
import { split } from '../family.js';

type Organism = ReferenceRow<'organisms'>;

/**
 * The genera of one group, a line each: `Genus codes (Family): species codes=Other name; species codes`. A code of digits
 * is SNOMED CT's, and any other WHONET's or a laboratory's. After a genus, `*` marks skin flora, `!` a pathogen wherever it
 * is found and `~` a coloniser away from sterile sites.
 */
export type Genera = [kind: Organism['kind'], groups: string, lines: string];

const SOURCE =
  'Names, families and codes: LPSN, MycoBank, SNOMED CT and WHONET, as carried by the AMR package for R 3.0.0. The rest is model-written and unverified.';

export const significanceOf = (head: string) => ({
  skinFlora: head.includes('*'),
  elsewhere: head.includes('!') ? ('pathogen' as const) : head.includes('~') ? ('coloniser' as const) : null,
});

export function readGenera([kind, groups, lines]: Genera): Organism[] {
  return split(lines, '\n').flatMap((line) => {
    const [, head = '', family = '', species] = /^(.*?) \((\w*)\)(?:: (.*))?$/.exec(line) ?? [];
    const genus = head.replace(/\W.*/, '');
    const rowOf = (item: string, isGenus: boolean): Organism => {
      const [naming, ...aliases] = split(item, '=');
      const [word = '', ...codes] = split(naming, ' ');
      return {
        name: isGenus ? genus : `${genus} ${word}`,
        kind,
        aliases,
        family: family || null,
        ...significanceOf(head),
        groups: isGenus ? split(groups, ',') : [],
        codes: codes.filter((code) => !/^\d+$/.test(code)),
        snomed: codes.find((code) => /^\d+$/.test(code)) ?? null,
        source: SOURCE,
      };
    };
    return [rowOf(head, true), ...split(species, ';').map((item) => rowOf(item, false))];
  });
}
