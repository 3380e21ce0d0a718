import { formatDose, wordsOf, type DrugMatch, type Knowledge } from '#formulary/domain';
import type { Administration } from '#patients/contract';

// Whether two sources, each in its own words, speak of the same medicine.

export type Dosing = Pick<Administration, 'drugText' | 'dose' | 'unit' | 'route'>;

const lettersOf = (text: string) => wordsOf(text).filter((word) => /^[a-z]/.test(word));

/** Whether all the words of one text are in the other. */
export function isShortFor(a: string, b: string): boolean {
  const [these, those] = [lettersOf(a), lettersOf(b)];
  return these.every((word) => those.includes(word)) || those.every((word) => these.includes(word));
}

const names = new WeakMap<DrugMatch, string>();

/** The drugs that a text names or, if it is not known, its first word. */
export function drugOf({ drugText, route }: Dosing, { matcher }: Knowledge): string {
  const match = matcher.match(drugText, route);
  const known =
    names.get(match) ??
    (match.drugs
      .map(({ name }) => name)
      .sort()
      .join('+') ||
      (lettersOf(drugText)[0] ?? drugText));
  names.set(match, known);
  return known;
}

const percentIn = (text: string) => Number(/([\d.]+) ?%/.exec(text)?.[1] ?? 0);
const hasAdditive = (text: string) => /\b(with|and|plus)\b|[+&]/i.test(text);

/** Classes in which one name stands for products that differ. */
const MANY_PRODUCTS = /^(Fluid|Insulin|Potassium|Antacid|Antiparkinsonian)$/;

/** Of those, or of a text that the formulary does not know. A fluid's strength or additive makes it another. */
function isSameProduct(a: string, b: string): boolean {
  const isAsStrong = !percentIn(a) || !percentIn(b) || percentIn(a) === percentIn(b);
  return a === b || (isAsStrong && hasAdditive(a) === hasAdditive(b) && isShortFor(a, b));
}

/** The same drug, by the same route as far as either says. */
export function isSameMedicine(a: Dosing, b: Dosing, knowledge: Knowledge): boolean {
  if (drugOf(a, knowledge) !== drugOf(b, knowledge)) return false;
  const [one, other] = [knowledge.matcher.match(a.drugText, a.route), knowledge.matcher.match(b.drugText, b.route)];
  const isLoose = one.drugs.every(({ family }) => MANY_PRODUCTS.test(family ?? ''));
  if (isLoose && !isSameProduct(a.drugText, b.drugText)) return false;
  return one.therapy.length === other.therapy.length && (!one.route || !other.route || one.route === other.route);
}

const IN_MILLIGRAMS: Partial<Record<string, number>> = { g: 1000, mg: 1, microgram: 0.001 };

function amountOf({ dose, unit }: Dosing): { value: number; unit: string } | null {
  const [, digits, name = ''] = /^([\d.]+) ?(\D*)$/.exec(formatDose(dose, unit).replaceAll(',', '')) ?? [];
  const scale = IN_MILLIGRAMS[name];
  return digits ? { value: Number(digits) * (scale ?? 1), unit: scale ? 'mg' : name.toLowerCase() } : null;
}

/** Null if they cannot be compared, as a vial cannot with a gram. */
export function isSameAmount(a: Dosing, b: Dosing): boolean | null {
  if (!a.dose || !b.dose) return null;
  if (a.dose === b.dose && a.unit === b.unit) return true;
  const [one, other] = [amountOf(a), amountOf(b)];
  if (!one || !other) return formatDose(a.dose, a.unit) === formatDose(b.dose, b.unit) || null;
  return one.unit === other.unit ? Math.abs(one.value - other.value) <= one.value * 1e-6 : null;
}

/** The dose and unit of the first to give a dose. One that can be read as a weight comes before a count of vials. */
export function doseAmong(all: readonly Dosing[]): Pick<Dosing, 'dose' | 'unit'> {
  const { dose = null, unit = null } =
    all.find((each) => amountOf(each)?.unit === 'mg') ?? all.find((each) => each.dose) ?? all[0] ?? {};
  return { dose, unit };
}
