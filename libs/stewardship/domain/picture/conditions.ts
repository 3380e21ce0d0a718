import { conditionsIn, type ConditionName } from '#patients/domain';
import type { Picture } from './picture.js';

const NEUTROPENIC_UNDER = 0.5;

/** What the chart records, and what its results show. */
export function conditionsOf(picture: Picture): ReadonlySet<ConditionName> {
  const known = new Set((picture.chart.patient.conditions ?? []).flatMap(conditionsIn));
  if ((picture.values('neutrophils', 72).at(-1)?.value ?? Infinity) < NEUTROPENIC_UNDER) known.add('neutropenia');
  return known;
}
