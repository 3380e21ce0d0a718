import type { DrugClass } from '#formulary/contract';
import { Memo } from '#kernel';
import type { Drug } from './drug.js';
import { respell, slipsBetween } from './words.js';

/** What an unknown word was probably meant to be. It is shown to a person, and never taken. */
export interface Guess {
  readonly drugClass: DrugClass;
  /** Null where only the shape of the word speaks. */
  readonly drug: string | null;
}

/** Stems of international non-proprietary names, with room for a slip of the pen. */
const SHAPES: [DrugClass, RegExp][] = [
  [
    'antimicrobial',
    /^ce(f|ph)[a-z]{3}|cill?ine?$|penem$|[a-z]{2}m[yi]cine?$|oxacine?$|cycline?$|conazole?$|nidazole?$|fungin$|[a-z]{3}vir$|planin$|vancin$|zolid$|bactam$/,
  ],
  ['antithrombotic', /parin$|xaban$|gatran$|grel(or)?$|irudin$|teplase$/],
  ['opioid', /codone$|morph(ine|one)$|fentan[iy]l$|adol$/],
];
const SHAPED_BUT_NOT =
  /^(bleomycin|mitomycin|dactinomycin|actinomycin|cephalic|cephalosporin|cephalgia|panadol|ozogamicin|plicamycin)$/;

export const classByShape = (word: string) =>
  SHAPED_BUT_NOT.test(word) ? undefined : SHAPES.find(([, shape]) => shape.test(word))?.[0];

/** Ordinary words and other drugs that begin, or are a slip from, a name. */
const NOT_A_GUESS =
  /^(line|lines|poly|anti|acet|meth|methyl|pent|prim|prime|trim|tetra|para|benz|benzyl|chlor|sulf|sulfa|silver|sodium|long|short|state|states|active|cream|urine|iodine|cardia|trauma|forte|fort|ultra|macro|mini|heparinoid|hepatic|vita|zinc|oral|dose|cycle|drop|strep|hydro|oxygen|amino|ampoule|codes?|topi|mass|phos|ester|ethanol|terazosin|saline|septic|sept|tear|tears|premix|pyridium|streptozocin|piperazine)$/;

/** Evens out letters that sound alike. */
const soundOf = (word: string) =>
  respell(word)
    .replaceAll('ph', 'f')
    .replace(/c(?=[eiy])|z/g, 's')
    .replaceAll('y', 'i')
    .replaceAll('k', 'c')
    .replace(/(.)\1/g, '$1');

/** The same for fentanyl and "fentynal". */
const withVowelsSorted = (sound: string) =>
  sound.replace(/[aeiou]/g, '.') + (sound.match(/[aeiou]/g) ?? []).toSorted().join('');

const slipsAllowed = ({ length }: string) => (length < 5 ? 0 : length < 9 ? 1 : 2);

export class Misspellings {
  private readonly names: { sound: string; drug: Drug; isOwnName: boolean }[];
  private readonly remembered = new Memo<Drug | null>();

  constructor(drugs: readonly Drug[]) {
    this.names = drugs.flatMap((drug) =>
      [drug.name, ...drug.aliases, ...drug.sharedBrands].map((name) => ({
        sound: soundOf(name.toLowerCase().replace(/[^a-z]/g, '')),
        drug,
        isOwnName: name === drug.name,
      })),
    );
  }

  /** Only the first word of a text may be a name cut short, and beside a known drug only a long word counts. */
  guess(unknown: readonly string[], firstWord: string | undefined, namesADrug: boolean): Guess | null {
    const words = unknown.filter(
      (word) => word.length >= (namesADrug ? 7 : 4) && !NOT_A_GUESS.test(word) && !SHAPED_BUT_NOT.test(word),
    );
    for (const word of words) {
      const drug = this.nearest(word, word === firstWord);
      const drugClass = drug ? drug.drugClass : classByShape(word);
      if (drugClass) return { drugClass, drug: drug?.name ?? null };
    }
    return null;
  }

  private nearest(word: string, mayBeCut: boolean): Drug | null {
    return this.remembered.of(mayBeCut ? `${word}…` : word, () => this.search(word, mayBeCut));
  }

  private search(word: string, mayBeCut: boolean): Drug | null {
    const sound = soundOf(word);
    const limit = slipsAllowed(sound);
    const near = this.names.flatMap(({ sound: name, drug, isOwnName }) => {
      const isCut = mayBeCut && sound.length >= 4 && name.startsWith(sound);
      const most = name.startsWith(sound.slice(0, 2)) ? limit : Math.min(1, limit, sound.length - 5);
      const typed = slipsBetween(sound, name, Math.max(0, most));
      const differsInVowels =
        sound.length >= 7 && sound.length === name.length && withVowelsSorted(name) === withVowelsSorted(sound);
      const slips = Math.min(typed, isCut ? 0.5 : differsInVowels ? 1.5 : Infinity);
      // Of equals, a drug's own name comes before a brand, and one drug before a combination.
      return slips === Infinity ? [] : { drug, rank: slips + (isOwnName ? 0 : 0.1) + drug.ingredients.length / 100 };
    });
    near.sort((a, b) => a.rank - b.rank || Number(b.drug.drugClass !== null) - Number(a.drug.drugClass !== null));
    return near[0]?.drug ?? null;
  }
}
