import type { Allergy, Place, Report, Source } from '#patients/contract';
import type { Chart } from './chart-state.js';
import { heldIn } from './chart.js';
import { keyOf } from './claims.js';
import { allergiesIn, substanceKey, withoutSources } from './reconcile/index.js';
import { wardKey } from './stays.js';

const BY_HAND = 'list by hand';

/** Each kind of source keeps its own list, so that one that knows of no allergy cannot erase another's. */
export const allergyListReport = (kind: Exclude<Source['kind'], 'manual'>, allergies: Allergy[]): Report => ({
  type: 'AllergiesReported',
  key: `list ${kind}`,
  value: { allergies, ruledOut: false },
});

/** Words that say that there is an allergy, and not to what. */
const UNNAMED = /^(y|yes|multiple|various|(see|refer|check|as per)\b.*)$/i;

/** Each ward's list is a source of its own. One that names no allergy takes back none that it named before. */
export function listedAllergiesReport(allergies: Allergy[], place: Place): Report {
  const isUnnamed = allergies.length > 0 && allergies.every(({ substance }) => UNNAMED.test(substance));
  return { ...allergyListReport('upload', allergies), key: `list ${keyOf(wardKey(place), String(isUnnamed))}` };
}

/** The list by hand holds only what a person has said, so that it carries nothing of a merged record's or a feed's. */
function handListReport(chart: Chart, allergies: Allergy[]): Report {
  const shown = allergiesIn(chart) ?? [];
  const earlier = heldIn({ ...chart, others: [] }, 'AllergiesReported').filter(({ key }) => key === BY_HAND);
  const saidBefore = earlier.flatMap(({ value }) => value.allergies.map(substanceKey));
  const isAsShown = (allergy: Allergy) =>
    shown.some(
      (each) =>
        substanceKey(each) === substanceKey(allergy) &&
        each.reaction === allergy.reaction &&
        each.severity === allergy.severity,
    );
  const own = allergies.filter((allergy) => saidBefore.includes(substanceKey(allergy)) || !isAsShown(allergy));
  const value = own.length > 0 || allergies.length === 0 ? { allergies: own, ruledOut: false } : null;
  return { type: 'AllergiesReported', key: BY_HAND, value, afresh: true };
}

/** For a person who has not been shown the chart's allergies, and so removes none. */
export function allergyAddition(chart: Chart, allergies: Allergy[]): Report {
  const others = (allergiesIn(chart) ?? []).filter((each) => !allergies.map(substanceKey).includes(substanceKey(each)));
  return handListReport(chart, [...others.map(withoutSources), ...allergies]);
}

/**
 * A person's whole list. It removes by name each allergy that they were shown and left out, so one that reaches the
 * chart afterwards stands. With `ruledOut` the list is what goes, and nothing is said of what is left.
 */
export function allergyReview(chart: Chart, allergies: Allergy[], ruledOut = false): Report[] {
  const kept = ruledOut ? [] : allergies.map(substanceKey);
  const removed = (allergiesIn(chart) ?? []).filter((each) => !kept.includes(substanceKey(each)));
  return [
    ...removed.map(({ substance, reaction, severity }): Report => ({
      type: 'AllergiesReported',
      key: keyOf('removed', substance),
      afresh: true,
      value: { allergies: [{ substance, reaction, severity }], ruledOut: true },
    })),
    ruledOut
      ? { type: 'AllergiesReported', key: BY_HAND, value: null, afresh: true }
      : handListReport(chart, allergies),
  ];
}

export const allergyNamed = (chart: Chart, substance: string) =>
  allergiesIn(chart)?.find((each) => substanceKey(each) === substanceKey({ ...each, substance }));
