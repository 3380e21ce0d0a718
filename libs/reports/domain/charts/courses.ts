import { isInjected, type Drug, type Route } from '#formulary/domain';
import { DAY_MS, HOUR_MS, groupBy, sum, unique } from '#kernel';
import { NOWHERE, type Row } from '../engine/row.js';
import type { Prescription } from './prescriptions.js';
import type { CountedChart, Setting } from './setting.js';
import { placeIn, spellAt, type Spell } from './stays.js';

// The conventions of Ramses 0.7.2.
export const CHAINED_WITHIN_MS = 36 * HOUR_MS;
const ORDERED_TOGETHER_MS = 6 * HOUR_MS;
export const STARTED_TOGETHER_MS = 24 * HOUR_MS;
export const IGNORED_GAP_MS = 12 * HOUR_MS;

export interface Span {
  readonly drug: Drug;
  readonly route: Route | null;
  readonly orderedMs: number;
  readonly startMs: number;
  readonly endMs: number;
  readonly isRunning: boolean;
}

/** A single dose combines only with another single dose, or with a course of the same drug. */
export function isCombination(a: Span, b: Span): boolean {
  const isSingle = ({ startMs, endMs }: Span) => startMs === endMs;
  return (
    Math.abs(a.orderedMs - b.orderedMs) <= ORDERED_TOGETHER_MS &&
    Math.abs(a.startMs - b.startMs) <= STARTED_TOGETHER_MS &&
    (isSingle(a) === isSingle(b) || a.drug.name === b.drug.name)
  );
}

/** Groups spans that overlap or lie within `gapMs`. */
export function chains<Timed extends Pick<Span, 'startMs' | 'endMs'>>(spans: readonly Timed[], gapMs: number) {
  const found: { spans: Timed[]; startMs: number; endMs: number }[] = [];
  for (const span of spans.toSorted((a, b) => a.startMs - b.startMs)) {
    const last = found.at(-1);
    if (last && span.startMs - last.endMs <= gapMs) {
      last.spans.push(span);
      last.endMs = Math.max(last.endMs, span.endMs);
    } else found.push({ spans: [span], startMs: span.startMs, endMs: span.endMs });
  }
  return found;
}

const daysCovered = (spans: readonly Span[]) =>
  sum(chains(spans, 0).map(({ startMs, endMs }) => endMs - startMs)) / DAY_MS;

/** A therapy episode, dated by its start. Its durations are elapsed time. */
export interface Course extends Row {
  readonly category: Drug['category'];
  readonly drugs: readonly string[];
  readonly firstDrug: string;
  readonly shape: 'One order' | 'Combination' | 'Continuation';
  readonly isRunning: boolean;
  readonly days: number;
  readonly intravenousDays: number | null;
  readonly oralDays: number | null;
  readonly daysToSwitch: number | null;
}

function spansOf({ administrations }: CountedChart, prescriptions: readonly Prescription[], setting: Setting): Span[] {
  const antimicrobials = (drugs: readonly Drug[]) => drugs.filter(({ drugClass }) => drugClass === 'antimicrobial');
  const ordered = prescriptions
    .filter(({ startMs }) => startMs <= setting.endOfTodayMs)
    .flatMap(({ order, match, startMs, endMs, isRunning }) =>
      antimicrobials(match.therapy).map((drug) => ({
        drug,
        route: match.route,
        startMs,
        endMs,
        isRunning,
        orderedMs: order.orderedAt ? Date.parse(order.orderedAt) : startMs,
      })),
    );
  const isOrdered = (dose: Span) =>
    ordered.some(
      ({ drug, route, startMs, endMs }) =>
        drug === dose.drug &&
        (!route || !dose.route || isInjected(route) === isInjected(dose.route)) &&
        setting.clock.dayNumber(startMs - IGNORED_GAP_MS) <= setting.clock.dayNumber(dose.startMs) &&
        dose.startMs <= endMs + DAY_MS,
    );

  // Each run of doses that no order accounts for stands for an order.
  const doses = administrations.flatMap(({ drugText, route, given }) => {
    const [match, atMs] = [setting.knowledge.matcher.match(drugText, route), Date.parse(given.at)];
    const times = { orderedMs: atMs, startMs: atMs, endMs: atMs, isRunning: false };
    return antimicrobials(match.therapy).map((drug) => ({ drug, route: match.route, ...times }));
  });
  const unordered = doses.filter((dose) => !isOrdered(dose));
  const runs = [...groupBy(unordered, ({ drug, route }) => `${drug.name} ${route}`).values()]
    .flatMap((alike) => chains(alike, CHAINED_WITHIN_MS))
    .flatMap(({ spans, endMs }) =>
      spans
        .slice(0, 1)
        .map((first) => ({ ...first, endMs, isRunning: setting.endOfTodayMs - endMs < CHAINED_WITHIN_MS })),
    );
  return [...ordered, ...runs];
}

export function coursesOf(
  chart: CountedChart,
  prescriptions: readonly Prescription[],
  spells: readonly Spell[],
  setting: Setting,
): Course[] {
  return [...groupBy(spansOf(chart, prescriptions, setting), ({ drug }) => drug.category)].flatMap(([category, own]) =>
    chains(own, CHAINED_WITHIN_MS).map(({ spans, startMs, endMs }) => {
      const injected = spans.filter(({ route }) => isInjected(route));
      const oral = spans.filter(({ route }) => route === 'po');
      const [firstRun] = chains(injected, IGNORED_GAP_MS);
      // Oral vancomycin is no step down: it is not absorbed.
      const wasSwitched =
        firstRun &&
        oral.some(
          (span) =>
            !span.drug.properties.includes('notAbsorbed') &&
            span.startMs - firstRun.endMs <= CHAINED_WITHIN_MS &&
            span.endMs - Math.max(span.startMs, firstRun.endMs) > IGNORED_GAP_MS,
        );
      const isCombined = spans.some((span, index) =>
        spans.slice(index + 1).some((other) => isCombination(span, other)),
      );
      const spell = spellAt(spells, startMs, setting);
      return {
        day: setting.clock.day(startMs),
        patientId: chart.patientId,
        category,
        place: spell ? placeIn(spell, startMs) : NOWHERE,
        drugs: unique(spans.map(({ drug }) => drug.name)),
        firstDrug: (injected[0] ?? spans[0])?.drug.name ?? '',
        shape: isCombined ? 'Combination' : spans.length > 1 ? 'Continuation' : 'One order',
        isRunning: spans.some(({ isRunning }) => isRunning),
        days: (endMs - startMs) / DAY_MS,
        intravenousDays: firstRun ? daysCovered(injected) : null,
        oralDays: oral.length > 0 ? daysCovered(oral) : null,
        daysToSwitch: wasSwitched ? (firstRun.endMs - firstRun.startMs) / DAY_MS : null,
      };
    }),
  );
}
