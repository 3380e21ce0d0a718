import { formatDose, type Drug } from '#formulary/domain';

export interface Amount {
  readonly value: number;
  readonly unit: string;
}

const NUMBER = String.raw`[1-9]\d{0,2}(?:,\d{3})+|\d*\.?\d+`;
const UNIT = String.raw`million units|microgram|units|mg|g|MU`;
/** "500 mg", and for a combination "875/125 mg" or "4 g/0.5 g", whose first ingredient is the one counted. */
const STRENGTH = new RegExp(
  String.raw`(?<![\d.,/-] ?)(${NUMBER}) ?(${UNIT})?(?: ?[/+] ?(?:${NUMBER}) ?(${UNIT}))?(?![\w.,])( ?(?:/|per|in) ?[\d.]* ?\w+)?`,
  'g',
);

/** Null for a range, a dose by weight or volume, and anything else that is not one plain amount. */
export function amountIn(text: string): Amount | null {
  const found = [...text.matchAll(STRENGTH)].filter(([, , first, second]) => first ?? second);
  const [[, written = '', first, second, per] = [], other] = found;
  const unit = first ?? second;
  if (!unit || other || /\d ?(-|to) ?\d/.test(text)) return null;
  // A comma in grams could be a decimal mark.
  if (written.includes(',') && unit === 'g') return null;
  const value = Number(written.replaceAll(',', ''));
  if (!per) return { value, unit };
  return /^\W*(per )?(h|hr|hour)$/i.test(per) ? { value, unit: `${unit}/h` } : null;
}

const COUNTED_FORM = /^(\d*\.?\d+) (tab|cap|vial|amp|patch|sachet|supp)/i;

/** One dose. "2 tablets" is read with the strength in the drug's own text. */
export function doseOf({ drugText, dose, unit }: { drugText: string; dose: string | null; unit: string | null }) {
  const written = formatDose(dose, unit);
  const [, count] = COUNTED_FORM.exec(written) ?? [];
  if (!count) return amountIn(written);
  const strength = amountIn(formatDose(drugText, null));
  return strength && { ...strength, value: strength.value * Number(count) };
}

const IN_MG: Partial<Record<string, number>> = { g: 1000, mg: 1, microgram: 0.001 };

export function milligramsIn({ value, unit }: Amount): number | null {
  const scale = IN_MG[unit];
  return scale === undefined ? null : value * scale;
}

/** With two drugs in one text, there is no telling whose the amount is. */
export const isOnly = (drugs: readonly Drug[]) => drugs.length === 1;
