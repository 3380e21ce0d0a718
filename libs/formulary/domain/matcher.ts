import type { ReferenceRow } from '#formulary/contract';
import { unique } from '#kernel';
import type { Drug } from './drug.js';
import { Misspellings, classByShape, type Guess } from './misspellings.js';
import type { Route, Routes } from './routes.js';
import { PARTNERS } from './starter/antibacterials.js';
import { isLocal, isTherapy, routeUnlessSwallowed } from './therapy.js';
import { keyOf, nameKey, respell, slipsBetween, wordsOf } from './words.js';

export interface DrugMatch {
  /** Those with a stewardship list come first. Empty when the text names no known drug: a near name is never taken. */
  readonly drugs: readonly Drug[];
  /** Those of `drugs` that count as therapy: not an eye ointment, a line lock or a heparin flush. */
  readonly therapy: readonly Drug[];
  /** As given, or else as the text itself names it. */
  readonly route: Route | null;
  /** A word that is not known but is shaped like an antimicrobial's name, so that someone should look. */
  readonly suspect: string | null;
  /** The drug or class with a stewardship list that an unknown word may be meant for. */
  readonly guess: Guess | null;
  /** Unknown or suspect, and nobody has yet said what it is. */
  readonly needsReview: boolean;
}

/** "Protamine for heparin reversal" and "heparin-free saline" speak of a drug without ordering it. */
const MENTION_BEFORE =
  /\b(no|non|not|without|instead of|in place of|replaces|allergic to|allergy to|diluent for|while on|reversal of|to reverse|molecular weight|((chang|switch|convert)\w*|step ?down) from)$/;
const MENTION_AFTER =
  /^(free(?! base)|reversal|antidote|overdose|toxicity|allerg(y|ic)(?! to\b)|induced|(trough|peak|random|level|assay| )+$)/;
/** In "Clindamycin (allergy: penicillin)" only the punctuation tells which drug the allergy is to. */
const ALLERGY_NOTE = /[([,;.-]\s*allerg(y|ies|ic)[\s:-]+(to\s+)?(?=[a-z])/gi;
const PATCH_BRAND = /\b(norspan|butrans|butec|transtec|dur[oa]gesic|matrifen)/;
const PATCH = new RegExp(`\\bpatch|\\b(mcg|ug|microg\\w*) (per )?(h|hr|hour)\\b|${PATCH_BRAND.source}`);

const CATION = /^(potassium|calcium|magnesium|zinc|iron|ferrous)$/;
const SUPPLEMENT = /^(Vitamin|Potassium|Calcium|Magnesium|Zinc|Iron)$/;

const MOST_REMEMBERED = 50_000;

/** Turns text as hospitals write it into drugs. Results are remembered, as a ward repeats the same few texts. */
export class DrugMatcher {
  private readonly names = new Map<string, string[]>();
  private readonly drugs: Map<string, Drug>;
  private readonly combinations: Drug[];
  private readonly reviewed: Map<string, ReferenceRow<'matches'>>;
  private readonly longestPhrase: number;
  private readonly remembered = new Map<string, Map<string | null, DrugMatch>>();
  private worked = 0;
  private misspellings: Misspellings | undefined;

  constructor(
    drugs: readonly Drug[],
    reviewed: readonly ReferenceRow<'matches'>[],
    private readonly routes: Routes,
  ) {
    this.drugs = new Map(drugs.map((drug) => [drug.name, drug]));
    this.combinations = drugs.filter(({ ingredients }) => ingredients.length > 0);
    this.reviewed = new Map(reviewed.map((row) => [keyOf(row.text), row]));

    const learn = (text: string, name: string) => this.names.set(nameKey(text), [name]);
    for (const name of drugs.flatMap(({ ingredients }) => ingredients)) learn(name, name);
    for (const [name, aliases] of Object.entries(PARTNERS)) for (const alias of aliases) learn(alias, name);
    for (const { name, sharedBrands } of drugs) {
      for (const key of sharedBrands.map(nameKey)) this.names.set(key, [...(this.names.get(key) ?? []), name]);
    }
    for (const { name, aliases } of drugs) for (const text of [...aliases, name]) learn(text, name);
    this.longestPhrase = [...this.names.keys()].reduce((most, key) => Math.max(most, key.split(' ').length), 1);
  }

  match(drugText: string, routeText: string | null): DrugMatch {
    const known = this.remembered.get(drugText)?.get(routeText);
    if (known) return known;
    if (++this.worked % MOST_REMEMBERED === 0) this.remembered.clear();
    const match = this.work(drugText, routeText);
    const byRoute = this.remembered.get(drugText) ?? new Map<string | null, DrugMatch>();
    this.remembered.set(drugText, byRoute.set(routeText, match));
    return match;
  }

  /** The drug that has exactly this name, spelling or brand. */
  named(text: string): Drug | undefined {
    const [name = '', other] = this.names.get(nameKey(text)) ?? [];
    return other ? undefined : this.drugs.get(name);
  }

  /** Every drug that a text speaks of, ordered or not. */
  drugsNamedIn(text: string): Drug[] {
    const { found, mentioned } = this.findNames(wordsOf(text));
    return this.combine(new Set([...found, ...mentioned]));
  }

  /** For a pharmacist to judge: how much a text looks like a drug of interest, from 0 to 1, and which it may be. */
  suggest(drugText: string): { likeness: number; suggestions: string[] } {
    const { found, unknown } = this.findNames(wordsOf(drugText));
    const words = unknown.filter((word) => /^[a-z]{4,}$/.test(word));
    const scores = new Map(this.halfRead(found, unknown).map(({ name }) => [name, 1]));
    for (const [key, names] of this.names) {
      const likeness = Math.max(0, ...words.map((word) => likenessOf(respell(word), key)));
      if (likeness === 0) continue;
      for (const name of names.filter((each) => this.drugs.get(each)?.drugClass)) {
        scores.set(name, Math.max(likeness, scores.get(name) ?? 0));
      }
    }
    const best = [...scores].sort(([, a], [, b]) => b - a).slice(0, 3);
    const isShaped =
      [...found].some((name) => this.drugs.get(name)?.drugClass !== null) || words.some((word) => classByShape(word));
    return { likeness: Math.max(best[0]?.[1] ?? 0, isShaped ? 0.85 : 0), suggestions: best.map(([name]) => name) };
  }

  private work(text: string, routeText: string | null): DrugMatch {
    const words = wordsOf(text.replace(ALLERGY_NOTE, ' allergic to '));
    const phrase = words.join(' ');
    const given = this.routes.read(routeText) ?? routeUnlessSwallowed(this.routes.within(text), phrase);
    const isPatch = given ? given === 'TOP' && PATCH.test(phrase) : PATCH_BRAND.test(phrase);
    const route = isPatch ? 'patch' : given;
    const review = this.reviewed.get(keyOf(text));
    const { drugs, suspect, guess } = review
      ? { drugs: this.asReviewed(review, words), suspect: null, guess: null }
      : this.read(words);
    drugs.sort((a, b) => Number(b.drugClass !== null) - Number(a.drugClass !== null));
    return {
      drugs,
      therapy: review?.notTherapy ? [] : drugs.filter((drug) => isTherapy(drug, text, phrase, route)),
      route,
      suspect: isLocal(text, phrase, route) ? null : suspect,
      guess: guess?.drugClass !== 'opioid' && isLocal(text, phrase, route) ? null : guess,
      needsReview: !review && (drugs.length === 0 || suspect !== null || guess !== null),
    };
  }

  /** A text that is "not of interest" is on no list, but a drug that it names can still interact. */
  private asReviewed({ drugs }: ReferenceRow<'matches'>, words: string[]): Drug[] {
    if (drugs.length > 0) return drugs.flatMap((name) => this.named(name) ?? []);
    return this.read(words).drugs.filter(({ drugClass }) => !drugClass);
  }

  private read(words: string[]) {
    const { found, unknown } = this.findNames(words);
    const drugs = this.combine(found);
    const stray = [...found].find(
      (name) => !this.drugs.has(name) && !drugs.some(({ ingredients }) => ingredients.includes(name)),
    );
    const [half] = this.halfRead(found, unknown);
    const otherHalf = stray ?? half?.word;
    const suspect = otherHalf ?? unknown.find(isAntimicrobialShaped) ?? null;
    // The paracetamol in "Oxycodne/APAP" must not hide the other word from a pharmacist.
    this.misspellings ??= new Misspellings([...this.drugs.values()]);
    const mayHideOne = suspect !== null || drugs.every(({ drugClass }) => !drugClass);
    const near = mayHideOne && !half ? this.misspellings.guess(unknown, words[0], drugs.length > 0) : null;
    const guess = near ?? (suspect ? { drugClass: 'antimicrobial' as const, drug: half?.name ?? null } : null);
    // With a partner that we do not know it by, the known half alone would be the wrong drug.
    return { drugs: otherHalf || suspect?.endsWith('bactam') ? [] : drugs, suspect, guess };
  }

  /** Combinations of which one ingredient is named, and another may be, by a word that is misspelt or cut short. */
  private halfRead(found: Set<string>, unknown: string[]) {
    const drugs = this.combine(found);
    return this.combinations
      .filter((whole) => !drugs.includes(whole) && whole.ingredients.some((name) => found.has(name)))
      .flatMap(({ name, ingredients }) => {
        const others = ingredients.filter((each) => !found.has(each));
        const missing = [
          ...others,
          ...Object.entries(PARTNERS).flatMap(([part, aliases]) => (others.includes(part) ? aliases : [])),
        ];
        const word = unknown.find((each) => missing.some((part) => mayBeShortFor(respell(each), nameKey(part))));
        return word ? [{ name, word }] : [];
      });
  }

  /** Takes the longest known phrase at each word, so "penicillin v" is not read as "penicillin". */
  private findNames(words: string[]) {
    const keys = words.map(respell);
    const [found, mentioned, unknown] = [new Set<string>(), new Set<string>(), [] as string[]];
    const incidentals = new Set<string>();
    for (let start = 0; start < words.length;) {
      let end = Math.min(start + this.longestPhrase, words.length);
      const namesHere = () => this.names.get(keys.slice(start, end).join(' '));
      while (end > start + 1 && !namesHere()) end--;
      const names = namesHere();
      const isMention =
        names &&
        (MENTION_BEFORE.test(words.slice(0, start).join(' ')) || MENTION_AFTER.test(words.slice(end).join(' ')));
      const isIncidental = names && this.isIncidental(names, words.slice(start, end));
      // What it is dissolved in does not say what "Mystery in glucose 5%" is.
      const isDiluent = isIncidental && /\bin( \d+| ml| l)*$/.test(words.slice(0, start).join(' '));
      for (const name of names ?? [])
        (isMention || isDiluent ? mentioned : isIncidental ? incidentals : found).add(name);
      if (!names) unknown.push(...words.slice(start, end));
      start = end;
    }
    const isSupplement = (name: string) => SUPPLEMENT.test(this.drugs.get(name)?.family ?? '');
    const first = [...incidentals].find((name) => this.drugs.get(name)?.family !== 'Fluid') ?? [...incidentals][0];
    if (first && [...found].every((name) => isSupplement(name) && isSupplement(first))) found.add(first);
    for (const name of incidentals) if (!isSupplement(name)) mentioned.add(name);
    return { found, mentioned, unknown };
  }

  /** The saline of an infusion, the naloxone in Targin and the potassium of a salt are not drugs that were ordered. */
  private isIncidental([name = '']: string[], words: string[]): boolean {
    return CATION.test(words.join(' ')) || this.drugs.get(name)?.properties.includes('onlyAlone') === true;
  }

  /** Ingredients that make up a combination become that combination, in whichever order they were written. */
  private combine(found: Set<string>): Drug[] {
    const named = [...found].flatMap((name) => this.drugs.get(name) ?? []);
    const parts = new Set([...found, ...named.flatMap(({ ingredients }) => ingredients)]);
    const present = unique([
      ...named,
      ...this.combinations.filter((drug) => drug.ingredients.every((name) => parts.has(name))),
    ]);
    const isPartOf = (part: Drug, whole: Drug) =>
      whole.ingredients.length > part.ingredients.length &&
      (part.ingredients.length > 0 ? part.ingredients : [part.name]).every((name) => whole.ingredients.includes(name));
    return present.filter((drug) => !present.some((whole) => isPartOf(drug, whole)));
  }
}

const isAntimicrobialShaped = (word: string) => classByShape(word) === 'antimicrobial';

/** A start of the name, with a slip or two if it is long. "Iso" begins "iso-osmotic" more often than "isoniazid". */
const mayBeShortFor = (word: string, name: string) =>
  word.length >= 3 && word !== 'iso' && slipsBetween(word, name, word.length < 8 ? 0 : 2, true) < Infinity;

function likenessOf(word: string, name: string): number {
  // Some systems cut names short.
  if (name.startsWith(word)) return Math.min(0.9, 0.4 + word.length / 12);
  const slips = slipsBetween(word, name, Math.floor(word.length / 4));
  return slips === Infinity ? 0 : 1 - slips / Math.max(word.length, name.length);
}
