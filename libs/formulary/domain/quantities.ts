import { formatNumber } from '#kernel';
import { formatDose } from './dose.js';

/** An amount as it is written, before it is known whose it is. */
export interface Quantity {
  /** One for each ingredient, as in "875/125 mg". Of a range, its top. */
  readonly parts: readonly number[];
  /** The bottom of a range as a share of its top, or 1. */
  readonly leastShare: number;
  readonly unit: 'mg' | 'units';
  readonly isPerKg: boolean;
  readonly per: 'dose' | 'hour' | 'day';
  /** The volume that holds it. */
  readonly inMl: number | null;
}

export interface Written {
  readonly drugText: string;
  readonly dose: string | null;
  readonly unit: string | null;
}

const NUMBER = String.raw`[1-9]\d{0,2}(?:,\d{3}){1,2}|\d{1,9}(?:\.\d{1,6})?`;
const UNIT = String.raw`(?:million|mega) ?units|MIU|MU|microgram|units|mg|g`;
const PER = String.raw`(?: ?(?:/|per\b|in\b) ?(?:[\d.,]+ ?)?[a-z]+)*`;
const QUANTITY = new RegExp(
  String.raw`(?<![\d.,/-] ?)(${NUMBER}) ?(${UNIT})?(?: ?([-–/+]|to) ?(${NUMBER}) ?(${UNIT}))?(?!\w|[.,]\d)(${PER})`,
  'gi',
);
const SCALES: Partial<Record<string, number>> = { g: 1000, mg: 1, microgram: 0.001, units: 1 };
const TIMES: [RegExp, Quantity['per'], number][] = [
  [/^(h|hrs?|hours?)$/, 'hour', 1],
  [/^min(ute)?$/, 'hour', 60],
  [/^(d|day|24 ?(h|hrs?|hours?))$/, 'day', 1],
];
const OTHER_BASIS = /^([\d.,]+ ?)?(m|sq\w*|square|lb|l|g|h|hrs?|hours?|days?|weeks?|min\w*)$/;
const WITH_PARACETAMOL_MG = [300, 325, 500, 650];

function numberIn(written: string, unit: string): number {
  // "1,250 g" and "1.500 mg" mean different amounts to different writers.
  const isAmbiguous = unit === 'g' ? written.includes(',') : unit in SCALES && /^[1-9]\d{0,2}\.\d{3}$/.test(written);
  return isAmbiguous ? NaN : Number(written.replaceAll(',', '')) * (SCALES[unit] ?? 1e6);
}

function quantityOf([, first = '', firstUnit, join, second, secondUnit, tail = '']: RegExpMatchArray): Quantity | null {
  const unit = (firstUnit ?? secondUnit ?? '').toLowerCase();
  const [a, b] = [numberIn(first, unit), second ? numberIn(second, secondUnit?.toLowerCase() ?? unit) : null];
  // "5-325 mg" and "875-125 mg" are pairs, and "5-10 mg" a range.
  const isRange =
    b !== null &&
    join !== '/' &&
    join !== '+' &&
    a <= b &&
    (join === 'to' || a > 60 || !WITH_PARACETAMOL_MG.includes(b));
  let parts = b === null ? [a] : isRange ? [b] : [a, b];
  const rest: { isPerKg: boolean; per: Quantity['per']; inMl: number | null } = {
    isPerKg: false,
    per: 'dose',
    inMl: null,
  };
  for (const [, each = ''] of tail.toLowerCase().matchAll(/(?:\/|per|in) ?((?:[\d.,]+ ?)?[a-z]+)/g)) {
    const [, per, times = 1] = TIMES.find(([spelling]) => spelling.test(each)) ?? [];
    if (per) [rest.per, parts] = [per, parts.map((part) => part * times)];
    else if (each === 'kg') rest.isPerKg = true;
    else if (/^[\d., ]*ml$/.test(each)) rest.inMl = parseFloat(each.replaceAll(',', '')) || 1;
    else if (OTHER_BASIS.test(each)) return null;
  }
  if (parts.some(Number.isNaN)) return null;
  const leastShare = isRange && b > 0 ? a / b : 1;
  return { parts, leastShare, unit: /^(g|mg|microgram)$/.test(unit) ? 'mg' : 'units', ...rest };
}

const quantitiesIn = (text: string) =>
  [...text.matchAll(QUANTITY)].filter(([, , first, , , second]) => first ?? second).map(quantityOf);

const scaled = (quantity: Quantity, by: number): Quantity => ({
  ...quantity,
  parts: quantity.parts.map((part) => Number((part * by).toPrecision(12))),
});

/** The one amount in a dose such as "1-2 g", "875/125 mg" or "18 units/kg/h". Null if there is none, or several. */
export function readQuantity(text: string): Quantity | null {
  const [only, ...others] = quantitiesIn(formatDose(text.replace(/(?<=\S) ?\(.*\)/, ''), null));
  return only && others.length === 0 ? only : null;
}

/** The strength in a product's name: "10 mg/5 mL", "Targin 20/10", "paracetamol 500 mg + codeine 30 mg". */
export function strengthIn(drugText: string): Quantity | null {
  const text = formatDose(drugText, null).replace(
    /(?<![\d/.])(\d[\d.]*\/\d[\d.]*)(?![\d/.]| ?(m[gl]|g|micro))/i,
    '$1 mg',
  );
  const all = quantitiesIn(text);
  // A patch may give all that it holds beside its rate.
  const [first, second, third] = all.some((each) => each?.per === 'hour')
    ? all.filter((each) => each?.per === 'hour')
    : all;
  if (!first || second === null || third !== undefined || first.leastShare < 1 || first.isPerKg) return null;
  const inEachMl = ({ parts: [part = 0], inMl }: Quantity) => part / (inMl ?? 1);
  if (!second || inEachMl(first) === inEachMl(second)) return first;
  const isPair = first.unit === second.unit && [second.inMl, null].includes(first.inMl);
  return isPair && first.parts.length + second.parts.length === 2
    ? { ...second, parts: [...first.parts, ...second.parts] }
    : null;
}

const COUNT_WORDS = { 'half|½|1/2': '0.5', 'one|i': '1', 'two|ii': '2', 'three|iii': '3', four: '4' };
const COUNTED =
  /^(\d{1,4}(?:\.\d+)?)(?: ?(?:-|–|to|or) ?(\d{1,4}(?:\.\d+)?))? ?(?:x )?(?:(?:a|ds|ss) )?(tab|cap|vial|amp|patch|ptch|sachet|supp|loz|film|wafer|syringe|bag|ml\b|$)(.*)/i;
const PATCH_NUMBER = /(?<![\d.])(\d{1,3}(?:\.5)?)(?: ?microgram| patch|$)/i;

function countIn({ dose, unit }: Written) {
  const text = Object.entries(COUNT_WORDS).reduce(
    (words, [spelling, digits]) => words.replace(new RegExp(`^(${spelling})(?![\\w/])`, 'i'), digits),
    formatDose(dose, unit),
  );
  const [, least, most = least, form = '', rest = ''] = COUNTED.exec(text) ?? [];
  return least ? { least: Number(least), most: Number(most), form: form.toLowerCase(), rest } : null;
}

function countedIn(written: Written, strength: Quantity | null, how: Given): Quantity | null {
  const count =
    countIn(written) ?? (how === 'patch' && !written.dose ? { least: 1, most: 1, form: '', rest: '' } : null);
  if (!count || !strength || count.least > count.most) return null;
  const { least, most, form, rest } = count;
  const whole = { ...strength, inMl: null, leastShare: most > 0 ? least / most : 1 };
  // A bare number may be a rate or a mass, except on a patch.
  if (form === '' && (how !== 'patch' || most > 4)) return null;
  if (form === 'ml') {
    const isHourly = /^ ?(\/|per) ?(h|hr|hour)$/i.test(rest);
    if (!strength.inMl || (rest !== '' && !isHourly)) return null;
    return scaled({ ...whole, per: isHourly ? 'hour' : 'dose' }, most / strength.inMl);
  }
  return isWholeContainer(strength, how) ? scaled(whole, most) : null;
}

type Given = 'patch' | 'injected' | 'other';

/** An injection's "80 mg/2 mL" is all that it holds, where "40 mg/mL" is a concentration. */
export const isWholeContainer = ({ inMl }: Quantity, how: Given) => inMl === null || (how === 'injected' && inMl !== 1);

/** A patch is named by its rate, which is often written without the hour, or the unit: "Norspan 10". */
function asRate(quantity: Quantity | null, text: string): Quantity | null {
  const [, micrograms] = PATCH_NUMBER.exec(formatDose(text, null)) ?? [];
  if (quantity?.per === 'hour' || !micrograms) return quantity;
  return readQuantity(`${micrograms} microgram/h`);
}

/** One dose. Tablets, patches and millilitres are read with the strength in the drug's text, or else the product's. */
export function quantityGiven(written: Written, how: Given, productStrength: Quantity | null = null): Quantity | null {
  const text = formatDose(written.dose, written.unit);
  const [stated, strength] = [readQuantity(text), strengthIn(written.drugText) ?? productStrength];
  if (how !== 'patch')
    return stated ? (isWholeContainer(stated, how) ? stated : null) : countedIn(written, strength, how);
  return stated ? asRate(stated, text) : countedIn(written, asRate(strength, written.drugText), how);
}

/** `0.5 mg`, `2 g`, `75 microgram`, `5,000 units` */
export function formatAmount(value: number, unit: Quantity['unit']): string {
  if (unit === 'units')
    return value >= 1e6 ? `${formatNumber(value / 1e6, 2)} million units` : `${formatNumber(value)} units`;
  if (value >= 1000) return `${formatNumber(value / 1000, 2)} g`;
  return value < 0.5 ? `${formatNumber(value * 1000, 1)} microgram` : `${formatNumber(value, value < 100 ? 2 : 0)} mg`;
}

/** The dose as charted and, after a count or a volume, what it comes to: `1 patch (75 microgram/hour)`. */
export function formatDoseGiven(written: Written): string {
  const charted = formatDose(written.dose, written.unit);
  const form = countIn(written)?.form;
  const how = /^(patch|ptch)/.test(form ?? '')
    ? 'patch'
    : /^(vial|amp|syringe|bag)/.test(form ?? '')
      ? 'injected'
      : 'other';
  const amount = form && !readQuantity(charted) ? quantityGiven(written, how) : null;
  if (!amount) return charted;
  const [top = 0, other] = amount.parts;
  const range = amount.leastShare < 1 ? 'up to ' : '';
  const parts = other === undefined ? formatAmount(top, amount.unit) : `${top}/${other} ${amount.unit}`;
  return `${charted} (${range}${parts}${amount.per === 'hour' ? '/hour' : ''})`;
}
