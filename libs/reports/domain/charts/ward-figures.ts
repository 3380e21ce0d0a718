import { dddsIn } from '#formulary/domain';
import { addToDay, daysBetween, type Day } from '#kernel';
import { rowOf, type Omission } from '../engine/row.js';
import { quantityOf, readProduct, type Quantity } from './amounts.js';
import { whyUncounted, type DrugDay } from './drug-days.js';
import type { Setting } from './setting.js';
import type { WardDay } from './stays.js';

/** A ward's month, from a file: what was supplied, or with no drug its bed days. */
export interface WardFigure {
  readonly month: Day;
  readonly site: string | null;
  readonly ward: string;
  readonly drugText: string | null;
  readonly strength: string | null;
  readonly route: string | null;
  readonly amount: number;
  readonly costDollars: number | null;
}

/** A line of supply. */
export interface Supply extends DrugDay {
  readonly items: number;
  /** What one of them holds. */
  readonly each: Quantity | null;
  /** From the file, for them all. */
  readonly costDollars: number | null;
}

/** Each row is dated the first of its month. */
export function countWardFigures(
  figures: readonly WardFigure[],
  { knowledge, places }: Pick<Setting, 'knowledge' | 'places'>,
) {
  const [supplied, bedDays, omissions]: [Supply[], WardDay[], Omission[]] = [[], [], []];
  for (const { month, drugText, strength, route: routeText, amount: quantity, costDollars, ...where } of figures) {
    const row = { day: month, patientId: null, place: places.of(where), ageGroup: null };
    if (drugText === null) {
      bedDays.push(rowOf(row, { bedDays: quantity }));
      continue;
    }
    const { match, route, contents } = readProduct({ drugText, strength, route: routeText }, knowledge);
    const why = whyUncounted(match, 'antimicrobial');
    if (why) omissions.push({ ...row, reason: `Lines of supply ${why}` });
    for (const { drug, held } of contents) {
      const ddds = held && dddsIn(drug, route, held);
      const amount = ddds === null ? null : ddds * quantity;
      const { trafficLight } = knowledge.atSite(drug, row.place.site);
      supplied.push(
        rowOf(row, {
          drug,
          trafficLight,
          route,
          amount,
          isIncomplete: amount === null,
          isMaximum: false,
          inHospital: false,
          items: quantity,
          each: quantityOf(held, drug),
          costDollars: costDollars === null ? null : costDollars / contents.length,
        }),
      );
    }
  }
  return { supplied, bedDays, omissions };
}

/** A month's bed days, shared evenly among its days. */
export function spreadOverMonth(row: WardDay): WardDay[] {
  const length = daysBetween(row.day, addToDay(row.day, { months: 1 }));
  return Array.from({ length }, (_, index) =>
    rowOf(row, {
      day: row.day.slice(0, 8) + String(index + 1).padStart(2, '0'),
      bedDays: row.bedDays / length,
    }),
  );
}
