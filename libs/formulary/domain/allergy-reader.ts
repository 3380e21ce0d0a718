import { unique } from '#kernel';
import { AllergenSpellings } from './allergen-spellings.js';
import * as words from './allergy-words.js';
import type { Drug } from './drug.js';
import type { DrugMatcher } from './matcher.js';
import { phraseOf, wordsOf } from './words.js';

/** Gravest first. */
export const REACTIONS = ['severeSkin', 'severeDelayed', 'immediate', 'unknown', 'mild', 'sideEffect'] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface Named {
  readonly drugs: readonly Drug[];
  /** Allergy groups and classes, in lower case. */
  readonly groups: readonly string[];
}

export interface Label extends Named {
  readonly reaction: Reaction;
}

export interface AllergyReading {
  readonly labels: readonly Label[];
  readonly tolerated: Named;
  /** What a misspelt word was taken for. */
  readonly guesses: readonly string[];
  /** It may name a drug, and which is not known. */
  readonly isUnread: boolean;
}

export interface WrittenAllergy {
  readonly substance: string;
  readonly reaction?: string | null;
  readonly severity?: string | null;
  readonly isHighRisk?: boolean;
}

const DRUG_SHAPED = /^[a-z]{4,}(in|ine|ol|ole|one|ide|ex|am|il|ef)$/;
const REACTION_WORDS = [words.SEVERE_DELAYED, words.IMMEDIATE, words.MILD].map(({ source }) => new RegExp(source, 'g'));
const isNothing = ({ drugs, groups }: Named) => drugs.length + groups.length === 0;
const groupsOf = ({ drugs, groups }: Named) =>
  unique([...groups, ...drugs.map(({ allergyGroup, name }) => (allergyGroup ?? name).toLowerCase())]);

function reactionIn(said: string, isOpioid: boolean): Reaction {
  const phrase = said.replace(/\b(no|not|without|denies|nil|never) (?!known)\w+( (or|nor) \w+)*/g, '');
  if (words.SEVERE_SKIN.test(phrase)) return 'severeSkin';
  if (words.SEVERE_DELAYED.test(phrase)) return 'severeDelayed';
  if (words.IMMEDIATE.test(phrase)) return 'immediate';
  const rest = phrase.replace(words.SIDE_EFFECT, '').replace(isOpioid ? words.ITCH : /^$/g, '');
  if (words.MILD.test(rest)) return /\bsevere\b/.test(rest) ? 'unknown' : 'mild';
  return rest !== phrase && rest.replace(words.FILLER, '').trim() === '' ? 'sideEffect' : 'unknown';
}

/** Reads an allergy as it was written: misspelt, denied, taken off, or with what has been tolerated since. */
export class AllergyReader {
  private readonly groups: readonly string[];
  private spellings: AllergenSpellings | undefined;

  constructor(
    private readonly drugs: readonly Drug[],
    private readonly matcher: DrugMatcher,
  ) {
    const names = drugs.flatMap(({ allergyGroup, family }) => [allergyGroup ?? [], family ?? []].flat());
    this.groups = unique(names.map((name) => name.toLowerCase()));
  }

  read({ substance, reaction, severity, isHighRisk }: WrittenAllergy): AllergyReading {
    const [guesses, tolerated] = [[] as string[], [] as Named[]];
    const found: { named: Named; said: string[] }[] = [];
    let [isUnread, isAccountedFor] = [false, false];
    const clausesOf = (text: string, isReaction: boolean) =>
      text.split(words.CLAUSE_END).flatMap((part) => (phraseOf(part) ? [{ phrase: phraseOf(part), isReaction }] : []));
    const isInDoubt = words.DOUBT.test(`${substance} ${reaction ?? ''}`);
    let last: 'label' | 'tolerated' | 'denied' = 'label';

    const clauses = [...clausesOf(substance, false), ...clausesOf(reaction ?? '', true)];
    for (const [index, { phrase, isReaction }] of clauses.entries()) {
      const { named, rest } = this.namedIn(phrase, guesses, found.length > 0);
      // Whatever else a clause says, one that tells of a reaction is a label.
      const isPlain = reactionIn(phrase.replace(words.SIDE_EFFECT, ''), false) === 'unknown';
      const isRemoved = isPlain && !isInDoubt && words.REMOVED.test(phrase) && groupsOf(named).length < 2;
      const isDenied =
        words.DENIED.test(phrase) &&
        (isNothing(named) || this.without(named, phrase).replace(words.DENIAL, '').trim() === '');
      if (isRemoved || isDenied) {
        // "NKDA" after a label contradicts it, and the label stands.
        const label = isRemoved || /not \w* ?allergic$/.test(phrase) ? found.at(-1) : undefined;
        if (label && groupsOf(named).every((group) => groupsOf(label.named).includes(group))) found.pop();
        else if (isRemoved) tolerated.push(named);
        [last, isAccountedFor] = ['denied', true];
      } else if (words.TOLERATED.test(phrase) && (isPlain || isNothing(named))) {
        tolerated.push(named);
        found.at(-1)?.said.push(isPlain ? '' : phrase);
        [last, isAccountedFor] = ['tolerated', isAccountedFor || !isNothing(named)];
      } else if (isNothing(named) || (found.length > 0 && words.NOT_THE_CULPRIT.test(phrase))) {
        found.at(-1)?.said.push(phrase);
        isAccountedFor ||= !isReaction && words.NOT_A_DRUG.test(phrase);
        isUnread ||= !isReaction && rest.some((word) => DRUG_SHAPED.test(word));
      } else if (
        last === 'tolerated' &&
        rest.length === 0 &&
        !this.tellsOfReaction(`${phrase} ${clauses[index + 1]?.phrase ?? ''}`)
      ) {
        tolerated.push(named);
      } else {
        // A drug in the reaction says more exactly what the substance was.
        found.push({ named, said: [...(isReaction ? (found.at(-1)?.said ?? []) : []), this.without(named, phrase)] });
        last = 'label';
      }
    }

    const isGrave = isHighRisk === true || severity === 'severe';
    const own = found.map(({ named, said }) => {
      const isOpioid = named.groups.includes('opioid') || named.drugs.some(({ drugClass }) => drugClass === 'opioid');
      return { ...named, reaction: reactionIn(said.join(' '), isOpioid) };
    });
    // "Penicillin, cefalexin (anaphylaxis)" may speak of both.
    const gravest = REACTIONS.slice(0, 3).find((each) => own.some((label) => label.reaction === each));
    const labels = own.map((label): Label => {
      const shared = label.reaction === 'unknown' ? (gravest ?? 'unknown') : label.reaction;
      const isRaised = isGrave && REACTIONS.indexOf(shared) > REACTIONS.indexOf('immediate');
      return { ...label, reaction: !isRaised ? shared : shared === 'sideEffect' && !isHighRisk ? shared : 'immediate' };
    });
    const { drugs: reviewed, needsReview } = this.matcher.match(substance, null);
    if (labels.length === 0 && !isAccountedFor && reviewed.length > 0)
      labels.push({ drugs: reviewed, groups: [], reaction: reactionIn(phraseOf(reaction ?? ''), false) });
    return {
      labels,
      tolerated: { drugs: tolerated.flatMap(({ drugs }) => drugs), groups: tolerated.flatMap(({ groups }) => groups) },
      guesses: unique(guesses),
      isUnread: labels.length > 0 ? isUnread : needsReview && (isUnread || !isAccountedFor),
    };
  }

  /** The groups and classes that some words name, such as "sulfa drugs". */
  groupsIn(phrase: string): string[] {
    const singular = ` ${phrase} `.replaceAll('s ', ' ');
    return unique([
      ...this.groups.filter((group) => singular.includes(` ${phraseOf(group)} `.replaceAll('s ', ' '))),
      ...words.GROUP_WORDS.flatMap(([pattern, groups]) => (pattern.test(phrase) ? groups : [])),
    ]);
  }

  private tellsOfReaction(phrase: string): boolean {
    return /allerg|react/.test(phrase) || reactionIn(phrase, false) !== 'unknown';
  }

  /** `rest` holds the words that are not understood. */
  private namedIn(phrase: string, guesses: string[], followsAllergen: boolean): { named: Named; rest: string[] } {
    const plain = [...REACTION_WORDS, words.SIDE_EFFECT, new RegExp(words.NOT_A_DRUG, 'g'), words.FILLER].reduce(
      (text, pattern) => text.replace(pattern, ' '),
      phrase,
    );
    const rest: string[] = [];
    const mended = wordsOf(phrase).map((word) => {
      if (!wordsOf(plain).includes(word) || !isNothing(this.exactlyIn(word))) return word;
      const near = this.nearest(word, followsAllergen);
      if (near) guesses.push(near);
      else rest.push(word);
      return near ?? word;
    });
    // Adrenaline in a reaction is what treated it.
    const named = this.exactlyIn(
      mended.filter((word) => !followsAllergen || !/^(adrenaline|epi\w+)$/.test(word)).join(' '),
    );
    return { named, rest };
  }

  private exactlyIn(phrase: string): Named {
    const drugs = this.matcher.drugsNamedIn(phrase);
    // "Penicillin V" names one drug, and "penicillin" both a drug and its group.
    const isOneDrug = /\bpen(icillin)? (v|vk|g)\b/.test(phrase);
    return { drugs, groups: this.groupsIn(phrase).filter((group) => !isOneDrug || group !== 'penicillin') };
  }

  private without(named: Named, phrase: string): string {
    const isName = (word: string) => !isNothing(this.exactlyIn(word)) || this.nearest(word, false) !== undefined;
    const isReaction = (word: string) => reactionIn(word, true) !== 'unknown';
    const names = named.drugs.flatMap(({ name }) => wordsOf(name));
    return wordsOf(phrase)
      .filter((word) => isReaction(word) || !(names.includes(word) || isName(word)))
      .join(' ');
  }

  private nearest(word: string, followsAllergen: boolean): string | undefined {
    // Plain words in a reaction are often a slip away from a short brand.
    return word.length < (followsAllergen ? 8 : 5)
      ? undefined
      : (this.spellings ??= new AllergenSpellings(this.drugs, this.groups)).nearest(word);
  }
}
