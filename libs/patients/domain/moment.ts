import type { Knowledge } from '#formulary/domain';
import type { Instant } from '#kernel';

/** What it takes to read a chart, besides the chart. */
export interface Moment {
  readonly now: Instant;
  readonly timeZone: string;
  readonly knowledge: Knowledge;
}
