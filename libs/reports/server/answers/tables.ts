import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { groupBy } from '#kernel';
import type { Answers, ChartAnswers, Omission, Row } from '#reports/domain';

/** Raise it whenever the same facts and knowledge would give other rows. Every answer is then made again. */
export const ANSWERS_VERSION = 5;

export type TableName = keyof ChartAnswers | keyof Answers | 'ipus' | 'charts';

export const PLACE = ['site', 'ward', 'team'] as const;

export const sqlNameOf = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
export const answersIn = (table: TableName) => sql.table(`answers.${table}`);

export const digestOf = (value: unknown) => hash('md5', JSON.stringify(value));

/**
 * A patient's rows of one day count together: two drugs make one day on therapy. So each carries the `pattern` of its
 * day, and days of one pattern can be rolled up without losing that.
 */
export const IN_PATTERNS: readonly TableName[] = [
  'wardDays',
  'antimicrobialGiven',
  'antimicrobialOrdered',
  'opioidGiven',
  'opioidOrdered',
];

type Answer = (Row | Omission) & { readonly amount?: number | null };

function stored({ place, ...row }: Answer, turn: number, pattern: string | undefined): Record<string, unknown> {
  return Object.assign(row, { turn, site: place.site, ward: place.ward, team: place.team }, pattern ? { pattern } : {});
}

const NOT_IN_PATTERNS = {
  day: 0,
  patientId: 0,
  indication: 0,
  prescriber: 0,
  isFirst: 0,
  quantity: 0,
  quantityUnit: 0,
};

/** Amounts are added up in a roll-up, so only whether there is one is part of a pattern. */
const likeness = (row: Answer) =>
  Object.values(Object.assign({}, row, NOT_IN_PATTERNS, { amount: row.amount === null }));

/** Many rows agree in these columns, which are large. Their `pattern` is a digest of them, so a report fetches each set once. */
export const SHARED = {
  isolates: ['reading'],
  consultations: ['pathwayId', 'number', 'pathway', 'finished', 'pageIds', 'treatments', 'drugs', 'approvedDrugs'],
} as const;

/** One chart's or record's rows, as their table holds them. */
export function asStored(table: TableName, rows: readonly Answer[]): Record<string, unknown>[] {
  if (table === 'isolates' || table === 'consultations')
    return rows.map((row, turn) =>
      stored(row, turn, digestOf(SHARED[table].map((name) => Reflect.get(row, name) as unknown))),
    );
  if (!IN_PATTERNS.includes(table)) return rows.map((row, turn) => stored(row, turn, undefined));
  return [...groupBy(rows, ({ day }) => day).values()].flatMap((ofDay) => {
    const pattern = digestOf(ofDay.map(likeness));
    return ofDay.map((row, turn) => stored(row, turn, pattern));
  });
}
