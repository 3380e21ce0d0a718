import { morphineFactorOf, type Amount, type DoseRange } from '#formulary/domain';
import { TESTS, type Test } from '#patients/contract';
import type { Therapy } from '../clinical-state/courses.js';
import { regularMorphineMg } from '../clinical-state/morphine.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { highest, leastADay, lowest, mostADay, mostADose, ofKind, usualIn, type Limit, type Usual } from './limits.js';
import { leanWeightKg, rangesFor, withWorseKidneys, type DosedPatient } from './patient.js';
import { addedByOthers, givenBeside } from './other-orders.js';
import { scheduleOf, type Order, type Schedule } from './schedule.js';
import { usesOf } from './uses.js';

export interface Fault {
  readonly end: 'most' | 'least';
  readonly limit: Limit;
  /** What is charted, as a multiple of the limit. */
  readonly times: number;
  readonly isTenfold: boolean;
  readonly isTooOften?: true;
  /** The loading course that the order has outlasted. */
  readonly pastDays?: number;
  /** The day's total is too high only with the drug's other orders. */
  readonly isWithOthers?: true;
}

export interface Judgement {
  readonly fault: Fault | null;
  readonly chosenBy: string | null;
  /** Every row that bears on the order, at any clearance and weight. Empty if there is none for this age. */
  readonly ranges: readonly DoseRange[];
}

export interface Case {
  readonly clinical: ClinicalState;
  readonly patient: DosedPatient;
  readonly therapy: Therapy;
  readonly order: Order;
  /** The one use to judge by, in place of all that the order may be for. */
  readonly use?: readonly DoseRange[];
  /** As shares of the limit: 1.2 and 0.8. */
  readonly margins: { readonly over: number; readonly under: number };
}

const [ADULT_KG, ADULT_DOSES_FROM_KG] = [70, 40];
const LEVEL_GUIDES_FOR_HOURS = 96;
/** A breakthrough dose is about a sixth of the day's opioid. */
const BREAKTHROUGH_SHARE = 1 / 4;

/** A dose that was set by a recent level may be anywhere under the most for sound kidneys. */
function isSetByLevel({ clinical, therapy: { drug } }: Case): boolean {
  const isMeasured = drug.drugClass === 'antimicrobial' && drug.name in TESTS;
  return isMeasured && clinical.values(drug.name as Test, LEVEL_GUIDES_FOR_HOURS).length > 0;
}

const daysOn = ({ clinical, order: { order } }: Case) => (order.start ? clinical.hoursSince(order.start) / 24 : 0);
const isLoading = (on: Case, { regimen }: Usual) => regimen.forDays === null || daysOn(on) <= regimen.forDays + 0.5;

/** The limits on one dose and on a day's, from regimens for this patient (`own`) and for any kidneys (`any`). */
function ceilings(on: Case, schedule: Schedule, own: Usual[], any: Usual[]) {
  const now = own.filter((usual) => isLoading(on, usual));
  const rates = ofKind(now, 'rate');
  const daily = highest(ofKind(now, 'regular', 'any', 'rate'), mostADay);
  const allDay = highest(rates.length > 0 ? rates : ofKind(now, 'regular', 'any'), mostADay);
  const isAntimicrobial = on.therapy.drug.drugClass === 'antimicrobial';
  // Kidneys change how much is needed in a day, and not the size of a first dose.
  const first = highest(ofKind(any, 'regular', 'any', 'once'), mostADose);
  const repeated = isAntimicrobial ? any.filter((usual) => isLoading(on, usual)) : now;
  const each = highest(ofKind(repeated, 'regular', 'any'), mostADose) ?? first;
  switch (schedule.kind) {
    case 'once':
      return { dose: first };
    case 'rate':
    case 'allDay':
      return { day: allDay };
    case 'bag':
      return { day: on.therapy.drug.drugClass === 'opioid' ? undefined : allDay };
    case 'loose': {
      // With no frequency, an amount may be one dose or the day's.
      const isOpioid = on.therapy.drug.drugClass === 'opioid';
      const day = isOpioid ? undefined : highest(ofKind(any, 'regular', 'rate'), mostADay);
      return day && day.value > (first?.value ?? 0) && on.order.frequency === null ? { day } : { dose: first };
    }
    case 'regular':
      return schedule.mayRunAllDay ? { day: allDay } : { day: daily, dose: each };
  }
}

type Ceilings = Partial<Record<'dose' | 'day', Limit>>;

function either(a: Ceilings, b: Ceilings, sign: 1 | -1): Ceilings {
  const pick = (one?: Limit, other?: Limit) =>
    one && other && sign * other.value > sign * one.value ? other : (one ?? other);
  return { dose: pick(a.dose, b.dose), day: pick(a.day, b.day) };
}

function tooHigh(on: Case, amount: Amount, schedule: Schedule): Omit<Fault, 'isTenfold'> | null {
  const { clinical, order, margins } = on;
  const patient = isSetByLevel(on) ? { ...on.patient, crcl: [...on.patient.crcl, 100] } : on.patient;
  const [groups, weightKg] = [on.patient.youngGroups, Math.max(...patient.weight)];
  const usualFor = (ages: typeof groups, kg: number, whom: DosedPatient | null) => {
    const forMost = on.use ? [on.use] : usesOf(order, ages, clinical).forMost;
    const who = whom ?? { ...patient, crcl: [...patient.crcl, 100] };
    return usualIn(
      forMost.flatMap((use) => rangesFor(use, who)),
      kg,
      amount.unit,
      order.drug,
    );
  };
  const at = (ages: typeof groups, kg: number) =>
    ceilings(on, schedule, usualFor(ages, kg, patient), usualFor(ages, kg, null));

  let limits: Ceilings = at(['adult'], groups.length > 0 ? Math.max(weightKg, ADULT_KG) : weightKg);
  if (groups.length > 0 && clinical.weightKg) {
    // A child's dose by weight stops at an adult's. A neonate with no row of its own needs no more than a child.
    const own = at(groups, weightKg);
    limits = either((own.dose ?? own.day) ? own : at(['child'], weightKg), limits, -1);
    if (weightKg >= ADULT_DOSES_FROM_KG) limits = either(limits, at(['adult'], weightKg), 1);
  }

  // Of as-needed doses, a day need only have room for the smallest.
  const day = (order.frequency?.whenRequired ? amount.least : amount.most) * schedule.timesADay;
  const asMorphine = amount.most * (morphineFactorOf(order.drug, order.route) ?? Infinity);
  const isBreakthrough =
    limits.dose?.regimen.kind === 'any' && asMorphine <= regularMorphineMg(clinical, order) * BREAKTHROUGH_SHARE;
  const [worst] = [
    ...(limits.day ? [{ limit: limits.day, times: day / limits.day.value }] : []),
    ...(limits.dose && !isBreakthrough ? [{ limit: limits.dose, times: amount.most / limits.dose.value }] : []),
  ].sort((a, b) => b.times - a.times);
  const own = groups.length > 0 && weightKg < ADULT_DOSES_FROM_KG ? [] : usualFor(['adult'], weightKg, patient);
  if (!worst || worst.times <= margins.over + 1e-9) {
    const times = (day + givenBeside(on, amount.unit)) / (limits.day?.value ?? Infinity);
    return limits.day && times > margins.over + 1e-9
      ? { end: 'most', limit: limits.day, times, isWithOthers: true }
      : tooOften(on, own);
  }
  const load = own.find((usual) => !isLoading(on, usual) && day <= mostADay(usual) * margins.over);
  return { end: 'most', ...worst, ...(load?.regimen.forDays && { pastDays: load.regimen.forDays }) };
}

/** A slow-release opioid, an anticoagulant or a dose spaced out for the kidneys is wrong at twice its frequency, whatever the day's total. */
function tooOften(on: Case, own: Usual[]): Omit<Fault, 'isTenfold'> | null {
  const { drug, frequency, route } = on.order;
  const isTimed = ({ regimen }: Usual) =>
    regimen.kind === 'regular' || (route === 'patch' && regimen.shortestHours > 1);
  const isBound =
    drug.category === 'anticoagulant' || route === 'patch' || own.some(({ range }) => range.row.products.length > 0);
  const timed = own.filter((usual) => usual.regimen.kind !== 'once' && isLoading(on, usual));
  const isSpacedOut = timed.every(({ regimen, range }) => regimen.shortestHours >= 48 && range.criteria.length > 0);
  if (!(drug.drugClass === 'antimicrobial' ? isSpacedOut : isBound) || !timed.every(isTimed)) return null;
  const limit = highest(timed, ({ regimen }) => 24 / regimen.shortestHours);
  const times = (frequency?.fewestPerDay ?? frequency?.dosesPerDay ?? 0) / (limit?.value ?? Infinity);
  return limit && times >= 2 ? { end: 'most', limit, times, isTooOften: true } : null;
}

function floorsOf(on: Case, unit: Amount['unit']): Usual[] {
  const { clinical, order } = on;
  const isAntimicrobial = order.drug.drugClass === 'antimicrobial';
  const patient = withWorseKidneys(on.patient, clinical, isAntimicrobial ? 0.8 : 0.9);
  const [groups, weightKg] = [on.patient.youngGroups, Math.min(...patient.weight)];
  const usualFor = (ages: typeof groups, kg: number) => {
    const forLeast = on.use ? [on.use] : usesOf(order, ages, clinical).forLeast;
    return usualIn(
      forLeast.flatMap((use) => rangesFor(use, patient)),
      kg,
      unit,
      order.drug,
    );
  };
  if (groups.length === 0) {
    return !patient.isAgeKnown
      ? []
      : usualFor(['adult'], isAntimicrobial ? leanWeightKg(clinical, weightKg) : weightKg);
  }
  // The table has no children's doses for poor kidneys.
  if (!clinical.weightKg || (patient.kidneys && Math.min(...on.patient.crcl) < 50)) return [];
  const own = usualFor(groups, weightKg);
  const isLarge = weightKg >= ADULT_DOSES_FROM_KG;
  const adult = usualFor(['adult'], isLarge ? leanWeightKg(clinical, weightKg) : ADULT_KG);
  return own.length > 0 || isLarge ? [...own, ...adult] : [];
}

function tooLow(on: Case, amount: Amount, schedule: Schedule, others: number): Omit<Fault, 'isTenfold'> | null {
  const { order, margins } = on;
  if (!order.route || order.frequency?.whenRequired || schedule.kind === 'bag' || isSetByLevel(on)) return null;
  const floors = floorsOf(on, amount.unit);
  const first = schedule.kind === 'once' ? lowest(ofKind(floors, 'once'), ({ least }) => least) : undefined;
  if (first?.value && floors.every(({ range }) => range.regimens.some(({ kind }) => kind === 'once')) && others === 0) {
    return amount.most < first.value * margins.under
      ? { end: 'least', limit: first, times: amount.most / first.value }
      : null;
  }
  const all = floors.filter(({ regimen }) => regimen.kind !== 'once' && !regimen.forDays);
  if (schedule.kind === 'once' || schedule.kind === 'loose') {
    // One dose may be a top-up or a test dose, so only a slip of the unit shows.
    const limit = lowest(all, ({ least }) => least);
    const isTest = /test|challenge|desensiti/i.test(`${order.order.drugText} ${order.order.indication}`);
    const times = amount.most / (limit?.value ?? 0);
    return limit && times < 0.15 && !isTest ? { end: 'least', limit, times } : null;
  }
  const timesADay = schedule.kind === 'regular' ? (order.frequency?.dosesPerDay ?? 1) : schedule.timesADay;
  const isSpread =
    schedule.kind !== 'regular' || others > 0 || (schedule.mayRunAllDay && all.every(({ most }) => most < amount.most));
  const isOftenEnough = ({ regimen, least }: Usual) =>
    isSpread || least === 0 || timesADay >= (0.7 * 24) / regimen.longestHours;
  const day = amount.most * timesADay + others;
  const isEnough = (usual: Usual) => day >= leastADay(usual) * margins.under - 1e-9;
  if (all.some((usual) => isOftenEnough(usual) && isEnough(usual))) return null;
  const timely = all.filter(isOftenEnough);
  const limit = lowest(timely.length > 0 ? timely : all, leastADay);
  return limit ? { end: 'least', limit, times: day / limit.value } : null;
}

export function judge(on: Case, written: Amount): Judgement {
  const { clinical, order } = on;
  const groups = on.patient.youngGroups;
  const isLarge = groups.length === 0 || (clinical.weightKg ?? 0) >= ADULT_DOSES_FROM_KG;
  const uses = usesOf(order, isLarge ? [...groups, 'adult'] : groups, clinical);
  const [schedule, others] = [scheduleOf(order, written), addedByOthers(on, written.unit)];
  const faultAt = (scale: number, by = on) => {
    const whole = scale * (written.isPerKg ? (clinical.weightKg ?? ADULT_KG) : 1);
    const amount = { ...written, least: written.least * whole, most: written.most * whole };
    return tooHigh(by, amount, schedule) ?? tooLow(by, amount, schedule, others);
  };
  const judged = { chosenBy: uses.chosenBy, ranges: uses.forMost.flat() };
  if (written.isPerKg && !clinical.weightKg && groups.length > 0) return { ...judged, fault: null };

  // "480 mg" of co-trimoxazole may be its trimethoprim or the whole: it is wrong only if it is wrong both ways.
  // So too an anticoagulant whose use is not known: it must suit one of them, and not merely lie between two.
  const isApart = order.drug.category === 'anticoagulant' && groups.length === 0 && uses.forMost.length > 1;
  const readings = (isApart ? uses.forMost.map((use) => ({ ...on, use })) : [on]).flatMap((by) =>
    [1, written.shareIfWhole ?? []].flat().map((scale) => ({ scale, fault: faultAt(scale, by) })),
  );
  const distance = ({ fault }: (typeof readings)[number]) => (fault ? Math.abs(Math.log(fault.times)) : -1);
  const [{ fault, scale } = { fault: null, scale: 1 }] = readings.sort((a, b) => distance(a) - distance(b));
  if (!fault) return { ...judged, fault };
  // Ten times a small dose may be only a few times the largest, so a slip also shows by what a tenth would be.
  const [isHigh, off] = [fault.end === 'most', Math.max(fault.times, 1 / fault.times)];
  const isOddSize = isHigh ? off >= 3 : off >= 2.4 && written.most * scale < fault.limit.least / 2.4;
  const isSlip = isOddSize && !faultAt(scale * (isHigh ? 0.1 : 10), { ...on, margins: { over: 1, under: 1 } });
  return {
    ...judged,
    fault: { ...fault, isTenfold: !fault.isTooOften && !fault.isWithOthers && (off >= 5 || isSlip) },
  };
}
