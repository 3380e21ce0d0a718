import { kidneyFunctionOf, type KidneyFunction } from '#calculators/domain';
import { DAY_MS, dayOf, type Instant } from '#kernel';
import type { Demographics, Measurement, Result } from '#patients/contract';

const WEIGHT_COUNTS_FOR_DAYS = 30;
/** A child's height goes out of date. An adult's does not. */
const CHILD_HEIGHT_COUNTS_FOR_DAYS = 180;

function nearest(measurements: readonly Measurement[], to: Instant, withinDays: number): number | null {
  const distance = ({ at }: Measurement) => Math.abs(Date.parse(at) - Date.parse(to));
  const [closest] = measurements.toSorted((a, b) => distance(a) - distance(b));
  return closest && distance(closest) <= withinDays * DAY_MS ? closest.value : null;
}

/** Clearance and eGFR at the time of a creatinine. Null for any other result, and for a mere limit such as `<20`. */
export function kidneyFunctionAt(
  { test, value, comparator, taken }: Pick<Result, 'test' | 'value' | 'comparator' | 'taken'>,
  patient: Pick<Demographics, 'birthDate' | 'sex'> & Record<'weightsKg' | 'heightsCm', readonly Measurement[]>,
  timeZone: string,
): KidneyFunction | null {
  if (test !== 'creatinine' || value === null || comparator) return null;
  const { birthDate, sex, weightsKg, heightsCm } = patient;
  const day = dayOf(taken.at, timeZone);
  const ageYears = birthDate ? parseInt(day) - parseInt(birthDate) - Number(day.slice(5) < birthDate.slice(5)) : null;
  return kidneyFunctionOf({
    creatinineUmolL: value,
    ageYears,
    sex,
    weightKg: nearest(weightsKg, taken.at, WEIGHT_COUNTS_FOR_DAYS),
    heightCm: nearest(heightsCm, taken.at, (ageYears ?? 0) < 18 ? CHILD_HEIGHT_COUNTS_FOR_DAYS : Infinity),
  });
}
