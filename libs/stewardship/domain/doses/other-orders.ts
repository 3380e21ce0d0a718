import type { Amount } from '#formulary/domain';
import { sum } from '#kernel';
import type { Therapy } from '../clinical-state/courses.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import type { Order } from './schedule.js';

interface Among {
  readonly clinical: ClinicalState;
  readonly therapy: Therapy;
  readonly order: Order;
}

const PART_OF_A_PLAN = /\b(load\w*|then|doses|taper\w*|wean\w*)\b/i;

function inADay({ order, drug, route, frequency }: Order, unit: Amount['unit'], { moment }: ClinicalState): number {
  const amount = moment.knowledge.amounts.read(order, drug, route);
  return amount?.unit === unit ? amount.most * (frequency?.dosesPerDay ?? 0) : 0;
}

/** The most that the drug's other orders may add to a day, as when a morning and a night dose are charted apart. */
export const addedByOthers = ({ clinical, therapy, order }: Among, unit: Amount['unit']) =>
  sum(therapy.active.map((other) => (other === order ? 0 : inADay(other, unit, clinical))));

/**
 * What its other orders surely add: regular ones by the same route that run all through today. An order that is written
 * twice counts once. Only the last of them gets an answer, so that one total raises one flag.
 */
export function givenBeside({ clinical, therapy, order }: Among, unit: Amount['unit']): number {
  const running = therapy.active.filter(
    ({ route, frequency, order: { start, stop, drugText, frequency: written, indication } }) =>
      route === order.route &&
      frequency?.kind === 'regular' &&
      !frequency.isMaximum &&
      (!start || start.at <= clinical.moment.now) &&
      (!stop || stop.at > clinical.hoursAgo(-24)) &&
      !PART_OF_A_PLAN.test([drugText, written, indication].join(' ')),
  );
  if (running.length < 2 || running.at(-1) !== order) return 0;
  const keyOf = (each: Order) => `${inADay(each, unit, clinical)} ${each.frequency?.dosesPerDay}`;
  const distinct = new Map(running.map((each) => [keyOf(each), each]));
  distinct.delete(keyOf(order));
  return sum([...distinct.values()].map((each) => inADay(each, unit, clinical)));
}
