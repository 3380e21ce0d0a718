import { groupBy, unique } from '#kernel';
import { slipsBetween, wordsOf } from './words.js';

export interface Searchable {
  readonly name: string;
  readonly brands: readonly string[];
  readonly classes: readonly string[];
}

export interface Found {
  readonly name: string;
  readonly foundAs: string | null;
  readonly isNear: boolean;
}

interface Posting {
  readonly name: string;
  readonly term: string;
  /** Lower is better: a name before a brand before a class. */
  readonly rank: number;
}

const SLIP = 10;
const CLASS = 4;
const MOST_WORDS = 6;

const STRENGTH = /^(\d+|mg|g|ml|mcg|grams?|micrograms?|units?|iu|kg)$/;
/** Routes, forms, releases and frequencies, which say how a drug is given and not which it is. */
const HOW_IT_IS_GIVEN = new RegExp(
  `^(${[
    'iv|im|po|sc|sl|pr|oral|orally|intravenous|intramuscular|subcut|subcutaneous|topical|inhaled|nebulised|by|mouth|for',
    'tabs?|tablets?|caps?|capsules?|inj|injections?|infusions?|vials?|ampoules?|syrup|suspension|liquid|mixture|solution',
    'powder|cream|ointment|gel|eye|ear|drops?|patch|patches|suppository|suppositories|ds|forte|duo|sr|mr|cr|er|xr|xl',
    'modified|release|daily|hourly|q|h|hrs?|od|bd|tds|qid|stat|prn',
  ].join('|')})$`,
);

export const SALT = /^(sodium|potassium|hydrochloride|hcl|sulfate|sulphate|trihydrate)$/;

const slipsAllowed = ({ length }: string) => (length < 4 ? 0 : length < 7 ? 1 : 2);

/** A bit for each letter that a word has. */
const lettersOf = (word: string) =>
  word.split('').reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) % 32)), 0);

/** Each typed letter that a word lacks is a slip. Counting them rules out most words at almost no cost. */
function lacksMoreThan(most: number, typed: number, word: number): boolean {
  let lacking = typed & ~word;
  for (let count = 0; count < most; count++) lacking &= lacking - 1;
  return lacking !== 0;
}

/** Finds entries as a name is typed. Near spellings are offered only for a word that finds nothing as it stands. */
export class SearchIndex {
  private readonly postings = new Map<string, Posting[]>();
  private readonly words: { word: string; letters: number; postings: Posting[] }[];
  private readonly names: string[];

  constructor(entries: readonly Searchable[]) {
    this.names = entries.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
    for (const { name, brands, classes } of entries) {
      this.add(name, name, 0);
      for (const brand of brands) this.add(name, brand, 2);
      for (const each of classes) this.add(name, each, CLASS);
    }
    this.words = [...this.postings].map(([word, postings]) => ({ word, letters: lettersOf(word), postings }));
  }

  /** Best first. With no text, every entry in order of name. */
  search(text: string): Found[] {
    if (text.trim() === '') return this.names.map((name) => ({ name, foundAs: null, isNear: false }));
    const words = unique(wordsOf(text));
    const without = (pattern: RegExp) => {
      const left = words.filter((word) => !pattern.test(word));
      return (left.length > 0 ? left : words).slice(0, MOST_WORDS);
    };
    // A listing may itself be called "vancomycin oral", so such words are dropped only when they find nothing.
    const [whole, bare] = [without(STRENGTH), without(new RegExp(`${STRENGTH.source}|${HOW_IT_IS_GIVEN.source}`))];
    const asTyped = this.withAll(whole);
    if (asTyped[0] && !asTyped[0].isNear) return asTyped;
    const found = bare.join() === whole.join() ? asTyped : this.withAll(bare);
    if (found.length > 0) return found;
    const saltless = this.withoutSalt(bare);
    return saltless.length > 0 ? saltless : this.namedAmong(words);
  }

  /** A salt is passed over only beside a whole name: magnesium sulfate is not magnesium hydroxide. */
  private withoutSalt(words: string[]): Found[] {
    const rest = words.filter((word) => !SALT.test(word));
    return this.withAll(rest).filter(({ name, foundAs, isNear }) => {
      const term = wordsOf(foundAs ?? name);
      return term.length <= rest.length && (!isNear || slipsBetween(rest.join(' '), term.join(' '), 2) < Infinity);
    });
  }

  /** Entries whose whole name or brand stands among other words. Those may change the drug, so each is only near. */
  private namedAmong(words: string[]): Found[] {
    const named = words
      .flatMap((word) => this.postings.get(word) ?? [])
      .filter(({ term, rank }) => rank < CLASS && wordsOf(term).every((word) => words.includes(word)))
      .sort((a, b) => b.term.length - a.term.length);
    return [...groupBy(named, ({ name }) => name)].map(([name, [best]]) => ({
      name,
      foundAs: !best || best.term === name ? null : best.term,
      isNear: true,
    }));
  }

  private withAll(words: string[]): Found[] {
    const [first, ...rest] = words.map((word) => this.find(word));
    return [...(first?.values() ?? [])]
      .flatMap(({ name, term, rank }) => {
        const ranks = [rank, ...rest.map((others) => others.get(name)?.rank ?? Infinity)];
        const total = ranks.reduce((sum, each) => sum + each);
        const isNear = ranks.some((each) => each >= SLIP);
        return total === Infinity ? [] : [{ name, foundAs: term === name ? null : term, isNear, total }];
      })
      .sort((a, b) => a.total - b.total || (a.name < b.name ? -1 : 1));
  }

  private add(name: string, term: string, rank: number): void {
    for (const [position, word] of wordsOf(term).entries()) {
      const postings = this.postings.get(word) ?? [];
      postings.push({ name, term, rank: rank + (position > 0 ? 0.5 : 0) });
      this.postings.set(word, postings);
    }
  }

  private find(typed: string): Map<string, Posting> {
    const best = new Map<string, Posting>();
    const typedLetters = lettersOf(typed);
    const collect = (slips: number, penaltyOf: (word: string) => number) => {
      for (const { word, letters, postings } of this.words) {
        const penalty = lacksMoreThan(slips, typedLetters, letters) ? Infinity : penaltyOf(word);
        if (penalty === Infinity) continue;
        for (const posting of postings) {
          const rank = posting.rank + penalty;
          if (rank < (best.get(posting.name)?.rank ?? Infinity)) best.set(posting.name, { ...posting, rank });
        }
      }
    };
    collect(0, (word) =>
      word === typed ? 0 : word.startsWith(typed) ? 1 : typed.length > 3 && word.includes(typed) ? 5 : Infinity,
    );
    for (let slips = 1; best.size === 0 && slips <= slipsAllowed(typed); slips++) {
      collect(slips, (word) => SLIP * slipsBetween(typed, word, slips, true));
    }
    return best;
  }
}
