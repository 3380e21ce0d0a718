import type { Marker, ReferenceRow } from '#formulary/contract';
import { Memo, unique } from '#kernel';
import { keyOf } from '../words.js';
import { carrierOf, takeMarkers, type Mention } from './markers.js';
import * as words from './organism-words.js';
import { Taxonomy, isA, nameWords, type Organism } from './taxonomy.js';

export interface OrganismText {
  /** `none` is no growth, or a denial. `mixed` is flora with no organism named. */
  readonly kind: 'organism' | 'none' | 'pending' | 'mixed' | 'unread';
  readonly organisms: readonly Organism[];
  readonly quantity: string | null;
  readonly markers: readonly Marker[];
  readonly ruledOut: readonly Marker[];
  /** Such as "penicillin-resistant". The first part may be no drug. */
  readonly said: readonly (readonly [drugText: string, result: 'S' | 'R'])[];
  /** Only a marker names the organism, as in "mecA detected". */
  readonly isImplied: boolean;
  /** A genus that is followed by a species that is not known. */
  readonly lacksSpecies: boolean;
  readonly lacksToxin: boolean;
  /** The whole text is a laboratory's code, which elsewhere could be any short word. */
  readonly isCode: boolean;
  /** Every word is understood, and no organism is denied. */
  readonly isPlain: boolean;
}

const MOST_CHARACTERS = 500;
const PLAIN = new Set(nameWords(words.PLAIN_WORDS));
const CLAUSE_END = /[,;()]|(?<!\b(?:[a-z]{1,4}|staph|strep))\.(?: |$)/;
const TWO_GENERA = /\b([a-z]+)\.? ?\((?:formerly |previously |prev\.? |syn\.? )?([a-z]{6,})\) ([a-z]+)/g;
const LIKE_AN_EPITHET = /^[a-z]{3,}(us|is|a|ae|i|um|ns|es|er|x|le|se|as)$/;

/** Reads what a laboratory writes where the organism goes. A species is never taken for a near name. */
export class Organisms {
  private index: Taxonomy | undefined;
  private readonly reviewed: Map<string, string | null>;
  private readonly remembered = new Memo<OrganismText>();

  constructor(
    private readonly rows: readonly ReferenceRow<'organisms'>[],
    reviewed: readonly ReferenceRow<'laboratory-texts'>[],
  ) {
    const own = reviewed.filter(({ kind }) => kind === 'organism');
    this.reviewed = new Map(own.map(({ text, meaning }) => [keyOf(text), meaning]));
  }

  get taxonomy(): Taxonomy {
    return (this.index ??= new Taxonomy(this.rows));
  }

  /** The species, or else the genus or group. Of several, the first. */
  read(text: string): Organism | null {
    return this.parse(text).organisms[0] ?? null;
  }

  /** As `read`, for a text that is one organism and nothing else. */
  named(text: string): Organism | null {
    const { organisms, isPlain } = this.parse(text);
    return isPlain && organisms.length === 1 ? (organisms[0] ?? null) : null;
  }

  /** The organisms that other words name, such as an indication's. "CAP" is then no code. */
  mentionedIn(text: string): readonly Organism[] {
    const { organisms, isCode } = this.parse(text);
    return isCode ? [] : organisms;
  }

  needsReview(text: string): boolean {
    const { kind, lacksSpecies } = this.parse(text);
    return kind === 'unread' || lacksSpecies;
  }

  parse(text: string): OrganismText {
    return this.remembered.of(text, () => this.work(keyOf(text)));
  }

  private work(whole: string): OrganismText {
    const text = words.spellOut(whole.slice(0, MOST_CHARACTERS).replace(/[\u2010-\u2015\u2212]/g, '-'));
    const { rest, mentions } = takeMarkers(words.joinNames(text));
    const quantity = words.QUANTITY.exec(rest)?.[0].trim() ?? null;
    const said: [string, 'S' | 'R'][] = [];
    let bare = rest
      .replace(new RegExp(words.QUANTITY, 'g'), ' ')
      .replace(words.SAID_OF_A_DRUG, (...match: unknown[]) => {
        const { not, before = '', verdict, listed, after = '' } = match.at(-1) as Partial<Record<string, string>>;
        const isResistant = (verdict ?? listed) === 'resistant';
        // "Not resistant" does not say that it is susceptible.
        for (const drug of not && isResistant ? [] : (before || after).split(/, | and /))
          said.push([drug, isResistant || not ? 'R' : 'S']);
        // In "E. coli resistant", the word before is the name.
        return /(in|[ct]am|[mn]e|ole|id|em|multi|drug)$/.test(before) && !this.isEpithet(before) ? ' ' : ` ${before} `;
      });
    // "GDH positive, toxin negative" is a carrier. "Toxin negative" alone is a negative test.
    const lacksToxin = words.NO_TOXIN.test(bare);
    const withoutToxin = bare.replace(words.NO_TOXIN, ' ');
    if (lacksToxin && (words.FOUND.test(withoutToxin) || /non.?toxi|[,;(]/.test(bare))) bare = withoutToxin;

    const found = this.namesIn(bare);
    const implied = this.impliedBy(mentions, found.organisms);
    const chosen = this.reviewed.get(whole);
    const reviewed = chosen ? this.taxonomy.called(chosen) : undefined;
    const all = reviewed ? [reviewed] : chosen === null ? [] : unique([...found.organisms, ...implied]);
    const organisms = all.filter((each) => !all.some((other) => other !== each && isA(other, each.name)));
    const those = (isPresent: boolean) =>
      unique(mentions.filter((each) => each.isPresent === isPresent).map(({ marker }) => marker));
    const [markers, ruledOut] = [those(true), those(false)];
    const isDenial = (found.isDenial || ruledOut.length > 0) && !found.hasOtherName;
    const kind = organisms.length > 0 ? 'organism' : chosen === null ? 'none' : kindOf(rest, isDenial);
    return {
      kind,
      organisms,
      quantity,
      said,
      lacksToxin,
      markers: kind === 'none' ? [] : markers,
      ruledOut: ruledOut.filter((marker) => !markers.includes(marker)),
      isCode: found.isCode,
      isImplied: found.organisms.length === 0 && implied.length > 0,
      lacksSpecies: !reviewed && found.lacksSpecies && organisms.some(({ isSpecies }) => !isSpecies),
      isPlain: reviewed !== undefined || (found.isPlain && !found.isCode),
    };
  }

  private isEpithet(word: string): boolean {
    return this.taxonomy.all.some(({ name }) => name.endsWith(` ${word}`));
  }

  private impliedBy(mentions: readonly Mention[], named: readonly Organism[]): Organism[] {
    return mentions.flatMap(({ marker, names }) => {
      const organism = names ? this.taxonomy.called(names) : undefined;
      const hasCarrier = named.some((each) => isA(each, carrierOf(marker)));
      return organism && (!hasCarrier || (organism.isSpecies && named.some(({ name }) => isA(organism, name))))
        ? organism
        : [];
    });
  }

  private namesIn(text: string) {
    const code = text.replace(/[(),]| sp+\b/g, ' ').trim();
    const coded = this.taxonomy.coded(code);
    const kept = words.withoutDenials(this.withOneGenus(text).replace(/\bnon[ -][a-z]+/g, ' '));
    const clauses = kept.split(CLAUSE_END).flatMap((clause) => this.partedAtDenial(clause));
    const standing = clauses.filter((clause) => !this.isDenied(clause));
    const isDenial = standing.length < clauses.length || /\b(no(?! \d)|nil|negative for)\b/.test(text);
    const all = nameWords(standing.join(' ').replaceAll('/', ' or '));
    const { organisms, others, lacksSpecies } = this.scan(all);
    const isCode = coded !== undefined && organisms.length === 0;
    return {
      organisms: isCode ? [coded] : organisms,
      isCode,
      isDenial,
      lacksSpecies,
      isPlain: others.length === 0 && !isDenial && !/\bnot\b/.test(text),
      // What is not understood never passes for no growth.
      hasOtherName: others.some((word) => LIKE_AN_EPITHET.test(word) && !words.isTestWord(word) && word.length > 5),
    };
  }

  /** "Cutibacterium (Propionibacterium) acnes" gives the old genus too. */
  private withOneGenus(text: string): string {
    return text.replace(TWO_GENERA, (whole, own: string, other: string, epithet: string) => {
      const genus = [own, other].find((each) => this.taxonomy.at(nameWords(`${each} ${epithet}`), 0)?.length === 2);
      return genus ? `${genus} ${epithet}` : whole;
    });
  }

  /** In "smear negative Mycobacterium tuberculosis", the organism is no part of the denial. */
  private partedAtDenial(clause: string): string[] {
    const denial = words.DENIAL_AT_END.exec(clause);
    if (!denial || !/[a-z]/.test(clause.slice(0, denial.index))) return [clause];
    const end = denial.index + denial[0].length;
    const isFollowed = this.scan(nameWords(clause.slice(end))).organisms.length > 0;
    return isFollowed ? [clause.slice(0, end), ...this.partedAtDenial(clause.slice(end))] : [clause];
  }

  /** "Salmonella not isolated" denies the organism. "E. coli, O157 not detected" and "S. aureus PVL negative" do not. */
  private isDenied(clause: string): boolean {
    const denial = words.DENIAL_AT_END.exec(clause);
    if (!denial) return false;
    const before = clause.slice(0, denial.index);
    const { organisms, trailing } = this.scan(nameWords(before));
    return organisms.length === 0 || (!words.FOUND.test(clause) && trailing.every(words.isTestWord));
  }

  private scan(all: readonly string[]) {
    const organisms: Organism[] = [];
    const others: string[] = [];
    let [lacksSpecies, end] = [false, 0];
    for (let start = 0; start < all.length;) {
      const found = this.taxonomy.at(all, start);
      const word = all[start] ?? '';
      // After a word such as "curved", a bacillus is a shape and not the genus.
      const isShape = found?.organism.name === 'Bacillus' && start > 0 && others.at(-1) === all[start - 1];
      if (!found || isShape) {
        if (!PLAIN.has(word) && !/^\d$/.test(word)) others.push(word);
        start++;
        continue;
      }
      start += found.length;
      const next = all[start] ?? '';
      const isGenus = found.length === 1 && !found.organism.name.includes(' ') && Boolean(found.organism.family);
      lacksSpecies ||= isGenus && LIKE_AN_EPITHET.test(next) && !PLAIN.has(next) && !this.taxonomy.at(all, start);
      const rival = next === 'or' ? this.taxonomy.at([word, all[start + 1] ?? ''], 0) : undefined;
      const isEither = rival?.length === 2 && !all[start + 1]?.includes(all[start - 1] ?? '');
      organisms.push(isEither ? this.holdingBoth(found.organism, rival.organism) : found.organism);
      end = start += isEither ? 2 : 0;
    }
    return { organisms, others, lacksSpecies, trailing: all.slice(end) };
  }

  /** "Enterococcus faecalis/faecium" is neither species. */
  private holdingBoth(one: Organism, other: Organism): Organism {
    return this.taxonomy.called(one.lineage.find((name) => isA(other, name)) ?? '') ?? one;
  }
}

function kindOf(text: string, isDenial: boolean): OrganismText['kind'] {
  if (words.MIXED.test(words.withoutDenials(text))) return 'mixed';
  const isMore = /\b(but|except|apart|other than|however|then)\b/.test(text);
  const isFound = words.FOUND.test(words.withoutDenials(text).replace(words.DENIAL_AT_END, ' '));
  if (!isMore && !isFound && (isDenial || words.NOTHING.test(text))) return 'none';
  return words.PENDING.test(text) &&
    !words.FOUND.test(text) &&
    !/\b(growth|identification|id|sensitivit|susceptibilit)/.test(text)
    ? 'pending'
    : 'unread';
}
