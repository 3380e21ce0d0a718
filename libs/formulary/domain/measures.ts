import type { DrugFacts } from '#formulary/contract';
import { formatDose } from './dose.js';
import { isInjected, type Route } from './routes.js';

const IN_DDD_UNITS: Record<'g' | 'MU', Partial<Record<string, number>>> = {
  g: { g: 1, mg: 1e-3, microgram: 1e-6 },
  MU: { units: 1e-6, MU: 1, 'million units': 1 },
};

export function dddOf({ dddOral, dddInjected }: DrugFacts, route: Route | null): number | null {
  return route === 'po' ? dddOral : isInjected(route) ? dddInjected : null;
}

/** The DDDs in one dose, without its inhibitor. Null when the drug has none for this route, or the unit does not fit. */
export function dddsIn(drug: DrugFacts, route: Route | null, amount: number, unit: string): number | null {
  const [ddd, scale] = [dddOf(drug, route), IN_DDD_UNITS[drug.dddUnit ?? 'g'][formatDose(null, unit)]];
  if (ddd === null || scale === undefined) return null;
  const given = amount * scale;
  const strengths = drug.inhibitorDoses.map((pair) => pair.split('=').map(Number));
  const [, counted = given] = strengths.find(([whole = 0]) => Math.abs(whole - given) < 1e-9) ?? [];
  return counted / ddd;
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

const SIMPLE_ANALGESIC = /paracetamol|acetaminophen|apap|ibuprofen|aspirin|co-?codamol|co-?dydramol|panadeine/i;
/** A tablet has at least this much of a simple analgesic, and less of the opioid that it is combined with. */
export const SIMPLE_ANALGESIC_MG = 200;

/** Whether a lone amount, such as "500 mg" of co-codamol, is of the opioid's partner. */
export const isOfSimpleAnalgesic = (mg: number, drugText: string) =>
  mg >= SIMPLE_ANALGESIC_MG && SIMPLE_ANALGESIC.test(drugText);
