import { DAY_MS, HOUR_MS, addToDay, instantAt, type Instant } from '#kernel';
import type { Allergy, Order } from '#patients/contract';
import type { WardListEntry } from '#patients/domain';
import type { Case } from './cases.js';
import { Dice, inTurn } from './dice.js';
import { prescriberOf } from './programme.js';
import { BACKGROUND, INFECTIONS, SLIPS, type Illness, type Prescription } from './prescriptions.js';
import { BEDS } from './sites.js';

export { IPU_REQUESTS } from './prescriptions.js';

export const LONGEST_STAY_DAYS = 16;

const SEED = 20_270_203;

// Nobody is called these.
const FAMILY_NAMES = ['Testcase', 'Sample', 'Example', 'Specimen', 'Placeholder', 'Mockford', 'Synthetic', 'Fictional'];
const GIVEN_NAMES = ['Alfa', 'Bravo', 'Delta', 'Echo', 'Foxtrot', 'Hotel', 'Kilo', 'Lima', 'Quebec', 'Tango', 'Zulu'];

/** The beds that the history's admissions take in turn. Nobody stays long enough to meet the next in theirs. */
export const bedsOfHistory = (perDay: number) => BEDS.slice(0, LONGEST_STAY_DAYS * perDay);

export const allergicTo = (substance: string, reaction: string): Allergy[] => [{ substance, reaction, severity: null }];
const ALLERGIES = [[], [], [], [], null, allergicTo('Penicillin', 'rash'), allergicTo('Codeine', 'nausea')];

/** One synthetic admission, with all that will happen in it already decided. */
export interface Stay {
  /** Unique, and the same on every run. */
  readonly key: string;
  /** Counts the admissions, of which each day has `perDay`. */
  readonly serial: number;
  readonly perDay: number;
  readonly admittedMs: number;
  readonly leavesMs: number;
  readonly illness: Illness | null;
  /** Of the full beds. So many patients, left to the history's chances, would bury the list in urgent flags. */
  readonly isOrdinary?: true;
  /** What is to be found in this patient, where it is not left to chance. */
  readonly script?: Case;
  /** The chart on admission, and after the antimicrobials are reviewed. */
  readonly entry: WardListEntry;
  readonly review: { readonly atMs: number; readonly entry: WardListEntry };
  /** For whoever adds to the story. Each `purpose` gets its own throws, so one story never disturbs another. */
  dice(purpose: number): Dice;
}

/** The admissions of the day with this number, counted from 1970. */
export function staysBeginningOn(dayNumber: number, perDay: number): Stay[] {
  return Array.from({ length: perDay }, (_, index) => stay(dayNumber, dayNumber * perDay + index, perDay));
}

function stay(dayNumber: number, serial: number, perDay: number): Stay {
  const diceFor = (purpose: number) => new Dice((SEED + serial * 64 + purpose) | 0);
  const dice = diceFor(0);
  // One admission in eleven is of someone who was last admitted 20 days before.
  const person = serial % 11 === 0 ? serial - 20 * perDay : serial;
  const own = new Dice((SEED + person * 64 + 63) | 0);
  const admittedMs = dayNumber * DAY_MS + dice.between(0, 1439) * 60_000;
  const hours = dice.between(72, LONGEST_STAY_DAYS * 24 - 24);
  const reviewMs = admittedMs + dice.between(48, Math.min(hours - 12, 120)) * HOUR_MS;
  const admittedAt = instantAt(admittedMs);
  const illness = dice.chance(75) ? dice.pick(INFECTIONS) : null;

  const background = BACKGROUND.filter(([percent]) => dice.chance(percent)).map(([, choices]) => dice.pick(choices));
  const charted = ([drug, dose, unit, route, frequency]: Prescription): Prescription => [
    drug,
    dose,
    unit,
    route,
    (serial % 4 === 0 ? SLIPS[drug] : null) ?? frequency,
  ];
  const ordersFor = (treatment: readonly Prescription[] = [], at: Instant, stop: Order['stop'] = null) => [
    ...background.map((prescription) => order(charted(prescription), admittedAt, null)),
    ...treatment.map((prescription) => ({
      ...order(charted(prescription), at, illness?.indication ?? null),
      stop,
      prescriber: prescriberOf(serial),
    })),
  ];
  const entry: WardListEntry = {
    number: String(9_000_000 + (person % 1_000_000)),
    demographics: {
      familyName: own.pick(FAMILY_NAMES),
      givenName: own.pick(GIVEN_NAMES),
      birthDate: addToDay('1934-01-01', { days: own.between(0, 72 * 365) }),
      sex: own.pick(['female', 'male'] as const),
    },
    placement: { ...inTurn(bedsOfHistory(perDay), serial), admitted: { at: admittedAt, hasTime: true } },
    allergies: own.pick(ALLERGIES),
    measures: { weightKg: own.between(48, 120), heightCm: own.between(150, 192) },
    orders: ordersFor(illness?.first, admittedAt),
    listsEveryOrder: true,
  };
  const { sex, birthDate } = entry.demographics;
  const isPregnant = sex === 'female' && (birthDate ?? '') > '1986' && diceFor(61).chance(20);
  const admission = isPregnant ? { ...entry, conditions: ['Pregnant'] } : entry;
  const stop = { at: instantAt(reviewMs + dice.between(3, 7) * DAY_MS), hasTime: true };
  const review = { atMs: reviewMs, entry: { ...entry, orders: ordersFor(illness?.then, instantAt(reviewMs), stop) } };
  return {
    key: `stay-${serial}`,
    serial,
    perDay,
    admittedMs,
    leavesMs: admittedMs + hours * HOUR_MS,
    illness,
    entry: admission,
    review,
    dice: diceFor,
  };
}

export function order(
  [drugText, dose, unit, route, frequency]: Prescription,
  at: Instant,
  indication: string | null,
): Order {
  const start = { at, hasTime: true };
  return {
    orderKey: `${drugText} ${at}`,
    drugText,
    dose,
    unit,
    route,
    frequency,
    start,
    stop: null,
    indication,
    prescriber: 'Demo Doctor',
  };
}
