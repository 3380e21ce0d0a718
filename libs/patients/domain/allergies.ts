import type { Allergy, Report, Source } from '#patients/contract';
import type { Chart } from './chart.js';
import { keyOf } from './claims.js';
import { allergiesIn, substanceKey } from './reconcile/index.js';

/** Each kind of source keeps its own list, so that one that knows of no allergy cannot erase another's. */
export const allergyListReport = (kind: Exclude<Source['kind'], 'manual'>, allergies: Allergy[]): Report => ({
  type: 'AllergiesReported',
  key: `list ${kind}`,
  value: { allergies, ruledOut: false },
});

/**
 * A person's whole list. It removes by name each allergy that they were shown and left out, so one that reaches the
 * chart afterwards stands. With `ruledOut` the list is what goes, and nothing is said of what is left.
 */
export function allergyReview(chart: Chart, allergies: Allergy[], ruledOut = false): Report[] {
  const kept = ruledOut ? [] : allergies.map(substanceKey);
  const removed = (allergiesIn(chart) ?? []).filter((each) => !kept.includes(substanceKey(each)));
  return [
    ...removed.map(({ substance, reaction, severity }): Report => ({
      ...{ type: 'AllergiesReported', key: keyOf('removed', substance), afresh: true },
      value: { allergies: [{ substance, reaction, severity }], ruledOut: true },
    })),
    { type: 'AllergiesReported', key: 'list by hand', value: ruledOut ? null : { allergies, ruledOut }, afresh: true },
  ];
}
