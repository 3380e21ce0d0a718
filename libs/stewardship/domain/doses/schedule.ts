import { isInjected, type Amount } from '#formulary/domain';
import type { Therapy } from '../clinical-state/courses.js';

export type Order = Therapy['active'][number];

/** How an order's amount is spread over a day. */
export interface Schedule {
  /** A `bag` is an infusion whose rate is not given. `loose` has no frequency that can be counted. */
  readonly kind: 'regular' | 'once' | 'rate' | 'allDay' | 'bag' | 'loose';
  /** The fewest, of a range such as "4 to 6-hourly". */
  readonly timesADay: number;
  /** A daily dose that may run over the whole day, from an infusor or a syringe driver. */
  readonly mayRunAllDay: boolean;
}

const INFUSION = /\b(continuous\w*|infusor|elastomeric|driver|csci|civi|over 24)\b/i;
const BAG = /\b(drip|infusion|(iv)?pca|pcea|epidural|pump)\b/i;

export function scheduleOf({ drug, order, route, frequency }: Order, { per }: Amount): Schedule {
  const words = [order.drugText, order.route, order.frequency].join(' ');
  const as = (kind: Schedule['kind'], timesADay = 1, mayRunAllDay = false) => ({ kind, timesADay, mayRunAllDay });
  if (per !== 'dose') return per === 'hour' ? as('rate', 24) : as('allDay');
  if (frequency?.kind === 'once') return as('once');
  if (frequency?.kind === 'regular' && frequency.dosesPerDay) {
    const isInfused =
      drug.properties.includes('betaLactam') || drug.drugClass === 'opioid' || drug.name === 'vancomycin';
    const mayRun =
      INFUSION.test(words) ||
      (isInjected(route) && isInfused) ||
      (route === 'iv' && drug.drugClass === 'antithrombotic');
    const isBolus = /bolus|push/i.test(words);
    return as(
      'regular',
      frequency.fewestPerDay ?? frequency.dosesPerDay,
      frequency.dosesPerDay === 1 && mayRun && !isBolus,
    );
  }
  if (/\b24\b/.test(words) && (frequency?.kind === 'continuous' || INFUSION.test(words))) return as('allDay');
  return frequency?.kind === 'continuous' || INFUSION.test(words) || BAG.test(words) ? as('bag') : as('loose');
}
