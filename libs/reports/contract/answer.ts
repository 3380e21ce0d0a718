import { z } from 'zod';
import { chart, conditions, filters, period } from './scope.js';

const amount = z.number().nullable();

/** A null `value` is no data, which is never zero. */
export const figure = z.object({
  value: amount,
  numerator: amount,
  denominator: amount,
  /** The 95% confidence interval of a percentage. */
  interval: z.tuple([z.number(), z.number()]).optional(),
  /** There were too few to report. */
  withheld: z.boolean().optional(),
});
export type Figure = z.infer<typeof figure>;

export const measureInfo = z.object({
  id: z.string(),
  label: z.string(),
  unit: z.string(),
  decimals: z.int(),
  how: z.string(),
  /** What the denominator counts, if there is one. */
  outOf: z.string().nullable(),
});
export type MeasureInfo = z.infer<typeof measureInfo>;

const named = z.object({ id: z.string(), label: z.string() });

/** With a group's keys, it is all that a drill-down needs. */
const origin = z.object({ dataSet: z.string(), where: conditions, mayDrill: z.boolean() });
export type Origin = z.infer<typeof origin>;

export const headline = origin.extend({ measure: measureInfo, now: figure, before: figure });
export type Headline = z.infer<typeof headline>;

export const group = z.object({
  /** One for each grouping. */
  keys: z.array(z.string()),
  labels: z.array(z.string()),
  /** One for each measure. */
  figures: z.array(figure),
  /** The same in the period before, where the groups are not times. */
  before: z.array(figure).optional(),
  /** Why a control chart marks this point. */
  signal: z.string().optional(),
  /** In an antibiogram: the share that is I or SDD, and whether every isolate of the species resists the drug. */
  remark: z.string().optional(),
  isIntrinsic: z.boolean().optional(),
});
export type Group = z.infer<typeof group>;

export const section = origin.extend({
  title: z.string(),
  chart,
  groupings: z.array(named.extend({ isTime: z.boolean() })),
  measures: z.array(measureInfo),
  groups: z.array(group),
  limits: z.object({ centre: z.number(), lower: z.number(), upper: z.number() }).optional(),
});
export type Section = z.infer<typeof section>;

/** One pathway's pages and links, each with the consultations that passed through it. */
const graph = z.object({
  pathway: z.string(),
  version: z.int(),
  consultations: z.int(),
  pages: z.array(z.object({ id: z.string(), title: z.string(), x: z.number(), y: z.number(), count: z.int() })),
  links: z.array(z.object({ from: z.string(), to: z.string(), count: z.int() })),
});

const cell = z.union([z.string(), z.number(), z.boolean()]).nullable();

export const LEAST_PEERS = 5;
/** A prescriber is a peer for a measure with this many in its denominator. */
export const LEAST_FOR_A_PEER = 5;
export const LEAST_SERVICES = 3;

const amongPeers = z.object({
  measure: measureInfo,
  own: figure,
  /** The other prescribers' quartiles. Null if there are too few. */
  spread: z.object({ peers: z.int(), lower: z.number(), median: z.number(), upper: z.number() }).nullable(),
});

export const report = period.extend({
  title: z.string(),
  question: z.string(),
  /** Each headline's value, by the id of its measure. */
  totals: z.record(z.string(), amount),
  /** The first section, flat. */
  rows: z.array(z.record(z.string(), cell)),
  before: period,
  filters,
  /** What drug use was counted from, in a report that counts it. */
  source: filters.shape.source.unwrap().nullable(),
  headlines: z.array(headline),
  sections: z.array(section),
  graph: graph.optional(),
  /** In `my-prescribing`, for a calendar quarter with no filter. */
  peers: z.array(amongPeers).optional(),
  /** A sentence for each signal on a control chart, and each target that was missed. */
  findings: z.array(z.string()),
  notes: z.array(z.string()),
  /** Those of the notes that say why its figures may be out of date, or are less exact for this reader. */
  caveats: z.array(z.string()),
  leftOut: z.array(z.object({ reason: z.string(), count: z.int() })),
  /** For each filter that applies, the values that this period holds. */
  choices: z.record(z.string(), z.array(z.string())),
});
export type Report = z.infer<typeof report>;

export const rowsBehind = z.object({
  headers: z.array(z.string()),
  /** Then `counts` is each row's value, and the figure is the middle one. */
  isMedian: z.boolean(),
  /** `counts` is what the row adds to the figure. */
  rows: z.array(
    z.object({
      patient: z.object({ id: z.uuid(), number: z.string(), name: z.string() }).nullable(),
      cells: z.array(z.string()),
      counts: z.number(),
    }),
  ),
  /** Rows that are past the limit, or are for another team to see. With `rows` they add up to the figure. */
  notShown: z.object({ count: z.int(), counts: z.number() }),
});
export type RowsBehind = z.infer<typeof rowsBehind>;

export const dataSetInfo = named.extend({ measures: z.array(measureInfo), groupings: z.array(named) });
export type DataSetInfo = z.infer<typeof dataSetInfo>;
