import type { DrugClass } from '#formulary/contract';
import type { DrugMatcher } from '#formulary/domain';
import { dayOf, daysBetween, groupBy, type Instant } from '#kernel';
import type { ChartOrder } from '#patients/contract';
import { endOf, isActive } from '#patients/domain';
import type { Course } from '#stewardship/contract';

/** Orders of one drug this close together are one course: the convention of the Ramses package for therapy episodes. */
const SAME_COURSE_WITHIN_MS = 36 * 3_600_000;

export interface Viewpoint {
  readonly drugClass: DrugClass;
  readonly matcher: DrugMatcher;
  readonly now: Instant;
  readonly timeZone: string;
}

/** The drugs of one class that a patient is on, watched ones first. */
export function coursesOf(orders: readonly ChartOrder[], { drugClass, matcher, now, timeZone }: Viewpoint): Course[] {
  const therapy = orders.flatMap((order) =>
    matcher
      .match(order.drugText, order.route)
      .therapy.filter((drug) => drug.drugClass === drugClass)
      .map((drug) => ({ drug, order })),
  );

  const courses = [...groupBy(therapy, ({ drug }) => drug)].flatMap(([{ name, trafficLight, watched }, ofDrug]) => {
    const all = ofDrug.map(({ order }) => order);
    const active = all.filter((order) => isActive(order, now, timeZone));
    if (active.length === 0) return [];
    const start = courseStart(active, all, timeZone);
    const dayOfTherapy = start ? Math.max(0, daysBetween(dayOf(start, timeZone), dayOf(now, timeZone)) + 1) : null;
    return [{ drug: name, trafficLight, watched, dayOfTherapy, orders: active }];
  });
  return courses.sort((a, b) => Number(b.watched) - Number(a.watched) || a.drug.localeCompare(b.drug));
}

/** Walks back from the active orders through those they continue, so that a change of dose does not restart the count. */
function courseStart(active: ChartOrder[], all: ChartOrder[], timeZone: string): Instant | undefined {
  let [start] = active.flatMap((order) => order.start?.at ?? []).sort();
  if (!start) return undefined;

  const spans = all.flatMap((order) => (order.start ? [{ from: order.start.at, to: endOf(order, timeZone) }] : []));
  for (const { from, to } of spans.sort((a, b) => b.from.localeCompare(a.from))) {
    if (to && from < start && Date.parse(start) - Date.parse(to) <= SAME_COURSE_WITHIN_MS) start = from;
  }
  return start;
}
