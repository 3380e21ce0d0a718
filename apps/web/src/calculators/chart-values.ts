import { bodyMassIndex } from '#calculators/domain';
import { HOUR_MS, dayOf, daysBetween, roundTo, type Instant, type OutputOf } from '#kernel';
import type { Measurement, Test, getChart } from '#patients/contract';
import { conditionsIn } from '#patients/domain';

export interface ChartValue {
  readonly value: number | string | boolean;
  /** Null for what does not change, or is worked out for today. */
  readonly at: Instant | null;
  /** It is not used until someone confirms it. */
  readonly isOld: boolean;
}

/** By the name of the field that each fills. */
export type ChartValues = Partial<Record<string, ChartValue>>;

const DAY_H = 24;
const NEONATE_DAYS = 28;

/** Each result that fills a field, and for how many hours it counts as current. */
const RESULTS: Record<string, [Test, number]> = {
  creatinineUmolL: ['creatinine', 48],
  albuminGL: ['albumin', 48],
  systolicMmHg: ['systolicPressure', 4],
  pulse: ['heartRate', 4],
  respiratoryRate: ['respiratoryRate', 4],
  spo2Percent: ['oxygenSaturation', 4],
  temperatureC: ['temperature', 4],
};

/** Both are NaN without a birth date. */
export function ageOn(today: string, birthDate: string | null) {
  const days = birthDate ? daysBetween(birthDate, today) : NaN;
  // Birthdays decide the year, so that someone is 18 on the day that they turn 18.
  const years =
    Number(today.slice(0, 4)) - Number(birthDate?.slice(0, 4)) - Number(today.slice(5) < (birthDate?.slice(5) ?? ''));
  return { days, years };
}

export function chartValues(chart: OutputOf<typeof getChart>, now: Instant, timeZone: string): ChartValues {
  const { birthDate, sex } = chart.patient;
  const conditions = (chart.patient.conditions ?? []).flatMap(conditionsIn);
  const { days, years } = ageOn(dayOf(now, timeZone), birthDate);
  const timeless = (value: ChartValue['value']) => (value === value ? { value, at: null, isOld: false } : undefined);
  const dated = (found: Omit<Measurement, 'isDated'> | undefined, hours: number) =>
    found && {
      value: roundTo(found.value, 0.001),
      at: found.at,
      isOld: Date.parse(now) - Date.parse(found.at) > hours * HOUR_MS,
    };

  const weightKg = dated(chart.weightsKg.at(-1), days <= NEONATE_DAYS ? DAY_H : 30 * DAY_H);
  const heightCm = dated(chart.heightsCm.at(-1), years < 18 ? 90 * DAY_H : Infinity);
  const results = Object.entries(RESULTS).map(([field, [test, hours]]) => {
    const last = chart.results.findLast((result) => result.test === test);
    const found =
      typeof last?.value === 'number' && !last.comparator ? { value: last.value, at: last.taken.at } : undefined;
    if (found || test !== 'creatinine') return [field, dated(found, hours)] as const;
    // "Haemolysed" or ">1500" must not make poor kidneys look unknown: the last figure stands, as one to confirm.
    const figure = chart.results.findLast((result) => result.test === test && result.value !== null);
    return [field, figure && dated({ value: Number(figure.value), at: figure.taken.at }, -Infinity)] as const;
  });

  return {
    weightKg,
    heightCm,
    ...Object.fromEntries(results),
    ageYears: timeless(years < 2 ? roundTo(days / 365.25, 0.001) : years),
    recentVancomycin: timeless(chart.recentVancomycin !== null),
    ageDays: timeless(days),
    haemodialysis: conditions.includes('dialysis') ? timeless(true) : undefined,
    pregnant: conditions.includes('pregnancy') ? timeless(true) : undefined,
    sex: sex === 'female' || sex === 'male' ? timeless(sex) : undefined,
    gestationWeeks: timeless(Math.floor(((chart.birth.gestationDays ?? NaN) / 7) * 10) / 10),
    bmiKgM2: weightKg &&
      heightCm && { ...weightKg, value: roundTo(bodyMassIndex(weightKg.value, heightCm.value), 0.1) },
  };
}

/** What a form starts with: the values among `names` that need no confirming. */
export const currentValues = (values: ChartValues, names: readonly string[]) =>
  Object.fromEntries(names.flatMap((name) => (values[name]?.isOld === false ? [[name, values[name].value]] : [])));
