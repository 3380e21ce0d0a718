import type { ReferenceRow } from '#formulary/contract';
import { Memo } from '#kernel';
import { keyOf, wordsOf } from '../words.js';

export type Specimen = ReferenceRow<'specimens'>;

const LONGEST_PHRASE = 6;

const keysIn = (text: string) =>
  wordsOf(text.replace(/(?<=\b[a-z])\.(?=[a-z]\b)/gi, '')).map((word) =>
    word.length > 3 ? word.replace(/[ao]e/g, 'e').replace(/(?<=[^su])s$/, '') : word,
  );

export class Specimens {
  private readonly byPhrase = new Map<string, Specimen>();
  private readonly byWhole = new Map<string, Specimen>();
  private readonly remembered = new Memo<Specimen | null>();

  constructor(rows: readonly Specimen[], reviewed: readonly ReferenceRow<'laboratory-texts'>[]) {
    for (const row of rows) {
      for (const phrase of row.aliases) this.byPhrase.set(keysIn(phrase).join(' '), row);
      for (const code of row.codes) this.byWhole.set(keyOf(code), row);
    }
    for (const row of rows) {
      this.byPhrase.set(keysIn(row.name).join(' '), row);
      this.byWhole.set(keyOf(row.name), row);
    }
    for (const { text, kind, meaning } of reviewed) {
      const row = kind === 'specimen' ? this.byWhole.get(keyOf(meaning ?? '')) : undefined;
      if (row) this.byWhole.set(keyOf(text), row);
    }
  }

  /** Null for a specimen that is missing or not known. */
  read(text: string | null): Specimen | null {
    if (!text) return null;
    return this.remembered.of(text, () => {
      const found = this.byWhole.get(keyOf(text)) ?? this.find(keysIn(text));
      return found?.kind ? found : null;
    });
  }

  /** The longest phrase wins at each word, and the lowest priority among the phrases. */
  private find(words: string[]): Specimen | undefined {
    const found: Specimen[] = [];
    for (let start = 0; start < words.length;) {
      let end = Math.min(start + LONGEST_PHRASE, words.length);
      const here = () => this.byPhrase.get(words.slice(start, end).join(' '));
      while (end > start + 1 && !here()) end--;
      const specimen = here();
      if (specimen) found.push(specimen);
      start = end;
    }
    return found.sort((a, b) => (a.priority ?? 0) - (b.priority ?? 0))[0];
  }
}
