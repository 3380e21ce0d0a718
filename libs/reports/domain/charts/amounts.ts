import { inUnit, isInjected, type Amount, type Drug, type Knowledge, type Route } from '#formulary/domain';

/** A range or a dose by weight does not say how much was given. */
export const isPlain = (amount: Amount | null): amount is Amount =>
  amount !== null && amount.least === amount.most && !amount.isPerKg;

/** With two drugs in one text, there is no telling whose the amount is. */
export const isOnly = (drugs: readonly Drug[]) => drugs.length === 1;

/** What a price is set against: milligrams, or units for a drug that has no mass. */
export interface Quantity {
  readonly amount: number;
  readonly unit: Amount['unit'];
}

export function quantityOf(amount: Amount | null, drug: Drug): Quantity | null {
  if (!isPlain(amount) || amount.per !== 'dose') return null;
  const { most, unit } = inUnit(amount, 'mg', drug) ?? amount;
  return { amount: most, unit };
}

/** Pharmacy's files often have no route, but name the form. */
function routeOfForm(text: string): Route | null {
  if (/\b(vials?|amp(oule)?s?|inj(ection)?s?|infusions?)\b/i.test(text)) return 'iv';
  return /\b(tab(let)?s?|cap(sule)?s?)\b/i.test(text) ? 'po' : null;
}

export interface WrittenProduct {
  readonly drugText: string;
  readonly strength: string | null;
  readonly route: string | null;
}

/** A line of a pharmacy's file: its antimicrobials, each with what one vial or tablet holds if that can be read. */
export function readProduct({ drugText, strength, route: routeText }: WrittenProduct, knowledge: Knowledge) {
  const match = knowledge.matcher.match(drugText, routeText);
  const route = match.route ?? (routeText ? null : routeOfForm(`${drugText} ${strength ?? ''}`));
  const drugs = match.therapy.filter(({ drugClass }) => drugClass === 'antimicrobial');
  const one = { drugText: strength ?? drugText, dose: '1', unit: isInjected(route) ? 'vial' : 'tablet' };
  const contents = drugs.map((drug) => {
    const held = isOnly(drugs) ? knowledge.amounts.read(one, drug, route) : null;
    return { drug, held: isPlain(held) && held.per === 'dose' ? held : null };
  });
  return { match, route, contents };
}
