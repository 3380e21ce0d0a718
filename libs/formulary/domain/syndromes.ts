import type { ReferenceRow } from '#formulary/contract';
import { Memo, unique } from '#kernel';
import { clausesOf, isDenied, slipsBetween, wordsOf } from './words.js';

export type Syndrome = ReferenceRow<'syndromes'>;

const SHORTEST_MENDED = 8;

/** Bacteraemia is bacteremia, and infections are an infection. */
const keysIn = (text: string) =>
  wordsOf(text).map((word) => (word.length > 5 ? word.replace(/[ao]e/g, 'e').replace(/s$/, '') : word));

export class Syndromes {
  private readonly byPhrase = new Map<string, Syndrome>();
  private readonly longestPhrase: number;
  private readonly remembered = new Memo<{ found: readonly Syndrome[]; left: readonly string[] }>();

  constructor(rows: readonly Syndrome[]) {
    for (const row of rows) for (const alias of row.aliases) this.byPhrase.set(keysIn(alias).join(' '), row);
    for (const row of rows) this.byPhrase.set(keysIn(row.name).join(' '), row);
    this.longestPhrase = Math.max(1, ...[...this.byPhrase.keys()].map((key) => key.split(' ').length));
  }

  /** Every syndrome that an indication names and does not deny. The longest phrase wins at each word. */
  read(indication: string | null): readonly Syndrome[] {
    return indication ? this.parse(indication).found : [];
  }

  /** The words of an indication that are no part of a syndrome's name. */
  wordsLeftIn(indication: string): readonly string[] {
    return this.parse(indication).left;
  }

  private parse(indication: string) {
    return this.remembered.of(indication, () => {
      const parts = clausesOf(indication).map((part) => this.find(part));
      return { found: unique(parts.flatMap(({ found }) => found)), left: parts.flatMap(({ left }) => left) };
    });
  }

  /** A long word with one slip is read as its syndrome, so that it raises what it should. It also counts as left over. */
  private misspeltAs(key: string): Syndrome | undefined {
    if (key.length < SHORTEST_MENDED) return undefined;
    return [...this.byPhrase].find(([own]) => own.length >= SHORTEST_MENDED && slipsBetween(key, own, 1) === 1)?.[1];
  }

  private find(clause: string) {
    const [words, keys] = [wordsOf(clause), keysIn(clause)];
    const [found, left]: [Syndrome[], string[]] = [[], []];
    for (let start = 0; start < keys.length;) {
      let end = Math.min(start + this.longestPhrase, keys.length);
      const here = () => this.byPhrase.get(keys.slice(start, end).join(' '));
      while (end > start + 1 && !here()) end--;
      const exact = here();
      const syndrome = exact ?? this.misspeltAs(keys[start] ?? '');
      if (syndrome && !isDenied(words.slice(0, start), words.slice(end))) found.push(syndrome);
      if (!exact) left.push(words[start] ?? '');
      start = end;
    }
    return { found, left };
  }
}
