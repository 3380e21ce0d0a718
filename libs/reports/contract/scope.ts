import { z } from 'zod';
import { keysOf, text, type Day } from '#kernel';

export const GRAINS = { day: 'Day', week: 'Week', month: 'Month', year: 'Year' };
export type Grain = keyof typeof GRAINS;

/** In the order in which they are trusted. */
export const USE_SOURCES = { administrations: 'Doses given', orders: 'Orders', dispensing: 'Dispensing' };
export type UseSource = keyof typeof USE_SOURCES;

export const SPLITS = { site: 'Site, with small sites pooled', specimen: 'Specimen', year: 'Year' };

const choice = <Key extends string>(labels: Record<Key, string>) =>
  z.enum(keysOf(labels), { error: `Use one of ${keysOf(labels).join(', ')}` }).optional();

const name = text(200).optional();
// A period from the year 1 asks for everything, but Postgres has no year 0.
const date = z.iso
  .date({ error: 'Write the date as YYYY-MM-DD' })
  .refine((written) => !written.startsWith('0000'), 'Check the year')
  .optional();

/** What narrows a report, other than its period. */
export const filters = z.object({
  site: name,
  ward: name,
  team: name,
  drug: name,
  specimen: name,
  pathway: name,
  audit: name,
  syndrome: name,
  /** Drugs joined by +. Several regimens are parted by commas, or given one by one. */
  regimen: z.preprocess((given) => (Array.isArray(given) ? given.join(',') : given), text(1000).optional()).optional(),
  grain: choice(GRAINS),
  source: choice(USE_SOURCES),
  by: choice(SPLITS),
});
export type Filters = z.infer<typeof filters>;

export const FILTER_LABELS: Record<keyof Filters, string> = {
  site: 'Site',
  ward: 'Ward',
  team: 'Team',
  drug: 'Drug',
  specimen: 'Specimen',
  pathway: 'Pathway',
  audit: 'Audit',
  syndrome: 'Syndrome',
  regimen: 'Regimens',
  grain: 'Steps of',
  source: 'Counted from',
  by: 'Split by',
};

/** Both days are included, and are the health service's. */
export const askedScope = filters.extend({ from: date, to: date });
export type AskedScope = z.infer<typeof askedScope>;

export const period = z.object({ from: z.iso.date(), to: z.iso.date() });
export interface Period {
  readonly from: Day;
  readonly to: Day;
}
export type Scope = Filters & Period;

/** A word of the fixed vocabulary: a data set, a measure or a grouping. */
export const term = z.string({ error: 'Choose one' }).regex(/^[a-zA-Z\d]{1,40}$/, 'Choose one');

/** A row must be in one of the groups named, for each condition. */
export const conditions = z
  .array(z.object({ grouping: term, anyOf: z.array(text(500)).min(1, 'Choose at least one').max(100) }))
  .max(10, 'Use at most 10 conditions');
export type Conditions = z.infer<typeof conditions>;

export const CHARTS = {
  bars: 'Bars',
  line: 'Line over time',
  control: 'Control chart',
  matrix: 'Heat map',
  table: 'Table',
};
export const chart = z.enum(keysOf(CHARTS));

/** One question put to one data set. Reports are made of these, and the generator makes one. */
export const view = z.object({
  title: text(100),
  dataSet: term,
  measures: z.array(term).min(1, 'Choose a measure').max(8, 'Use at most 8 measures'),
  groupings: z.array(term).max(4, 'Use at most 4 groupings'),
  where: conditions,
  chart,
});
export type View = z.infer<typeof view>;

export const format = z.enum(['json', 'csv', 'xlsx', 'pdf'], { error: 'Use json, csv, xlsx or pdf' }).optional();
export type FileFormat = Exclude<z.infer<typeof format>, 'json' | undefined>;
