import type { ReferenceRow } from '#formulary/contract';
import { groupBy } from '#kernel';
import { wordsOf } from './words.js';

export type Organism = ReferenceRow<'organisms'>;

const REMARK =
  /^(sp|spp|species|probable|presumptive|identification|isolated|positive for|growth|of|heavy|light|moderate|scanty|esbl)$/;
const SHORT_GENERA: Partial<Record<string, string>> = { staph: 'staphylococcus', strep: 'streptococcus' };

const organismKey = (text: string) =>
  wordsOf(text.replace(/^positive for /i, '').replace(/#\s*\d+/, ''))
    .filter((word) => !REMARK.test(word))
    .map((word) => SHORT_GENERA[word] ?? word)
    .join(' ');

export class Organisms {
  private readonly byKey = new Map<string, Organism>();

  constructor(rows: readonly Organism[]) {
    // "E. coli" is understood, unless two known species would shorten to it.
    for (const [short, [only, rival]] of groupBy(rows, ({ name }) => organismKey(name).replace(/^(\w)\w+ /, '$1 '))) {
      if (only && !rival) this.byKey.set(short, only);
    }
    for (const row of rows) for (const alias of row.aliases) this.byKey.set(organismKey(alias), row);
    for (const row of rows) this.byKey.set(organismKey(row.name), row);
  }

  /** Null for a name that is not known. A species is never taken for its genus or for a near name. */
  read(text: string): Organism | null {
    return this.byKey.get(organismKey(text)) ?? null;
  }
}
