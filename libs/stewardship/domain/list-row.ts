import { unique } from '#kernel';
import type { ChartOrder } from '#patients/contract';
import { isActive } from '#patients/domain';
import type { Course, Flag, ListPart } from '#stewardship/contract';
import { coursesOf, type Viewpoint } from './courses.js';

export interface Assessment {
  /** Every inpatient on the class is on exactly one of its two lists. Null for someone on neither. */
  readonly part: ListPart | null;
  readonly courses: Course[];
  readonly flags: Flag[];
}

/** Where an inpatient belongs on one class's lists, and why. */
export function assess(orders: readonly ChartOrder[], viewpoint: Viewpoint): Assessment {
  const courses = coursesOf(orders, viewpoint);
  const flags = unrecognisedAntimicrobials(orders, viewpoint);
  const needsWatching = flags.length > 0 || courses.some(({ watched }) => watched);
  return { courses, flags, part: needsWatching ? 'main' : courses.length > 0 ? 'other' : null };
}

/** A misspelt or unlisted antimicrobial is never matched by guesswork, but must not hide its patient either. */
function unrecognisedAntimicrobials(orders: readonly ChartOrder[], { drugClass, matcher, now, timeZone }: Viewpoint) {
  if (drugClass !== 'antimicrobial') return [];
  const suspects = orders.filter(
    (order) => matcher.match(order.drugText, order.route).suspect && isActive(order, now, timeZone),
  );
  return unique(suspects.map(({ drugText }) => drugText)).map((text) => ({
    code: 'unrecognisedAntimicrobial',
    evidence: `"${text}" is not a known drug, but looks like an antimicrobial`,
  }));
}
