import { alertsOf, isA, type Drug, type Route } from '#formulary/domain';
import { DAY_MS, HOUR_MS, instantAt } from '#kernel';
import type { Allergy, Culture, PatientBanner } from '#patients/contract';
import { culturesAmong } from '#patients/domain';
import {
  AUREUS,
  C_DIFFICILE,
  ClinicalState,
  checklistsOf,
  isInBlood,
  isLikelyContaminant,
  isOpen,
  microbiologyOf,
  works,
  type Growth,
} from '#stewardship/domain';
import { NOWHERE, type Row } from '../engine/row.js';
import type { Prescription } from './prescriptions.js';
import type { CountedChart, Setting } from './setting.js';
import { isTransfer, placeIn, spellAt, type Spell } from './stays.js';

/** NHSN's LabID events: the day of admission is day 1 (Infect Control Hosp Epidemiol, Puri et al., 2020). */
export const HOSPITAL_ONSET_DAY = 4;
// These three are model-written and unverified.
export const SAME_INFECTION_DAYS = 14;
export const COVER_SOUGHT_DAYS = 7;
export const CHECKLIST_DAYS = 14;

/** C. difficile, or an organism in the blood, dated by its first specimen. */
export interface Infection extends Row {
  readonly kind: 'difficile' | 'blood';
  readonly organism: string;
  readonly resistance: string | null;
  /** Null with no stay on record. */
  readonly onset: 'hospital' | 'community' | null;
  /** For blood: whether an active drug was given. Null if that cannot be told, or not yet. */
  readonly cover: 'active' | 'none' | null;
  readonly hoursToActive: number | null;
  /** For S. aureus in blood, once its checklist is settled: the items that were done. */
  readonly itemsDone: readonly string[] | null;
}

const msOf = ({ collected }: Culture) => Date.parse(collected.at);

/** The chart as the lists would read it at `atMs`, for a patient who came in when this culture was taken. */
function clinicalStateOf(
  chart: CountedChart,
  cultures: readonly Culture[],
  first: Culture,
  atMs: number,
  setting: Setting,
) {
  const [now, { knowledge, timeZone }] = [instantAt(atMs), setting];
  const placement = { site: null, ward: '', bed: null, team: null, admitted: first.collected };
  const patient: PatientBanner = {
    id: chart.patientId,
    number: '',
    familyName: null,
    givenName: null,
    sex: null,
    birthDate: chart.birthDate,
    weightKg: null,
    allergies: null,
    placement,
  };
  const orders = chart.orders
    .filter(({ start }) => start && start.at <= now)
    .map((order) => (order.endedAt && order.endedAt > now ? { ...order, endedAt: null } : order));
  const results = chart.resultsInWords?.filter(({ taken }) => taken.at <= now);
  const taken = chart.cultures.filter((culture) => cultures.includes(culture) && msOf(culture) <= atMs);
  return new ClinicalState(
    { patient, orders, results, cultures: taken, ticks: chart.ticks },
    { knowledge, timeZone, now },
  );
}

function onsetOf(spells: readonly Spell[], spell: Spell | undefined, atMs: number, { clock }: Setting) {
  if (!spell) return null;
  // A transfer does not start the count again.
  const startMs = spells.reduceRight(
    (start, earlier) => (earlier.startMs < start && isTransfer(earlier, start, clock) ? earlier.startMs : start),
    spell.startMs,
  );
  return clock.dayNumber(atMs) - clock.dayNumber(startMs) + 1 >= HOSPITAL_ONSET_DAY ? 'hospital' : 'community';
}

interface Exposure {
  readonly drug: Drug;
  readonly route: Route | null;
  readonly atMs: number;
}

/** From the day before a culture to a week after: the doses given or, if there are none, the orders. */
function exposuresTo(chart: CountedChart, prescriptions: readonly Prescription[], fromMs: number, setting: Setting) {
  const toMs = Math.min(fromMs + COVER_SOUGHT_DAYS * DAY_MS, setting.endOfTodayMs);
  const given = chart.administrations.flatMap(({ drugText, route, given: { at } }) => {
    const atMs = Date.parse(at);
    return atMs >= fromMs - DAY_MS && atMs <= toMs
      ? { atMs, match: setting.knowledge.matcher.match(drugText, route) }
      : [];
  });
  const ordered = prescriptions
    .filter(({ startMs, endMs }) => startMs <= toMs && Math.max(endMs, startMs + DAY_MS) > fromMs)
    .map(({ match, startMs }) => ({ match, atMs: startMs }));
  const antimicrobialsIn = (some: typeof given): Exposure[] =>
    some.flatMap(({ match: { therapy, route }, atMs }) =>
      therapy.filter(({ drugClass }) => drugClass === 'antimicrobial').map((drug) => ({ drug, route, atMs })),
    );
  const doses = antimicrobialsIn(given);
  const exposures = doses.length > 0 ? doses : antimicrobialsIn(ordered);
  return { exposures: exposures.sort((a, b) => a.atMs - b.atMs), isCharted: given.length + ordered.length > 0 };
}

function coverOf(growth: Growth, chart: CountedChart, prescriptions: readonly Prescription[], setting: Setting) {
  const fromMs = msOf(growth.culture);
  const { exposures, isCharted } = exposuresTo(chart, prescriptions, fromMs, setting);
  if (!growth.culture.collected.hasTime || !isCharted) return { cover: null, hoursToActive: null };
  const judged = exposures.map(({ drug, route, atMs }) => {
    const alongside = exposures
      .filter((other) => Math.abs(other.atMs - atMs) <= DAY_MS)
      .map((other) => other.drug.name);
    return { atMs, activity: setting.knowledge.activities.of(growth, { drug, route, site: 'blood', alongside }) };
  });
  const first = judged.find(({ activity }) => works(activity));
  if (first) return { cover: 'active', hoursToActive: Math.max(0, first.atMs - fromMs) / HOUR_MS } as const;
  const isOver = fromMs + COVER_SOUGHT_DAYS * DAY_MS <= setting.endOfTodayMs;
  const isSure = isOver && judged.every(({ activity }) => activity.verdict !== 'unknown');
  return { cover: isSure ? 'none' : null, hoursToActive: null } as const;
}

/** As the checklist stood on its 14th day, or as the patient left if that was sooner. */
function itemsDoneFor(
  chart: CountedChart,
  cultures: readonly Culture[],
  first: Culture,
  spell: Spell,
  setting: Setting,
) {
  const dueMs = msOf(first) + (CHECKLIST_DAYS - 1) * DAY_MS;
  if (spell.end === 'still in' && dueMs > setting.endOfTodayMs) return null;
  const atMs = Math.max(msOf(first), Math.min(dueMs, spell.endMs - 1));
  const ticks = chart.ticks?.filter(({ at }) => Date.parse(at) <= atMs + DAY_MS);
  const items = checklistsOf(clinicalStateOf({ ...chart, ticks }, cultures, first, atMs, setting)).flatMap(
    (list) => list.items,
  );
  return items.flatMap((item) => (isOpen(item) ? [] : (/^aureus:(.+)/.exec(item.key)?.[1] ?? [])));
}

export function infectionsOf(
  chart: CountedChart,
  prescriptions: readonly Prescription[],
  spells: readonly Spell[],
  setting: Setting,
): Infection[] {
  const { knowledge, clock, places } = setting;
  const all = culturesAmong({ cultures: chart.cultures, results: chart.resultsInWords }, knowledge);
  const lastDays = new Map<string, number>();
  function isFirst(key: string, dayNumber: number) {
    const last = lastDays.get(key) ?? -Infinity;
    lastDays.set(key, dayNumber);
    return dayNumber - last > SAME_INFECTION_DAYS;
  }
  const mayCount = ({ specimen, isolates }: Culture) =>
    isolates.some(
      ({ organismText }) =>
        knowledge.specimens.read(specimen)?.bodySite === 'blood' ||
        isA(knowledge.organisms.read(organismText), C_DIFFICILE),
    );

  return all.filter(mayCount).flatMap((culture) => {
    const atMs = msOf(culture);
    const near = all.filter((other) => Math.abs(msOf(other) - atMs) <= SAME_INFECTION_DAYS * DAY_MS);
    const clinical = clinicalStateOf(chart, near, culture, atMs + SAME_INFECTION_DAYS * DAY_MS, setting);
    const spell = spellAt(spells, atMs, setting);
    const growths = microbiologyOf(clinical).stay.growths.filter(
      (growth) => msOf(growth.culture) === atMs && (growth.culture.isFinal || growth.organism?.isSpecies),
    );
    return growths.flatMap((growth) => {
      const isDifficile = growth.site === 'gut' && isA(growth.organism, C_DIFFICILE) && !growth.text.lacksToxin;
      if (!isDifficile && (!isInBlood(growth) || isLikelyContaminant(growth, clinical))) return [];
      const [kind, resistance] = [isDifficile ? 'difficile' : 'blood', alertsOf(growth).join(', ') || null] as const;
      const dayNumber = clock.dayNumber(atMs);
      // A new resistance is counted as a new isolate, but the patient still has one checklist.
      const hasChecklist = kind === 'blood' && isA(growth.organism, ...AUREUS) && isFirst('checklist', dayNumber);
      if (!isFirst(`${kind} ${growth.name} ${resistance}`, dayNumber)) return [];
      return {
        day: clock.day(atMs),
        patientId: chart.patientId,
        place: spell ? placeIn(spell, atMs) : culture.ward ? places.of(culture) : NOWHERE,
        kind,
        organism: growth.name,
        resistance,
        onset: onsetOf(spells, spell, atMs, setting),
        ...(isDifficile ? { cover: null, hoursToActive: null } : coverOf(growth, chart, prescriptions, setting)),
        itemsDone: hasChecklist && spell ? itemsDoneFor(chart, near, culture, spell, setting) : null,
      };
    });
  });
}

export interface LabelRemoved extends Row {
  readonly byHand: boolean;
}

/** The last removal of a penicillin allergy, if the patient has been left with none. */
export function labelsRemovedOf(chart: CountedChart, spells: readonly Spell[], setting: Setting): LabelRemoved[] {
  const { knowledge, clock } = setting;
  const hasLabel = (allergies: readonly Allergy[]) =>
    allergies.some((allergy) => knowledge.allergies.penicillinLabelsIn(allergy).length > 0);
  const last = chart.allergiesRemoved?.findLast(({ removed, left }) => hasLabel(removed) && !hasLabel(left));
  if (!last) return [];
  const atMs = Date.parse(last.at);
  const spell = spellAt(spells, atMs, setting);
  const place = spell ? placeIn(spell, atMs) : NOWHERE;
  return [{ day: clock.day(atMs), patientId: chart.patientId, place, byHand: last.byHand }];
}
