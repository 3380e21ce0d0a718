import { dddsIn, isInjected, type Route } from '#formulary/domain';
import { addToDay, daysBetween, type Day } from '#kernel';
import { rowOf, type Omission } from '../engine/index.js';
import { isOnly, isPlain } from './amounts.js';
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
}

/** Pharmacy's files often have no route, but name the form. */
function routeOfForm(text: string): Route | null {
  if (/\b(vials?|amp(oule)?s?|inj(ection)?s?|infusions?)\b/i.test(text)) return 'iv';
  return /\b(tab(let)?s?|cap(sule)?s?)\b/i.test(text) ? 'po' : null;
}

/** Each row is dated the first of its month. */
export function countWardFigures(
  figures: readonly WardFigure[],
  { knowledge, places }: Pick<Setting, 'knowledge' | 'places'>,
) {
  const [supplied, bedDays, omissions]: [DrugDay[], WardDay[], Omission[]] = [[], [], []];
  for (const { month, drugText, strength, route: routeText, amount: quantity, ...where } of figures) {
    const row = { day: month, patientId: null, place: places.of(where), ageGroup: null };
    if (drugText === null) {
      bedDays.push(rowOf(row, { bedDays: quantity }));
      continue;
    }
    const match = knowledge.matcher.match(drugText, routeText);
    const route = match.route ?? (routeText ? null : routeOfForm(`${drugText} ${strength ?? ''}`));
    const why = whyUncounted(match, 'antimicrobial');
    if (why) omissions.push({ ...row, reason: `Lines of supply ${why}` });
    const drugs = match.therapy.filter(({ drugClass }) => drugClass === 'antimicrobial');
    const each = { drugText: strength ?? drugText, dose: '1', unit: isInjected(route) ? 'vial' : 'tablet' };
    for (const drug of drugs) {
      const held = isOnly(drugs) ? knowledge.amounts.read(each, drug, route) : null;
      const ddds = isPlain(held) && held.per === 'dose' ? dddsIn(drug, route, held) : null;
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
