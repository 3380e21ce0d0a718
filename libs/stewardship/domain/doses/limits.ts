import { inUnit, type Amount, type DoseRange, type Drug, type Regimen } from '#formulary/domain';

/** A regimen worked out for one weight, in the unit of the order. */
export interface Usual {
  readonly regimen: Regimen;
  readonly range: DoseRange;
  readonly weightKg: number;
  readonly least: number;
  readonly most: number;
}

export interface Limit extends Usual {
  readonly value: number;
}

export function usualIn(ranges: readonly DoseRange[], weightKg: number, unit: Amount['unit'], drug: Drug): Usual[] {
  return ranges.flatMap((range) =>
    range.regimens.flatMap((regimen) => {
      const whole = (amount: number) => Math.min(regimen.cap, amount * (regimen.isPerKg ? weightKg : 1));
      const own = inUnit({ unit: regimen.unit, least: whole(regimen.least), most: whole(regimen.most) }, unit, drug);
      return own ? { regimen, range, weightKg, least: own.least, most: own.most } : [];
    }),
  );
}

function extreme(all: readonly Usual[], valueOf: (usual: Usual) => number, sign: 1 | -1): Limit | undefined {
  const values = all.map((usual) => sign * valueOf(usual));
  const at = values.indexOf(Math.max(...values));
  return all[at] && { ...all[at], value: sign * (values[at] ?? 0) };
}

export const highest = (all: readonly Usual[], valueOf: (usual: Usual) => number) => extreme(all, valueOf, 1);
export const lowest = (all: readonly Usual[], valueOf: (usual: Usual) => number) => extreme(all, valueOf, -1);

export const mostADose = ({ most }: Usual) => most;

export function mostADay({ regimen: { kind, shortestHours }, most }: Usual): number {
  return kind === 'any' ? Infinity : most * (kind === 'rate' ? 24 : 24 / shortestHours);
}

export const leastADay = ({ regimen: { kind, longestHours }, least }: Usual) =>
  least * (kind === 'rate' ? 24 : 24 / longestHours);

export const ofKind = (all: readonly Usual[], ...kinds: Regimen['kind'][]) =>
  all.filter(({ regimen }) => kinds.includes(regimen.kind));
