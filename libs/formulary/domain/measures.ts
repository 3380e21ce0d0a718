import type { DrugFacts } from '#formulary/contract';
import { inUnit, type Amount } from './amounts.js';
import { isInjected, type Route } from './routes.js';

export function dddOf({ dddOral, dddInjected }: DrugFacts, route: Route | null): number | null {
  return route === 'po' ? dddOral : isInjected(route) ? dddInjected : null;
}

/** The DDDs in one dose, without its inhibitor. Null when the drug has none for this route, or the unit does not fit. */
export function dddsIn(drug: DrugFacts, route: Route | null, amount: Pick<Amount, 'unit' | 'least' | 'most'>) {
  const [unit, scale] = drug.dddUnit === 'MU' ? (['units', 1e6] as const) : (['mg', 1000] as const);
  const ddd = dddOf(drug, route);
  // Colistin's milligrams may be of the base or of its salt, so units are never worked out from a mass.
  const given = amount.unit === 'mg' && unit === 'units' ? null : inUnit(amount, unit, drug);
  return ddd === null || !given ? null : given.most / scale / ddd;
}

export const awareGroupOf = ({ aware, awareInjected }: DrugFacts, route: Route | null) =>
  (isInjected(route) ? awareInjected : null) ?? aware;

/**
 * Milligrams of oral morphine for each mg a day, or for each microgram an hour of a patch. Null where there is no
 * fixed factor, as for methadone. It compares exposure, and is unsafe for switching drugs.
 */
export function morphineFactorOf(drug: DrugFacts, route: Route | null): number | null {
  if (isInjected(route)) return drug.morphineInjected;
  if (route === 'patch') return drug.morphinePatch;
  return route === 'SL' ? drug.morphineSublingual : route === 'po' ? drug.morphineOral : null;
}
