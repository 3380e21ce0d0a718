import type { DoseRow } from '#formulary/contract';
import { plural, formatNumber, groupBy } from '#kernel';
import { formatAmount, readQuantity, type Quantity } from './quantities.js';
import { keyOf } from './words.js';

export interface Regimen extends Pick<Quantity, 'unit' | 'isPerKg'> {
  /** 0 where there is no lower limit. */
  readonly least: number;
  readonly most: number;
  /** On one dose that goes by weight. */
  readonly cap: number;
  /** `any` limits one dose and not their number. The amount of a `rate` is for an hour, and its interval a patch's. */
  readonly kind: 'regular' | 'once' | 'any' | 'rate';
  readonly shortestHours: number;
  readonly longestHours: number;
  /** A loading course, after which it is too much. */
  readonly forDays: number | null;
}

const REGIMEN = /^(up to )?(.+?)(?: q([\d.]+)(?:-([\d.]+))?h| (once))?(?: for (\d+) days?)?(?: max (.+))?$/i;

/** Null for a text that is not a regimen. */
export function readRegimen(text: string): Regimen | null {
  const [, upTo, amount = '', shortest, longest = shortest, once, days, max] = REGIMEN.exec(text.trim()) ?? [];
  if (!/^[\d.,-]+ ?(million )?[a-zµ]+(\/kg)?(\/h)?$/i.test(amount)) return null;
  const [quantity, cap] = [readQuantity(amount), max ? readQuantity(max) : undefined];
  const [most = 0, other] = quantity?.parts ?? [];
  if (!quantity || !most || other !== undefined || cap === null || (cap && cap.unit !== quantity.unit)) return null;
  const kind = quantity.per === 'hour' ? 'rate' : once ? 'once' : shortest ? 'regular' : 'any';
  const [shortestHours, longestHours] = [Number(shortest ?? 1), Number(longest ?? 1)];
  if (!(shortestHours > 0 && shortestHours <= longestHours)) return null;
  return {
    least: upTo ? 0 : most * quantity.leastShare,
    most,
    cap: cap?.parts[0] ?? Infinity,
    unit: quantity.unit,
    isPerKg: quantity.isPerKg,
    kind,
    shortestHours,
    longestHours,
    forDays: days ? Number(days) : null,
  };
}

const INTERVALS: Partial<Record<number, string>> = {
  4.8: '5 times a day',
  24: 'daily',
  56: '3 times a week',
  84: 'twice a week',
  168: 'weekly',
};

/** One end of a regimen: `1 g 12-hourly`, or `7 mg/kg daily (546 mg at 78 kg)`. */
export function formatLimit(regimen: Regimen, end: 'least' | 'most', weightKg: number | null): string {
  const { unit, isPerKg, cap, kind, forDays } = regimen;
  const hours = end === 'most' ? regimen.shortestHours : regimen.longestHours;
  const often = {
    regular: ` ${INTERVALS[hours] ?? `${hours}-hourly`}`,
    once: ' once',
    any: ' a dose',
    rate: `/hour${hours > 1 ? `, changed no more often than ${INTERVALS[hours] ?? `${hours}-hourly`}` : ''}`,
  };
  const when = `${often[kind]}${forDays ? ` for ${plural(forDays, 'day')}` : ''}`;
  const whole = isPerKg && weightKg ? regimen[end] * weightKg : null;
  if (whole !== null && whole > cap) return `${formatAmount(cap, unit)}${when}`;
  const worked = whole && weightKg ? ` (${formatAmount(whole, unit)} at ${formatNumber(weightKg, 1)} kg)` : '';
  return `${formatAmount(regimen[end], unit)}${isPerKg ? '/kg' : ''}${when}${worked}`;
}

export const MEASURES = ['crcl', 'weight', 'age', 'creatinine'] as const;
export type Criterion =
  | { readonly kind: (typeof MEASURES)[number]; readonly isUnder: boolean; readonly value: number }
  | { readonly kind: 'dialysis' }
  | { readonly kind: 'with'; readonly drug: string };

export function readCriterion(text: string): Criterion | null {
  const words = keyOf(text);
  if (words === 'dialysis') return { kind: words };
  if (words.startsWith('with ')) return { kind: 'with', drug: words.slice('with '.length) };
  const [, name, side, value] = /^(\w+) (under|from) (\d+(?:\.\d+)?)$/.exec(words) ?? [];
  const kind = MEASURES.find((each) => each === name);
  return kind ? { kind, isUnder: side === 'under', value: Number(value) } : null;
}

export interface DoseRange {
  readonly row: DoseRow;
  readonly regimens: readonly Regimen[];
  readonly criteria: readonly Criterion[];
}

/** Each drug's rows are read when it is first asked for. */
export class DoseTable {
  private readonly rows: Map<string, DoseRow[]>;
  private readonly ranges = new Map<string, readonly DoseRange[]>();

  constructor(rows: readonly DoseRow[]) {
    this.rows = groupBy(rows, ({ drug }) => keyOf(drug));
  }

  of(drug: string): readonly DoseRange[] {
    const ranges =
      this.ranges.get(drug) ??
      (this.rows.get(keyOf(drug)) ?? []).map((row) => ({
        row,
        regimens: row.regimens.flatMap((text) => readRegimen(text) ?? []),
        criteria: row.criteria.flatMap((text) => readCriterion(text) ?? []),
      }));
    this.ranges.set(drug, ranges);
    return ranges;
  }
}
