import { awareGroupOf, isInjected, type Drug, type Knowledge, type Route } from '#formulary/domain';
import { DAY_MS, HOUR_MS, groupBy } from '#kernel';
import { latestOf } from '#patients/domain';
import { NOWHERE, type Row } from '../engine/row.js';
import { CHAINED_WITHIN_MS, IGNORED_GAP_MS, STARTED_TOGETHER_MS, chains } from './courses.js';
import type { Prescription } from './prescriptions.js';
import { ageGroupOn, type AgeGroup, type CountedChart, type Setting } from './setting.js';
import { placeIn, spellAt, type Spell } from './stays.js';

export const NOT_STATED = 'not stated';
export const NOT_RECOGNISED = 'stated, but not recognised';

/** Those that a text names, but for an infection that is only being prevented, as in "UTI prophylaxis". */
export const syndromesIn = (text: string, { syndromes }: Knowledge) =>
  text.split(/[;,]/).flatMap((clause) => {
    const found = syndromes.read(clause);
    return found.find(({ kind }) => kind === 'prophylaxis') ?? found;
  });

/** The first syndrome that an indication names. One with no source, such as sepsis, gives way to one that has. */
export function syndromeIn(indication: string | null, knowledge: Knowledge): string {
  if (!indication) return NOT_STATED;
  const named = syndromesIn(indication, knowledge);
  return (named.find(({ kind }) => kind !== 'unsourced') ?? named[0])?.name ?? NOT_RECOGNISED;
}

/** The order that a dose was given under: of those for its drug that cover its day, the one that fits it best. */
export function orderBehind(
  dose: { drug: Drug; route: Route | null; atMs: number },
  prescriptions: readonly Prescription[],
  { clock }: Setting,
): Prescription | undefined {
  const { drug, route, atMs } = dose;
  const covering = prescriptions.filter(
    ({ match, startMs, endMs, isUnbounded }) =>
      match.therapy.includes(drug) &&
      clock.dayNumber(startMs) <= clock.dayNumber(atMs) &&
      (isUnbounded || atMs <= endMs + IGNORED_GAP_MS || clock.dayNumber(atMs) === clock.dayNumber(endMs)),
  );
  const fitOf = ({ match, startMs, endMs }: Prescription) =>
    4 * Number(match.route === route) + 2 * Number(startMs <= atMs) + Number(atMs < endMs);
  return covering.sort((a, b) => fitOf(b) - fitOf(a) || b.startMs - a.startMs)[0];
}

/** An order for an antimicrobial, dated by its start. A course is the orders for one syndrome that follow on. */
export interface OrderRow extends Row {
  readonly drug: string;
  readonly indication: string;
  readonly prescriber: string | null;
  readonly ageGroup: AgeGroup;
  readonly isInjected: boolean;
  readonly aware: ReturnType<typeof awareGroupOf>;
  /** It began in its course's first 24 hours, before cultures could direct the choice. */
  readonly isInitial: boolean;
  readonly leadsCourse: boolean;
  /** On the order that leads a course: the whole days that it was to last, if that is known yet. */
  readonly courseDays: number | null;
}

/** Treatment may go on at home, so an order that ends only because the patient left has no known end. */
function plannedEndOf(
  { order, startMs, endMs, isRunning, isUnbounded }: Prescription,
  spell: Spell | undefined,
  setting: Setting,
) {
  if (isRunning || isUnbounded) return null;
  const hasLeft = spell && spell.end !== 'still in' && endMs > startMs && endMs >= spell.endMs;
  if (!hasLeft) return endMs;
  return order.stop && Date.parse(latestOf(order.stop, setting.timeZone));
}

export function orderRowsOf(
  { patientId, birthDate }: CountedChart,
  prescriptions: readonly Prescription[],
  spells: readonly Spell[],
  setting: Setting,
) {
  const { clock, knowledge, endOfTodayMs } = setting;
  const orders = prescriptions.flatMap((prescription) => {
    const { match, order, startMs, endMs } = prescription;
    const drugs = match.therapy.filter(({ drugClass }) => drugClass === 'antimicrobial');
    return (startMs <= endOfTodayMs ? drugs : []).map((drug) => {
      const [spell, indication] = [spellAt(spells, startMs, setting), syndromeIn(order.indication, knowledge)];
      const plannedMs = plannedEndOf(prescription, spell, setting);
      return { drug, route: match.route, prescriber: order.prescriber, indication, startMs, endMs, plannedMs, spell };
    });
  });
  const courses = [...groupBy(orders, ({ indication }) => indication).values()].flatMap((own) =>
    chains(own, CHAINED_WITHIN_MS),
  );
  return courses.flatMap((course) => {
    const ends = course.spans.flatMap(({ plannedMs }) => plannedMs ?? []);
    // The hour allows for a stop at the very end of a day, and for daylight saving.
    const days = Math.floor((Math.max(...ends) - course.startMs + HOUR_MS) / DAY_MS);
    return course.spans.map(({ drug, route, prescriber, indication, startMs, endMs, spell }, turn) => {
      const day = clock.day(startMs);
      return {
        day,
        patientId,
        place: spell ? placeIn(spell, startMs) : NOWHERE,
        lastDay: clock.day(endMs),
        drug: drug.name,
        indication,
        prescriber,
        ageGroup: ageGroupOn(day, birthDate),
        isInjected: isInjected(route),
        aware: awareGroupOf(drug, route),
        isInitial: startMs - course.startMs < STARTED_TOGETHER_MS,
        leadsCourse: turn === 0,
        courseDays: turn === 0 && ends.length === course.spans.length ? days : null,
      } satisfies OrderRow & { lastDay: string };
    });
  });
}
