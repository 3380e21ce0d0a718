import type { Allergy, Report, Source } from '#patients/contract';
import type { Held } from './chart.js';
import { isLater } from './claims.js';

/** Each kind of source keeps its own list, so that one that knows of no allergy cannot erase another's. */
export const allergyListReport = (kind: Source['kind'], allergies: Allergy[], ruledOut = false): Report => ({
  type: 'AllergiesReported',
  key: `list ${kind}`,
  value: { allergies, ruledOut },
});

/** Null when nothing is recorded. A list entered by hand is a review, and replaces all that came before it. */
export function allergiesFrom(reports: readonly Held<'AllergiesReported'>[]): Allergy[] | null {
  const inOrder = reports.toSorted(
    (a, b) => Number(isLater(a.source, b.source)) - Number(isLater(b.source, a.source)) || a.key.localeCompare(b.key),
  );
  const standing = inOrder.slice(
    Math.max(
      0,
      inOrder.findLastIndex(({ source }) => source.kind === 'manual'),
    ),
  );
  const bySubstance = new Map<string, Allergy>();
  for (const { value } of standing) {
    for (const { substance, reaction, severity, isHighRisk } of value.allergies) {
      const name = substance.toLowerCase();
      const known = bySubstance.get(name);
      if (value.ruledOut) bySubstance.delete(name);
      else {
        const details = {
          reaction: reaction ?? known?.reaction ?? null,
          severity: severity ?? known?.severity ?? null,
          ...((isHighRisk ?? known?.isHighRisk) && { isHighRisk: true as const }),
        };
        bySubstance.set(name, { substance, ...details });
      }
    }
  }
  // Ruling out the only allergy on record does not say that there is no other.
  const saysNone = standing.some(({ value }) => value.allergies.length === 0);
  return bySubstance.size > 0 || saysNone ? [...bySubstance.values()] : null;
}
