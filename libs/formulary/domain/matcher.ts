import type { Drug, DrugKnowledge } from './drug.js';
import { readRoute, type Route } from './routes.js';
import { phraseOf, wordsOf } from './words.js';

export interface DrugMatch {
  /** Empty when the text names no known drug. A name is never guessed from a near one. */
  readonly drugs: readonly Drug[];
  /** Those of `drugs` that count as therapy: not an eye ointment, a line lock or a heparin flush. */
  readonly therapy: readonly Drug[];
  /** A word that is not known but is shaped like an antimicrobial's name, so that someone should look. */
  readonly suspect: string | null;
}

const LOCAL_FORM =
  /\b(cream|crm|ointment|oint|lotion|shampoo|lacquer|pessary|pessaries|topical|vaginal|oph?th\w*|eye|ear|otic)\b/;
const LINE_LOCK = /(?<!luer )\block\b|\bcatheter clearance\b/;
const FLUSH = /\b(flush|hepsal|heplock|heparini[sz]ed saline)\b/;
const SYSTEMIC_ROUTES: readonly Route[] = ['iv', 'im', 'sub', 'po'];

/** Stems of international non-proprietary names, with room for a slip of the pen. */
const ANTIMICROBIAL_SHAPE =
  /^ce(f|ph)[a-z]{3}|cill?ine?$|penem$|[a-z]{2}m[yi]cine?$|oxacine?$|cycline?$|conazole?$|nidazole?$|fungin$|[a-z]{3}vir$|planin$|vancin$|zolid$|bactam$/;

/** Turns text as hospitals write it into drugs. Results are remembered, as a ward repeats the same few texts. */
export class DrugMatcher {
  private readonly names = new Map<string, string>();
  private readonly drugs: Map<string, Drug>;
  private readonly longestPhrase: number;
  private readonly remembered = new Map<string, DrugMatch>();

  constructor({ drugs, partners }: DrugKnowledge) {
    this.drugs = new Map(drugs.map((drug) => [drug.name, drug]));
    const spellings = [...drugs.map(({ name, aliases }) => [name, aliases] as const), ...Object.entries(partners)];
    for (const [name, aliases] of spellings) {
      for (const phrase of [name, ...aliases].map(phraseOf)) {
        if ((this.names.get(phrase) ?? name) !== name) throw new Error(`"${phrase}" names two drugs.`);
        this.names.set(phrase, name);
      }
    }
    this.longestPhrase = Math.max(...[...this.names.keys()].map((phrase) => phrase.split(' ').length));
  }

  match(drugText: string, routeText: string | null): DrugMatch {
    const key = `${drugText}\n${routeText}`;
    if (this.remembered.size > 50_000) this.remembered.clear();
    const match = this.remembered.get(key) ?? this.work(wordsOf(drugText), readRoute(routeText));
    this.remembered.set(key, match);
    return match;
  }

  private work(words: string[], route: Route | null): DrugMatch {
    const { found, unknown } = this.findNames(words);
    const phrase = words.join(' ');
    const shaped = unknown.find((word) => ANTIMICROBIAL_SHAPE.test(word));
    // With an inhibitor that we do not know, the known half alone would be the wrong drug.
    const drugs = shaped?.endsWith('bactam') ? [] : this.combine(found);
    return {
      drugs,
      therapy: drugs.filter((drug) => isTherapy(drug, phrase, route)),
      suspect: shaped && !isLocal(phrase, route) ? shaped : null,
    };
  }

  /** Takes the longest known phrase at each word, so "penicillin v" is not read as "penicillin". */
  private findNames(words: string[]) {
    const found = new Set<string>();
    const unknown: string[] = [];
    for (let start = 0; start < words.length;) {
      let length = Math.min(this.longestPhrase, words.length - start);
      const nameHere = () => this.names.get(words.slice(start, start + length).join(' '));
      while (length > 1 && !nameHere()) length--;
      const name = nameHere();
      if (name) found.add(name);
      else unknown.push(...words.slice(start, start + 1));
      start += length;
    }
    return { found, unknown };
  }

  /** Ingredients that make up a combination become that combination, in whichever order they were written. */
  private combine(found: Set<string>): Drug[] {
    const isPresent = ({ name, ingredients }: Drug) =>
      found.has(name) || (ingredients.length > 0 && ingredients.every((ingredient) => found.has(ingredient)));
    const present = [...this.drugs.values()].filter(isPresent);
    const isPartOf = (part: Drug, whole: Drug) =>
      part !== whole &&
      (part.ingredients.length > 0 ? part.ingredients : [part.name]).every((name) => whole.ingredients.includes(name));
    return present.filter((drug) => !present.some((whole) => isPartOf(drug, whole)));
  }
}

/** When in doubt it counts: a patient listed needlessly costs a glance, and a patient missed can be harmed. */
function isTherapy(drug: Drug, phrase: string, route: Route | null): boolean {
  // An opioid on the skin or in the nose is meant to be absorbed.
  if (drug.drugClass === 'opioid') return true;
  if (drug.name === 'heparin' && FLUSH.test(phrase)) return false;
  return !isLocal(phrase, route);
}

function isLocal(phrase: string, route: Route | null): boolean {
  if (route === 'TOP' || route === 'NOT' || LINE_LOCK.test(phrase)) return true;
  // "Amoxicillin for ear infection", taken by mouth, is not an ear drop.
  return LOCAL_FORM.test(phrase) && !(route && SYSTEMIC_ROUTES.includes(route));
}
