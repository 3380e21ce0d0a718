import type { Drug } from './drug.js';
import { phraseOf, respell, slipsBetween, wordsOf } from './words.js';

/** These are near a drug or a class, and name none. */
const PLAIN_WORDS = /^(anti(biotic|bacterial|fungal|viral)s?|unknown|multiple|various)$/;

/** Finds the drug or group that a misspelt allergen stands for. */
export class AllergenSpellings {
  private readonly names = new Map<string, string>();
  /** Every word of a known name: "fumarate" is no slip. */
  private readonly known: ReadonlySet<string>;

  constructor(drugs: readonly Drug[], groups: readonly string[]) {
    const namesOf = ({ name, aliases, sharedBrands }: Drug) => [name, ...aliases, ...sharedBrands];
    // The first of two equally near names wins, so the drugs that have lists come first.
    const listed = [...groups, 'sulfa', 'opiate', ...drugs.filter(({ drugClass }) => drugClass).flatMap(namesOf)];
    const others = drugs.flatMap(namesOf).filter((name) => name.length >= 7);
    for (const name of [...listed, ...others].filter((each) => /^[a-z-]{5,}$/i.test(each))) {
      const key = respell(wordsOf(name).join(''));
      if (!this.names.has(key)) this.names.set(key, phraseOf(name));
    }
    this.known = new Set(drugs.flatMap(namesOf).flatMap(wordsOf).map(respell));
  }

  nearest(word: string): string | undefined {
    if (this.known.has(respell(word)) || PLAIN_WORDS.test(word)) return undefined;
    const typed = respell(word.replace(/(?<=.{6})s$/, ''));
    let best: string | undefined;
    let limit = typed.length < 8 ? 1 : typed.length < 10 ? 2 : 3;
    for (const [key, name] of this.names) {
      const startsAlike = key[0] === typed[0] || /^[cks]{2}$/.test(key.charAt(0) + typed.charAt(0));
      const slips = startsAlike ? slipsBetween(typed, key, limit) : Infinity;
      if (slips < limit || (slips === limit && !best)) [best, limit] = [name, slips];
    }
    return best;
  }
}
