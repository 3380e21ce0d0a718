import {
  SIMPLE_ANALGESIC_MG,
  formatDose,
  isInjected,
  isOfSimpleAnalgesic,
  type Drug,
  type Route,
} from '#formulary/domain';
import type { Administration } from '#patients/contract';

export interface Amount {
  readonly value: number;
  readonly unit: string;
  /** Of a combination's second ingredient. */
  readonly second?: Amount;
}

const NUMBER = String.raw`[1-9]\d{0,2}(?:,\d{3})+|\d*\.?\d+`;
const UNIT = String.raw`million units|microgram|units|mg|g|MU`;
/** "500 mg", and for a combination "875/125 mg" or "4 g/0.5 g". */
const STRENGTH = new RegExp(
  String.raw`(?<![\d.,/-] ?)(${NUMBER}) ?(${UNIT})?(?: ?[/+] ?(${NUMBER}) ?(${UNIT}))?(?![\w.,])( ?(?:/|per|in) ?[\d.]* ?\w+)?`,
  'g',
);

/** An injection's "80 mg/2 mL" or "400 mg in 200 mL" is the whole container, where "40 mg/mL" is a concentration. */
const CONTAINER = /^ ?(\/|in) ?(?!1(\.0)? ?ml)\d[\d.]* ?ml$/i;

const numberIn = (written: string) => Number(written.replaceAll(',', ''));

/** Null for a range, a dose by weight or volume, and anything else that is not one plain amount. */
export function amountIn(text: string, route: Route | null): Amount | null {
  const found = [...text.matchAll(STRENGTH)].filter(([, , first, , second]) => first ?? second);
  const [[, written = '', first, writtenSecond, second, per] = [], other] = found;
  const unit = first ?? second;
  if (!unit || other || /\d ?(-|to) ?\d/.test(text)) return null;
  // A comma in grams could be a decimal mark.
  if (written.includes(',') && unit === 'g') return null;
  const value = numberIn(written);
  if (!per || (isInjected(route) && CONTAINER.test(per)))
    return {
      value,
      unit,
      ...(writtenSecond && second && { second: { value: numberIn(writtenSecond), unit: second } }),
    };
  return /^\W*(per )?(h|hr|hour)$/i.test(per) ? { value, unit: `${unit}/h` } : null;
}

const COUNTED_FORM = /^(\d*\.?\d+) (tab|cap|vial|amp|patch|sachet|supp)/i;

/** One dose. "2 tablets" is read with the strength in the drug's own text. */
export function doseOf(
  { drugText, dose, unit }: Pick<Administration, 'drugText' | 'dose' | 'unit'>,
  route: Route | null,
) {
  const written = formatDose(dose, unit);
  const [, count] = COUNTED_FORM.exec(written) ?? [];
  if (!count) return amountIn(written, route);
  const strength = amountIn(formatDose(drugText, null), route);
  return strength && times(strength, Number(count));
}

const times = ({ value, unit, second }: Amount, count: number): Amount => ({
  value: value * count,
  unit,
  ...(second && { second: times(second, count) }),
});

const IN_MG: Partial<Record<string, number>> = { g: 1000, mg: 1, microgram: 0.001 };

function milligramsIn({ value, unit }: Amount): number | null {
  const scale = IN_MG[unit];
  return scale === undefined ? null : value * scale;
}

/** The opioid is the smaller part of "500/30 mg" or "30/500 mg" with paracetamol, and the first of "10/5 mg" with naloxone. */
export function opioidMilligramsIn(amount: Amount, drugText: string): number | null {
  const [first, second] = [milligramsIn(amount), amount.second ? milligramsIn(amount.second) : null];
  if (first === null || first < SIMPLE_ANALGESIC_MG || /naloxone|targin/i.test(drugText)) return first;
  if (second !== null) return Math.min(first, second);
  return isOfSimpleAnalgesic(first, drugText) ? null : first;
}

/** With two drugs in one text, there is no telling whose the amount is. */
export const isOnly = (drugs: readonly Drug[]) => drugs.length === 1;
