import { DAY_MS, HOUR_MS, addToDay, instantAt } from '#kernel';
import type { WardListEntry } from '#patients/domain';
import { CASES, type Case } from './cases.js';
import { Dice, inTurn } from './dice.js';
import { INFECTIONS, type Illness, type Prescription } from './prescriptions.js';
import { BEDS } from './sites.js';
import { allergicTo, bedsOfHistory, order, type Stay } from './stays.js';

// Model-written, to make wards look lived in. None of it is dosing advice.

const SEED = 20_270_926;
const EMPTY_FOR_HOURS = 4;
/** A scripted case is this far into its stay at the first start. */
const CASE_AGE_HOURS = 4 * 24 + 3;

// Nobody is called these.
const FAMILY_NAMES = [
  'Demoson',
  'Dummett',
  'Fakeley',
  'Figment',
  'Imaginary',
  'Madeup',
  'Notreal',
  'Pretend',
  'Prototype',
  'Simulant',
  'Standin',
  'Stubbs-Test',
  'Trialby',
];
const GIVEN_NAMES = [
  'Alfa',
  'Bravo',
  'Charlie',
  'Delta',
  'Echo',
  'Foxtrot',
  'Golf',
  'Hotel',
  'India',
  'Juliett',
  'Kilo',
  'Lima',
  'Mike',
  'November',
  'Oscar',
  'Papa',
  'Quebec',
  'Romeo',
  'Sierra',
  'Tango',
  'Victor',
  'Yankee',
  'Zulu',
];

/** Most prescribing is sound, so that what is not stands out. */
const USUAL_DRUGS: readonly (readonly [percent: number, ...Prescription[]])[] = [
  [25, ['Pantoprazole', '40', 'mg', 'PO', 'daily']],
  [
    22,
    ['Oxycodone', '5', 'mg', 'PO', '4-hourly when required'],
    ['Docusate and senna', '2', 'tablets', 'PO', 'twice daily'],
  ],
];
const PARACETAMOL: Prescription = ['Paracetamol', '1', 'g', 'PO', '6-hourly'];
const PROPHYLAXIS: Prescription = ['Enoxaparin', '40', 'mg', 'SC', 'daily'];

interface Bed {
  readonly index: number;
  readonly place: (typeof BEDS)[number];
  /** From one admission to the next. */
  readonly turnMs: number;
  /** When the patient who is in it at the first start came. */
  readonly firstMs: number;
  readonly script: Case | undefined;
}

function stayIn({ index, place, turnMs, firstMs, script: first }: Bed, turn: number): Stay {
  const serial = turn * BEDS.length + index;
  const diceFor = (purpose: number) => new Dice((SEED + serial * 64 + purpose) | 0);
  const dice = diceFor(0);
  // After its first patient, a scripted bed has its case again one time in three.
  const script = turn % 3 === 0 ? first : undefined;
  const admittedMs = firstMs + turn * turnMs;
  const leavesMs = admittedMs + turnMs - EMPTY_FOR_HOURS * HOUR_MS;
  const lastChanceMs = leavesMs - 12 * HOUR_MS;
  const reviewMs = script ? lastChanceMs : Math.min(lastChanceMs, admittedMs + dice.between(48, 96) * HOUR_MS);
  const [admittedAt, reviewedAt] = [instantAt(admittedMs), instantAt(reviewMs)];
  const byChance = dice.chance(42) ? dice.pick(INFECTIONS) : null;
  const illness: Illness | null = script
    ? { indication: script.indication, first: script.drugs, advice: 'other', then: [] }
    : byChance;

  const own = [...(script?.drugs ?? []), ...(script?.others ?? [])];
  const isAnticoagulated = own.some(([drug]) => /arin$|xaban$/.test(drug));
  const background = [
    ...(script ? (script.others ?? []) : USUAL_DRUGS.flatMap(([percent, ...all]) => (dice.chance(percent) ? all : []))),
    ...(dice.chance(88) ? [PARACETAMOL] : []),
    ...(!isAnticoagulated && dice.chance(88) ? [PROPHYLAXIS] : []),
  ].map((each) => order(each, admittedAt, null));
  const treatment = (drugs: readonly Prescription[] = [], at: string) =>
    drugs.map((each) => order(each, at, illness?.indication ?? null));
  const stop = { at: instantAt(reviewMs + dice.between(3, 5) * DAY_MS), hasTime: true };
  const ageYears = script?.isPregnant ? 31 : dice.between(place.ward === 'Aged care' ? 76 : 35, script ? 80 : 90);
  const allergy = script?.allergy ?? (!script && dice.chance(8) ? (['Codeine', 'nausea'] as const) : undefined);
  const entry: WardListEntry = {
    number: String(9_500_000 + (serial % 500_000)),
    demographics: {
      familyName: inTurn(FAMILY_NAMES, serial),
      givenName: inTurn(GIVEN_NAMES, serial),
      birthDate: addToDay(admittedAt.slice(0, 10), { years: -ageYears, days: -dice.between(0, 300) }),
      sex: script?.isPregnant ? 'female' : dice.pick(['female', 'male'] as const),
    },
    placement: { ...place, admitted: { at: admittedAt, hasTime: true } },
    allergies: allergy ? allergicTo(allergy[0], allergy[1]) : script || dice.chance(96) ? [] : null,
    measures: { weightKg: dice.between(58, 104), heightCm: dice.between(156, 190) },
    orders: [...background, ...treatment(illness?.first, admittedAt)],
    listsEveryOrder: true,
    ...(script?.isPregnant && { conditions: ['Pregnant'] }),
  };
  const orders = [...background, ...treatment(illness?.then, reviewedAt).map((each) => ({ ...each, stop }))];
  const review = { atMs: reviewMs, entry: { ...entry, orders } };
  return {
    key: `bed-${serial}`,
    serial,
    perDay: 1,
    admittedMs,
    leavesMs,
    illness,
    script,
    isOrdinary: true,
    entry,
    review,
    dice: diceFor,
  };
}

/**
 * Fills the beds that the thin history leaves, from the patients who are in them at the first start onwards. It gives a
 * function for the admissions of a day, counted from 1970.
 */
export function fullBeds(firstStartMs: number, perDay: number): (dayNumber: number) => Stay[] {
  const waiting = [...CASES];
  const beds = BEDS.slice(bedsOfHistory(perDay).length).map((place, index): Bed => {
    const dice = new Dice(SEED - index - 1);
    const next = index % 3 === 0 ? waiting.findIndex(({ ward }) => ward === place.ward) : -1;
    const [script] = next < 0 ? [] : waiting.splice(next, 1);
    const hours = script ? dice.between(9 * 24, 12 * 24) : dice.between(4 * 24, 10 * 24);
    const ageMinutes = script
      ? CASE_AGE_HOURS * 60 + dice.between(0, 300)
      : dice.between(5, (hours - EMPTY_FOR_HOURS) * 60 - 5);
    return { index, place, script, turnMs: hours * HOUR_MS, firstMs: firstStartMs - ageMinutes * 60_000 };
  });
  return (dayNumber) =>
    beds.flatMap((bed) => {
      const turn = Math.ceil((dayNumber * DAY_MS - bed.firstMs) / bed.turnMs);
      return turn >= 0 && bed.firstMs + turn * bed.turnMs < (dayNumber + 1) * DAY_MS ? stayIn(bed, Math.abs(turn)) : [];
    });
}
