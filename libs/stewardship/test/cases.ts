import { allergiesCell } from '#intake/domain';
import { readResult, splitComparator } from '#patients/domain';
import { PROGRAMMES } from '#stewardship/contract';
import { ago, rowOf, time } from './bedside.js';

// Scores labelled inpatients. docs/safety.md gives the format of a case and the method.

const written = (value) => (value === undefined || value === null || value === '' ? null : String(value));
const dosing = ({ drug, dose, unit, route }) => ({
  drugText: drug,
  dose: written(dose),
  unit: written(unit),
  route: written(route),
});

function resultOf({ test, value, unit, hoursAgo }) {
  const isNumber = /^[\d.]+$/.test(splitComparator(String(value))[1]);
  const amount = isNumber ? String(value) : null;
  const reading = readResult({ testText: test, loinc: null, amount, unitText: written(unit) });
  return { ...reading, written: `${value} ${unit ?? ''}`.trim(), taken: time(hoursAgo) };
}

function cultureOf({ specimen, organism, hoursAgo, tested = {} }) {
  const susceptibilities = Object.entries(tested).map(([antimicrobialText, interpretation]) => ({
    antimicrobialText,
    interpretation,
    mic: null,
  }));
  const isolates = organism ? [{ organismText: organism, susceptibilities }] : [];
  return { specimen, collected: time(hoursAgo), isFinal: true, isolates };
}

/** A case as `rowOf` takes it. */
export function factsOf({ patient, orders = [], results = [], cultures = [], doses = [] }) {
  const { ageYears, sex, weightKg = null, heightCm, allergies = '', conditions = '', admittedHoursAgo } = patient;
  const measured = (value) => (value ? [{ value, at: ago(0), isDated: false }] : []);
  const oldestFirst = (some) => some.toSorted((a, b) => b.hoursAgo - a.hoursAgo);
  const due = oldestFirst(doses).map(({ hoursAgo, status = 'given', ...dose }) => ({
    ...dosing(dose),
    given: time(hoursAgo),
    infusionMinutes: null,
    ...(status !== 'given' && { notGiven: status }),
  }));
  return {
    birthDate: ago(Math.ceil(ageYears * 365.25 + (ageYears >= 1 ? 30 : 0)) * 24).slice(0, 10),
    sex: { M: 'male', F: 'female' }[sex] ?? null,
    admitted: admittedHoursAgo ?? 48,
    weightKg,
    weightsKg: measured(weightKg),
    heightsCm: measured(heightCm),
    allergies: allergiesCell(allergies),
    conditions: conditions.split(';').flatMap((each) => each.trim() || []),
    orders: orders.map((order, index) => ({
      ...dosing(order),
      frequency: written(order.frequency),
      indication: written(order.indication),
      orderKey: String(index),
      start: time(order.hoursAgo),
      stop: time(order.stopHoursAgo ?? null),
      endedAt: null,
    })),
    results: oldestFirst(results).map(resultOf),
    cultures: oldestFirst(cultures).map(cultureOf),
    administrations: due.filter(({ notGiven }) => !notGiven),
    dosesNotGiven: due.filter(({ notGiven }) => notGiven),
  };
}

/** The flags that any of the lists gives a case. */
export const flagsOf = (labelled, options?) =>
  Object.keys(PROGRAMMES).flatMap((drugClass) => rowOf(drugClass, factsOf(labelled), options).flags);

export function faultsOf({ must, mustNot, neverSuggest }, flags) {
  const say = ({ concern, evidence }) => `${concern}: ${evidence}`;
  const isBarred = (drug) => neverSuggest?.some((barred) => drug.toLowerCase() === barred.toLowerCase());
  return {
    missed: (must ?? []).filter((group) => !flags.some(({ concern }) => group.includes(concern))),
    wrong: flags.filter(({ concern }) => mustNot?.includes(concern)).map(say),
    barred: flags.filter(({ suggests }) => suggests.some(isBarred)).map(say),
  };
}

/** The ids of those who needed a flag and got none, who got a false one, and who got unsafe advice. */
export function scoreOf(cases, flagsFor = flagsOf) {
  const judged = cases.map((each) => ({ ...each, ...faultsOf(each, flagsFor(each)) }));
  const those = (test) => judged.filter(test).map(({ id }) => id);
  return {
    needing: those(({ must }) => must?.length > 0).length,
    others: those(({ must }) => !must?.length).length,
    missed: those(({ missed }) => missed.length > 0),
    falselyFlagged: those(({ wrong }) => wrong.length > 0),
    unsafe: those(({ unsafe, wrong, barred }) => barred.length > 0 || (unsafe && wrong.length > 0)),
  };
}
