import { dddsIn, morphineFactorOf, type Drug, type DrugMatch, type Route } from '#formulary/domain';
import type { Administration } from '#patients/contract';
import { NOWHERE, type Omission, type Row } from '../engine/index.js';
import { doseOf, isOnly, opioidMilligramsIn, type Amount } from './amounts.js';
import { scheduleOf, type Prescription } from './prescriptions.js';
import { ageGroupOn, type AgeGroup, type CountedChart, type Setting } from './setting.js';
import { placeIn, spellAt, type Spell } from './stays.js';

/** A patient's day on one drug, by one route, in one ward. Rows are in order of patient, day and drug. */
export interface DrugDay extends Row {
  readonly drug: Drug;
  /** Today's, at the row's site. */
  readonly trafficLight: Drug['trafficLight'];
  readonly route: Route | null;
  /** DDDs of an antimicrobial, or an opioid as mg of oral morphine. Null if none of the day's doses could be read. */
  amount: number | null;
  isIncomplete: boolean;
  /** From an as-needed order, so `amount` is the most that could have been given. */
  readonly isMaximum: boolean;
  /** Only these go into a rate, since only these have a denominator. */
  readonly inHospital: boolean;
  readonly ageGroup: AgeGroup;
}

interface Dose {
  readonly atMs: number;
  readonly match: DrugMatch;
  /** What it counts as, for each drug of `match.therapy`. */
  readonly amounts: readonly (number | null)[];
  readonly isMaximum: boolean;
}

export const COUNTED_CLASSES = ['antimicrobial', 'opioid'] as const;
export type CountedClass = (typeof COUNTED_CLASSES)[number];

const isCounted = ({ therapy }: DrugMatch) =>
  therapy.some(({ drugClass }) => drugClass !== 'antithrombotic' && drugClass);

export function dosesGiven({ administrations }: CountedChart, { knowledge }: Setting): Dose[] {
  const readings = new Map<string, Omit<Dose, 'atMs'> | null>();
  function read(given: Administration) {
    const match = knowledge.matcher.match(given.drugText, given.route);
    // The record of putting on a patch does not say how long it was worn.
    const amount = !isCounted(match) || match.route === 'patch' ? null : doseOf(given, match.route);
    return isCounted(match) && amount?.value !== 0
      ? { match, amounts: amountsOf(match, amount, given.drugText), isMaximum: false }
      : null;
  }
  return administrations.flatMap((given) => {
    const key = `${given.drugText}\n${given.route}\n${given.dose}\n${given.unit}`;
    if (!readings.has(key)) readings.set(key, read(given));
    const reading = readings.get(key);
    return reading
      ? { atMs: Date.parse(given.given.at), match: reading.match, amounts: reading.amounts, isMaximum: false }
      : [];
  });
}

export function dosesOrdered(prescriptions: readonly Prescription[], setting: Setting): Dose[] {
  return prescriptions
    .filter(({ match, startMs }) => isCounted(match) && startMs <= setting.endOfTodayMs)
    .flatMap((prescription) => {
      const { order, match, frequency } = prescription;
      const { timesMs, isKnown } = scheduleOf(prescription, setting);
      const amounts = amountsOf(
        match,
        isKnown || match.route === 'patch' ? doseOf(order, match.route) : null,
        order.drugText,
      );
      return timesMs.map((atMs) => ({ atMs, match, amounts, isMaximum: frequency?.isMaximum ?? false }));
    });
}

const amountsOf = (match: DrugMatch, amount: Amount | null, drugText: string) =>
  match.therapy.map((drug) => countedAmount(drug, match, amount, drugText));

function countedAmount(
  drug: Drug,
  { route, therapy }: DrugMatch,
  amount: Amount | null,
  drugText: string,
): number | null {
  if (!amount || !isOnly(therapy.filter(({ drugClass }) => drugClass === drug.drugClass))) return null;
  if (drug.drugClass === 'antimicrobial') return dddsIn(drug, route, amount.value, amount.unit);
  const factor = morphineFactorOf(drug, route);
  const dose =
    route !== 'patch' ? opioidMilligramsIn(amount, drugText) : amount.unit === 'microgram/h' ? amount.value : null;
  return factor === null || dose === null ? null : factor * dose;
}

const compare = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

export function drugDaysOf(chart: CountedChart, doses: readonly Dose[], spells: readonly Spell[], setting: Setting) {
  const rows = new Map<string, DrugDay>();
  for (const dose of doses) {
    const { atMs, match, isMaximum } = dose;
    const [day, spell] = [setting.clock.day(atMs), spellAt(spells, atMs, setting)];
    const place = spell ? placeIn(spell, atMs) : NOWHERE;
    for (const [index, drug] of match.therapy.entries()) {
      const key = `${day} ${drug.name} ${match.route} ${isMaximum} ${place.wardAtSite} ${place.team}`;
      const row = rows.get(key) ?? {
        day,
        patientId: chart.patientId,
        place,
        drug,
        trafficLight: setting.knowledge.atSite(drug, place.site).trafficLight,
        route: match.route,
        amount: null,
        isIncomplete: false,
        isMaximum,
        inHospital: spell !== undefined,
        ageGroup: ageGroupOn(day, chart.birthDate),
      };
      rows.set(key, row);
      const amount = dose.amounts[index] ?? null;
      if (amount === null) row.isIncomplete = true;
      else row.amount = (row.amount ?? 0) + amount;
    }
  }
  const sorted = [...rows.values()].sort((a, b) => compare(a.day, b.day) || compare(a.drug.name, b.drug.name));
  const of = (drugClass: CountedClass) => sorted.filter(({ drug }) => drug.drugClass === drugClass);
  return { antimicrobial: of('antimicrobial'), opioid: of('opioid') };
}

/** Why a text that may be of this class is not counted. */
export function whyUncounted({ drugs, therapy, suspect }: DrugMatch, drugClass: CountedClass): string | null {
  const isOfClass = (drug: Drug) => drug.drugClass === drugClass;
  if (therapy.some(isOfClass)) return null;
  if (drugs.some(isOfClass)) return 'for local use, such as eye drops or a line lock';
  return suspect && drugClass === 'antimicrobial' ? 'that look like an antimicrobial but are not matched to one' : null;
}

export function omissionsOf(chart: CountedChart, spells: readonly Spell[], drugClass: CountedClass, setting: Setting) {
  const { matcher } = setting.knowledge;
  function omission(noun: string, at: string | undefined, why: string | null): Omission[] {
    if (!why) return [];
    const atMs = at ? Date.parse(at) : NaN;
    const spell = at ? spellAt(spells, atMs, setting) : spells.at(-1);
    const place = spell ? placeIn(spell, at ? atMs : Infinity) : NOWHERE;
    return [{ day: at ? setting.clock.day(atMs) : null, patientId: chart.patientId, place, reason: `${noun} ${why}` }];
  }
  return {
    given: chart.administrations.flatMap(({ drugText, route, given }) =>
      omission('Doses', given.at, whyUncounted(matcher.match(drugText, route), drugClass)),
    ),
    ordered: chart.orders.flatMap(({ drugText, route, start }) => {
      const match = matcher.match(drugText, route);
      const isUndated = !start && match.therapy.some((drug) => drug.drugClass === drugClass);
      return omission(
        'Orders',
        start?.at,
        isUndated ? 'with no start date, of any period' : whyUncounted(match, drugClass),
      );
    }),
  };
}
