import {
  dddsIn,
  morphineFactorOf,
  type Amount,
  type Drug,
  type DrugMatch,
  type Knowledge,
  type Route,
} from '#formulary/domain';
import type { Administration } from '#patients/contract';
import { NOWHERE, type Omission, type Row } from '../engine/row.js';
import { isOnly, isPlain, quantityOf, type Quantity } from './amounts.js';
import { orderBehind, syndromeIn } from './orders.js';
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
  charted?: Charted;
}

/** What a day on an antimicrobial adds, for the reports of indications, prescribers and cost. */
export interface Charted {
  /** From the order behind the row's first dose. */
  readonly indication: string;
  readonly prescriber: string | null;
  /** It holds the day's first dose of its drug, and so the day of therapy. */
  readonly isFirst: boolean;
  /** Null unless every dose could be read. */
  quantity: number | null;
  readonly quantityUnit: Quantity['unit'] | null;
}

interface Dose {
  readonly atMs: number;
  readonly match: DrugMatch;
  /** What it counts as, for each drug of `match.therapy`. Null or missing if that cannot be read. */
  readonly amounts: readonly (number | null)[];
  readonly quantities: readonly (Quantity | null)[];
  readonly isMaximum: boolean;
  /** For a dose that is only ordered. */
  readonly prescription?: Prescription;
}

export const COUNTED_CLASSES = ['antimicrobial', 'opioid'] as const;
export type CountedClass = (typeof COUNTED_CLASSES)[number];

const isCounted = ({ therapy }: DrugMatch) =>
  therapy.some(({ drugClass }) => drugClass !== 'antithrombotic' && drugClass);

type Written = Pick<Administration, 'drugText' | 'dose' | 'unit'>;

/** A match is of one text and route, and a hospital gives each in a few doses only. */
const readings = new WeakMap<DrugMatch, Map<string, Pick<Dose, 'amounts' | 'quantities'> & { isNothing: boolean }>>();

function readDose(written: Written, match: DrugMatch, knowledge: Knowledge) {
  const key = `${written.dose}\n${written.unit}`;
  const known = readings.get(match)?.get(key);
  if (known) return known;
  const read = match.therapy.map((drug) => knowledge.amounts.read(written, drug, match.route));
  const amounts = match.therapy.map((drug, index) => countedAmount(drug, match, read[index] ?? null));
  const quantities = match.therapy.map((drug, index) =>
    isOnly(match.therapy) ? quantityOf(read[index] ?? null, drug) : null,
  );
  const reading = { isNothing: read.some((amount) => amount?.most === 0), amounts, quantities };
  readings.set(match, (readings.get(match) ?? new Map<string, typeof reading>()).set(key, reading));
  return reading;
}

const UNREAD = { isNothing: false, amounts: [], quantities: [] };

export function dosesGiven({ administrations }: CountedChart, { knowledge }: Setting): Dose[] {
  const doses: Dose[] = [];
  for (const given of administrations) {
    const match = knowledge.matcher.match(given.drugText, given.route);
    if (!isCounted(match)) continue;
    // The record of putting on a patch does not say how long it was worn.
    const { isNothing, amounts, quantities } = match.route === 'patch' ? UNREAD : readDose(given, match, knowledge);
    if (!isNothing) doses.push({ atMs: Date.parse(given.given.at), match, amounts, quantities, isMaximum: false });
  }
  return doses;
}

export function dosesOrdered(prescriptions: readonly Prescription[], setting: Setting): Dose[] {
  return prescriptions
    .filter(({ match, startMs }) => isCounted(match) && startMs <= setting.endOfTodayMs)
    .flatMap((prescription) => {
      const { order, match, frequency } = prescription;
      const { timesMs, isKnown } = scheduleOf(prescription, setting);
      const { amounts, quantities } =
        isKnown || match.route === 'patch' ? readDose(order, match, setting.knowledge) : UNREAD;
      const isMaximum = frequency?.isMaximum ?? false;
      return timesMs.map((atMs) => ({ atMs, match, amounts, quantities, isMaximum, prescription }));
    })
    .sort((a, b) => a.atMs - b.atMs);
}

function countedAmount(drug: Drug, { route, therapy }: DrugMatch, amount: Amount | null): number | null {
  if (!isPlain(amount) || !isOnly(therapy.filter(({ drugClass }) => drugClass === drug.drugClass))) return null;
  if (amount.per !== (route === 'patch' ? 'hour' : 'dose')) return null;
  if (drug.drugClass === 'antimicrobial') return dddsIn(drug, route, amount);
  const factor = morphineFactorOf(drug, route);
  // A patch's factor is for each microgram an hour.
  return factor === null || amount.unit !== 'mg' ? null : factor * amount.most * (route === 'patch' ? 1000 : 1);
}

const compare = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

export function drugDaysOf(
  chart: CountedChart,
  doses: readonly Dose[],
  { spells, prescriptions }: { spells: readonly Spell[]; prescriptions: readonly Prescription[] },
  setting: Setting,
) {
  const byDay = new Map<string, DrugDay[]>();
  for (const dose of doses) {
    const { atMs, match, isMaximum } = dose;
    const [day, spell] = [setting.clock.day(atMs), spellAt(spells, atMs, setting)];
    const place = spell ? placeIn(spell, atMs) : NOWHERE;
    const ofDay = byDay.get(day) ?? [];
    byDay.set(day, ofDay);
    for (const [index, drug] of match.therapy.entries()) {
      const known = ofDay.find(
        (each) =>
          each.drug === drug &&
          each.route === match.route &&
          each.isMaximum === isMaximum &&
          each.place.wardAtSite === place.wardAtSite &&
          each.place.team === place.team,
      );
      const row: DrugDay = known ?? {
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
      const quantity = dose.quantities[index] ?? null;
      if (row.charted) {
        const { quantity: before, quantityUnit } = row.charted;
        row.charted.quantity = before !== null && quantity?.unit === quantityUnit ? before + quantity.amount : null;
      } else if (drug.drugClass === 'antimicrobial') {
        const { order } =
          dose.prescription ?? orderBehind({ drug, route: match.route, atMs }, prescriptions, setting) ?? {};
        row.charted = {
          indication: syndromeIn(order?.indication ?? null, setting.knowledge),
          prescriber: order?.prescriber ?? null,
          isFirst: !ofDay.some((each) => each.drug === drug),
          quantity: quantity?.amount ?? null,
          quantityUnit: quantity?.unit ?? null,
        };
      }
      if (!known) ofDay.push(row);
      const amount = dose.amounts[index] ?? null;
      if (amount === null) row.isIncomplete = true;
      else row.amount = (row.amount ?? 0) + amount;
    }
  }
  const sorted = [...byDay.values()].flat().sort((a, b) => compare(a.day, b.day) || compare(a.drug.name, b.drug.name));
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
  const whyNot = ({ drugText, route }: Administration) => whyUncounted(matcher.match(drugText, route), drugClass);
  function omission(noun: string, at: string | undefined, why: string | null): Omission[] {
    if (!why) return [];
    const atMs = at ? Date.parse(at) : NaN;
    const spell = at ? spellAt(spells, atMs, setting) : spells.at(-1);
    const place = spell ? placeIn(spell, at ? atMs : Infinity) : NOWHERE;
    return [{ day: at ? setting.clock.day(atMs) : null, patientId: chart.patientId, place, reason: `${noun} ${why}` }];
  }
  return {
    given: chart.administrations
      .filter((dose) => whyNot(dose) !== null)
      .flatMap((dose) => omission('Doses', dose.given.at, whyNot(dose))),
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
