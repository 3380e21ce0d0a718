import { HOME_TESTS, type CarePoint, type Reading, type When } from '#care-plans/contract';
import { invalidInput } from '#kernel';

export type TestPoint = CarePoint & { type: 'test' };

/** Model-written and unverified, as is the advice below. The team sets each patient's own on the care point. */
export const USUAL_GLUCOSE_LIMITS = { low: 4, high: 15 };

export const STANDARD_ADVICE = {
  glucoseLow: 'This is low. Have a sweet drink or glucose now, and test again in 15 minutes. Ring your care team.',
  glucoseHigh: 'This is high. Wash your hands and test again. Drink water, and ring your care team now.',
  peakFlow: 'This is outside your usual range. Follow your action plan, and ring your care team now.',
  covid: 'Stay away from other people, and ring your care team today. Some treatments must start early.',
  pregnancy: 'Ring your care team today, before your next dose. Some medicines are not safe in pregnancy.',
};

/** Whether a reading is past a trigger's threshold. "<60" is below 60. */
export function crosses(when: When, { measure, value, comparator }: Omit<Reading, 'at'>): boolean {
  if (when.kind !== 'threshold' || when.measure !== measure || typeof value !== 'number') return false;
  if (when.direction === 'above') return value > when.value || (comparator === '>' && value === when.value);
  return value < when.value || (comparator === '<' && value === when.value);
}

/** A decimal comma is read as a point. Anything else that is not plainly a number is NaN, which no test accepts. */
export const readTyped = (typed: string) =>
  /^\s*\d{1,3}([.,]\d{1,2})?\s*$/.test(typed) ? Number(typed.replace(',', '.')) : NaN;

/** Why a value cannot be this test's, in words for the patient. */
export function problemWith({ test }: TestPoint, value: unknown): string | undefined {
  const { possible, unit } = HOME_TESTS[test];
  if (!possible) return typeof value === 'boolean' ? undefined : 'Choose positive or negative';
  const [least, most] = possible;
  const fits = typeof value === 'number' && value >= least && value <= most;
  return fits
    ? undefined
    : `Enter a number from ${least} to ${most} ${unit}. If your meter shows no number, ring your care team now`;
}

export function requireValue(point: TestPoint, value: Reading['value'] | null): Reading['value'] {
  const message = problemWith(point, value);
  if (message !== undefined || value === null) throw invalidInput([{ field: 'value', message: message ?? '' }]);
  return value;
}

/** What to do about a worrying value. Null for one that is not. */
export function adviceOn(point: TestPoint, value: Reading['value']): string | null {
  const { test, low, high, advice } = point;
  const isLow = typeof value === 'number' && value < (low ?? 0);
  const isHigh = typeof value === 'number' && value > (high ?? Infinity);
  if (value !== true && !isLow && !isHigh) return null;
  // A point has one text, and what is right for a high glucose, such as extra insulin, is dangerous for a low one.
  if (test === 'bloodGlucoseTest' && isLow) return STANDARD_ADVICE.glucoseLow;
  const standard = {
    bloodGlucoseTest: STANDARD_ADVICE.glucoseHigh,
    peakFlowMeter: STANDARD_ADVICE.peakFlow,
    covidTest: STANDARD_ADVICE.covid,
    pregnancyTest: STANDARD_ADVICE.pregnancy,
  };
  return advice ?? standard[test];
}
