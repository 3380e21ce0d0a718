import { daysBefore } from '#kernel';
import type { Placement, Report, Source } from '#patients/contract';
import type { Chart } from './chart-state.js';
import { wordOn } from './chart.js';
import { keyOf } from './claims.js';

const LIST = 'list';
const RESTATED_AFTER_DAYS = 7;

/** One condition, from a feed or a person. */
export const conditionReport = (words: string, ruledOut = false, key = keyOf('condition', words)): Report => ({
  type: 'ConditionsReported',
  key,
  value: { conditions: [words], ruledOut },
});

/** Some conditions lapse, so a list that still gives them is recorded again in each stay and each week. */
export function listedConditionsReport(
  chart: Chart,
  conditions: string[],
  { admitted }: Placement,
  source: Source,
): Report {
  const saidAt = wordOn(chart, 'ConditionsReported', LIST, source)?.source.time ?? '';
  const isBack = admitted !== null && saidAt < admitted.at && admitted.at <= source.time;
  const afresh = conditions.length > 0 && (isBack || saidAt < daysBefore(source.time, RESTATED_AFTER_DAYS));
  return { type: 'ConditionsReported', key: LIST, value: { conditions, ruledOut: false }, afresh };
}
