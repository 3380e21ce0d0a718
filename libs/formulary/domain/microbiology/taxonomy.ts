import type { ReferenceRow } from '#formulary/contract';
import { groupBy, unique } from '#kernel';
import { keyOf, slipsBetween, wordsOf } from '../words.js';
import { joinNames } from './organism-words.js';

type Row = ReferenceRow<'organisms'>;

export interface Organism extends Row {
  /** Its own name, then those of its genus and of every group that holds it, nearest first. */
  readonly lineage: readonly string[];
  readonly isSpecies: boolean;
}

export const isA = (organism: Organism | null, ...names: readonly string[]) =>
  organism !== null && names.some((name) => organism.lineage.includes(name));

const GROUP_OF_KIND: Record<Row['kind'], string> = {
  gramPositive: 'Gram-positive bacteria',
  gramNegative: 'Gram-negative bacteria',
  anaerobe: 'Anaerobes',
  mycobacterium: 'Mycobacterium',
  fungus: 'Fungi',
  other: '',
};

const SAME_WORD: [RegExp, string][] = [
  [/^staph(ylococcal)?$/, 'staphylococcus'],
  [/^strept?(ococcal)?$/, 'streptococcus'],
  [/cocci$|coccal$/, 'coccus'],
  [/^(rods?|bacilli)$/, 'rod'],
  [/bacilli$/, 'bacillus'],
  [/(?<=.{4})bacteri(a|al)$/, 'bacterium'],
  [/^(yeast|mould|mold|coliform|diphtheroid|anaerobe|cluster|chain|clump|pair|organism)s$/, '$1'],
  [/^(grp|gp|groups)$/, 'group'],
  [/^(sp|spp|ssp|subsp|species|subspecies)$/, ''],
  [/(?<=^.|.{2})[ao]e(?=.{3})/g, 'e'],
];

/** The words of a name, evened out: "Staph." is Staphylococcus, "cocci" coccus, and haemolytic hemolytic. */
export const nameWords = (text: string) =>
  wordsOf(text)
    .map((word) => SAME_WORD.reduce((even, [pattern, same]) => even.replace(pattern, same), word))
    .filter(Boolean);

const LOOKS_WHOLE = /(us|is|a|ae|i|um|ns|es|er|x|le|se)$/;
const BINOMIAL = /^[A-Z][a-z]+ [a-z]+$/;

/** The organisms table, with every way to look a name up. */
export class Taxonomy {
  readonly all: readonly Organism[];
  private readonly byName = new Map<string, Organism>();
  private readonly byPhrase = new Map<string, Organism>();
  private readonly byCode = new Map<string, Organism>();
  private readonly byInitial: Map<string, { genus: string; epithet: string; organism: Organism }[]>;
  private longest = 1;

  constructor(rows: readonly Row[]) {
    const rowsByName = new Map(rows.map((row) => [keyOf(row.name), row]));
    const genusOf = ({ name }: Row) => rowsByName.get(keyOf(name.split(' ')[0] ?? ''));
    const parentsOf = (row: Row) =>
      [...(row.groups ?? []), genusOf(row)?.name ?? '', row.family ?? ''].flatMap(
        (name) => rowsByName.get(keyOf(name)) ?? [],
      );
    this.all = rows.map((row) => {
      const line = new Set([row]);
      const climb = () => {
        for (const each of line) for (const parent of parentsOf(each)) line.add(parent);
      };
      climb();
      for (const { kind } of [...line]) line.add(rowsByName.get(keyOf(GROUP_OF_KIND[kind])) ?? row);
      climb();
      const lineage = [...line].map(({ name }) => name);
      return Object.assign({}, row, { lineage, isSpecies: BINOMIAL.test(row.name) && genusOf(row) !== undefined });
    });

    const binomials = this.all.flatMap((organism) =>
      (organism.isSpecies ? [organism.name, ...organism.aliases] : []).flatMap((name) => {
        const [genus = '', epithet] = BINOMIAL.test(name) ? nameWords(name) : [];
        return epithet ? [{ genus, epithet, organism, code: name.replace(/^(...)\w* (...).*/, '$1$2') }] : [];
      }),
    );
    this.byInitial = groupBy(binomials, ({ genus }) => genus.charAt(0));
    for (const [code, same] of groupBy(binomials, (each) => keyOf(each.code))) {
      const [only, rival] = unique(same.map(({ organism }) => organism));
      if (only && !rival) this.byCode.set(code, only);
    }
    for (const organism of this.all) {
      for (const code of [...(organism.codes ?? []), organism.snomed ?? '']) this.byCode.set(keyOf(code), organism);
      for (const alias of organism.aliases) this.addPhrase(alias, organism);
    }
    this.byCode.delete('');
    for (const organism of this.all) {
      this.addPhrase(organism.name, organism);
      this.byName.set(keyOf(organism.name), organism);
    }
  }

  called(name: string): Organism | undefined {
    return this.byName.get(keyOf(name));
  }

  /** By a WHONET, SNOMED or six-letter code. */
  coded(code: string): Organism | undefined {
    return this.byCode.get(keyOf(code));
  }

  /** Names within a few slips of a text's words. They are only ever offered to a person. */
  near(text: string): string[] {
    const words = wordsOf(text)
      .filter(({ length }) => length > 3)
      .slice(0, 8);
    const typed = [...words.slice(1).map((word, at) => `${words[at]} ${word}`), ...words];
    const slipsTo = (name: string) =>
      Math.min(...typed.map((each) => slipsBetween(each, name, each.includes(' ') ? 3 : 2)));
    const close = [...this.byName]
      .map(([key, { name }]) => ({ name, slips: slipsTo(key) }))
      .filter(({ slips }) => slips > 0 && slips < Infinity);
    return close
      .sort((a, b) => Number(b.name.includes(' ')) - Number(a.name.includes(' ')) || a.slips - b.slips)
      .slice(0, 3)
      .map(({ name }) => name);
  }

  /** The longest name that starts at a word, and how many words it takes. */
  at(words: readonly string[], start: number): { organism: Organism; length: number } | undefined {
    for (let length = Math.min(this.longest, words.length - start); length > 0; length--) {
      const organism =
        this.byPhrase.get(words.slice(start, start + length).join(' ')) ??
        (length === 2 ? this.shortened(words[start] ?? '', words[start + 1] ?? '') : undefined);
      if (organism) return { organism, length };
    }
    return undefined;
  }

  /** "Ps. aeruginosa" or "Kleb pneumo", if only one species shortens to it. What looks like a whole name is not short. */
  private shortened(start: string, end: string): Organism | undefined {
    const known = this.byPhrase.get(start);
    const candidates = (this.byInitial.get(start.charAt(0)) ?? []).filter(({ genus }) =>
      known ? genus === start || genus === nameWords(known.name).join(' ') : genus.startsWith(start),
    );
    const isShort = end.length >= 4 && !LOOKS_WHOLE.test(end);
    const whole = candidates.filter(({ epithet }) => epithet === end);
    const fitting = whole.length > 0 ? whole : candidates.filter(({ epithet }) => isShort && epithet.startsWith(end));
    const [only, rival] = unique(fitting.map(({ organism }) => organism));
    return rival ? undefined : only;
  }

  private addPhrase(name: string, organism: Organism): void {
    const words = nameWords(/gram|coag|non/i.test(name) ? joinNames(name.toLowerCase()) : name);
    this.longest = Math.max(this.longest, words.length);
    this.byPhrase.set(words.join(' '), organism);
  }
}
