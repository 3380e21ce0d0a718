import { CLASS_OF_CATEGORY, type DrugFacts, type ReferenceRow } from '#formulary/contract';
import { Memo, sum } from '#kernel';
import { quantityGiven, readQuantity, type Quantity, type Written } from './quantities.js';
import { isInjected, type Route } from './routes.js';
import { wordsOf } from './words.js';

/** How much of one drug a dose holds. Of a combination, its first ingredient: 4.5 g of Tazocin is 4 g. */
export interface Amount extends Pick<Quantity, 'unit' | 'isPerKg' | 'per'> {
  readonly least: number;
  readonly most: number;
  /** The ingredient's share of it, if it may also be the weight of the whole combination. */
  readonly shareIfWhole: number | null;
}

const SIMPLE_ANALGESIC = /paracetamol|acetaminophen|apap|ibuprofen|aspirin|co-?codamol|co-?dydramol|panadeine/i;
/** A tablet has at least this much of a simple analgesic, and less of the opioid that it is combined with. */
const SIMPLE_ANALGESIC_MG = 200;

function opioidIn(parts: readonly number[], drugText: string): number | null {
  const [smaller, larger] = [Math.min(...parts), Math.max(...parts)];
  if (parts.length === 1) return larger >= SIMPLE_ANALGESIC_MG && SIMPLE_ANALGESIC.test(drugText) ? null : larger;
  if (/caine\b/i.test(drugText)) return null;
  return SIMPLE_ANALGESIC.test(drugText) || (larger >= SIMPLE_ANALGESIC_MG && !/naloxone|targin/i.test(drugText))
    ? smaller
    : larger;
}

/** Null where it cannot be told which of two amounts is this drug's. */
export function amountOf(drug: DrugFacts, quantity: Quantity, drugText: string): Amount | null {
  const { parts, leastShare, unit, isPerKg, per } = quantity;
  const wholes = drug.inhibitorDoses.map((pair) => pair.split('=').map((grams) => Number(grams) * 1000));
  const shares = wholes.map(([whole = 1, counted = 1]) => counted / whole);
  const [, listed] = wholes.find(([whole = 0]) => Math.abs(whole - sum(parts)) < 1e-6) ?? [];
  const [share = 1] = shares;
  const ofPair = () => (drug.ingredients.length === 0 ? null : share < 0.5 ? Math.min(...parts) : Math.max(...parts));
  const most =
    CLASS_OF_CATEGORY[drug.category] === 'opioid'
      ? opioidIn(parts, drugText)
      : parts.length > 1
        ? ofPair()
        : unit === 'mg' && !isPerKg && listed !== undefined
          ? listed
          : sum(parts);
  if (most === null) return null;
  const isFixedRatio = shares.length > 0 && shares.every((each) => Math.abs(each - share) < 0.001);
  const shareIfWhole = isFixedRatio && parts.length === 1 && listed === undefined ? share : null;
  return { least: most * leastShare, most, unit, isPerKg, per, shareIfWhole };
}

/** The same amount in the other unit, for a drug that is charted in both. Null if it has no equivalence. */
export function inUnit<Some extends Pick<Amount, 'unit' | 'least' | 'most'>>(
  amount: Some,
  unit: Amount['unit'],
  { mgInMillionUnits }: DrugFacts,
): Some | null {
  if (amount.unit === unit) return amount;
  if (!mgInMillionUnits) return null;
  const scale = unit === 'mg' ? mgInMillionUnits / 1e6 : 1e6 / mgInMillionUnits;
  return { ...amount, unit, least: amount.least * scale, most: amount.most * scale };
}

export const howGiven = (route: Route | null) => (route === 'patch' ? route : isInjected(route) ? 'injected' : 'other');

/** Reads doses, knowing the strengths of products whose names do not give one. */
export class Amounts {
  private readonly products: { words: string[]; strength: Quantity | null }[];
  private readonly remembered = new Memo<Amount | null>();

  constructor(rows: readonly ReferenceRow<'products'>[]) {
    this.products = rows
      .map(({ name, strength }) => ({ words: wordsOf(name), strength: readQuantity(strength) }))
      .sort((a, b) => b.words.length - a.words.length);
  }

  /** The product that has the most words in the text. "Forte" and "DS" always make it another. */
  strengthOf(drugText: string): Quantity | null {
    const words = wordsOf(drugText);
    const marks = words.filter((word) =>
      /^(forte|ds|plus|extra|paediatric|syrup|suspension|liquid|mixture)$/.test(word),
    );
    const isIt = (product: string[]) =>
      product.every((word) => words.includes(word)) && marks.every((mark) => product.includes(mark));
    return this.products.find((product) => isIt(product.words))?.strength ?? null;
  }

  read(written: Written, drug: DrugFacts, route: Route | null): Amount | null {
    const key = [written.drugText, written.dose, written.unit, drug.name, route].join('\n');
    return this.remembered.of(key, () => {
      const quantity = quantityGiven(written, howGiven(route), this.strengthOf(written.drugText));
      return quantity && amountOf(drug, quantity, written.drugText);
    });
  }
}
