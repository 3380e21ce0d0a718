import type { Drug, Frequency, Route } from '#formulary/domain';
import { HOUR_MS, dayOf, daysBetween, groupBy } from '#kernel';
import type { ChartOrder, ClinicalTime } from '#patients/contract';
import { endOf, isActive, type Moment } from '#patients/domain';

/** Orders of one drug this close together are one course: the convention of the Ramses package for therapy episodes. */
const SAME_COURSE_WITHIN_MS = 36 * HOUR_MS;

export type { Moment };

/** One drug of an order, as the formulary reads it. */
export interface Line {
  readonly drug: Drug;
  readonly order: ChartOrder;
  readonly route: Route | null;
  readonly isActive: boolean;
}

/** A drug that the patient is on. */
export interface Therapy {
  /** With the traffic light of the patient's site. */
  readonly drug: Drug;
  readonly active: readonly (Line & { readonly frequency: Frequency | null })[];
  readonly start: ClinicalTime | null;
  /** When the present run of intravenous orders began. */
  readonly ivStart: ClinicalTime | null;
  readonly dayOfTherapy: number | null;
}

export const linesOf = (orders: readonly ChartOrder[], { knowledge, now, timeZone }: Moment): Line[] =>
  orders.flatMap((order) => {
    const { therapy, route } = knowledge.matcher.match(order.drugText, order.route);
    return therapy.map((drug) => ({ drug, order, route, isActive: isActive(order, now, timeZone) }));
  });

/** Watched drugs first. */
export function therapiesOf(lines: readonly Line[], site: string | null, moment: Moment): Therapy[] {
  const { knowledge, now, timeZone } = moment;
  const therapies = [...groupBy(lines, ({ drug }) => drug)].flatMap(([drug, all]): Therapy[] => {
    const active = all
      .filter((line) => line.isActive)
      .map(({ order, route }) => ({
        drug,
        order,
        route,
        isActive: true,
        frequency: knowledge.frequencies.read(order.frequency),
      }));
    if (active.length === 0) return [];
    const start = courseStart(all, timeZone);
    const intravenous = all.filter(({ route }) => route === 'iv');
    const dayOfTherapy = start && Math.max(0, daysBetween(dayOf(start.at, timeZone), dayOf(now, timeZone)) + 1);
    return [
      { drug: knowledge.atSite(drug, site), active, start, ivStart: courseStart(intravenous, timeZone), dayOfTherapy },
    ];
  });
  return therapies.sort(
    ({ drug: a }, { drug: b }) => Number(b.watched) - Number(a.watched) || (a.name < b.name ? -1 : 1),
  );
}

/** Walks back from the active orders through those they continue, so that a change of dose does not restart the count. */
function courseStart(lines: readonly Line[], timeZone: string): ClinicalTime | null {
  const dated = lines.flatMap(({ order, isActive }) => (order.start ? [{ order, isActive, from: order.start }] : []));
  dated.sort((a, b) => Date.parse(b.from.at) - Date.parse(a.from.at));
  let start = dated.findLast((line) => line.isActive)?.from;
  if (!start) return null;
  for (const { order, from } of dated) {
    const to = from.at < start.at && endOf(order, timeZone);
    if (to && Date.parse(start.at) - Date.parse(to) <= SAME_COURSE_WITHIN_MS) start = from;
  }
  return start;
}

export type Given = Pick<Therapy, 'drug'> & { readonly active: readonly Line[] };

/** Reaches the blood: oral vancomycin does not. */
export const isSystemic = ({ drug, active }: Given) =>
  !drug.properties.includes('notAbsorbed') || active.some(({ route }) => route !== 'po' && route !== 'inhaled');

/** More than a single dose, whose order may stand on a chart long after it was given. */
export const isRepeated = ({ active }: Therapy) => active.some(({ frequency }) => frequency?.kind !== 'once');

/** An order as it would be if the drug were charted now, with no dose. */
export const draftOrder = (drugText: string, route: string | null, now: string): ChartOrder => ({
  orderKey: 'draft',
  drugText,
  dose: null,
  unit: null,
  route,
  frequency: null,
  byHand: false,
  start: { at: now, hasTime: true },
  stop: null,
  endedAt: null,
  indication: null,
  prescriber: null,
});
