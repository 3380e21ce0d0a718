import { ageYears, bodyMassIndex, creatinineUmolL, heightCm, sex, weightKg } from '#calculators/domain';
import { roundTo, type Instant } from '#kernel';
import { clearanceOf, type Known } from '#pathways/domain';
import type { ChartValues } from '../../calculators/chart-values';

export type Corrections = Readonly<Record<string, { readonly value: unknown; readonly at: Instant }>>;

/** What a user can correct, wherever in a pathway it is asked. */
export const CORRECTABLE = {
  ageYears: ['Age', 'years'],
  sex: ['Sex'],
  weightKg: ['Weight', 'kg'],
  heightCm: ['Height', 'cm'],
  creatinineUmolL: ['Creatinine', 'µmol/L'],
  haemodialysis: ['On dialysis'],
  pregnant: ['Pregnant'],
};

/** The one view of a consultation's patient: the chart's current values, under any correction that is later than they are. */
export function patientContext(charted: ChartValues, corrections: Corrections) {
  const standing = Object.entries(corrections).filter(([name, { at }]) => at >= (charted[name]?.at ?? ''));
  const values: Record<string, unknown> = {
    ...Object.fromEntries(
      Object.keys(CORRECTABLE).map((name) => [name, charted[name]?.isOld === false ? charted[name].value : undefined]),
    ),
    ...Object.fromEntries(standing.map(([name, { value }]) => [name, value])),
  };

  const read = (held: Record<string, unknown>) => ({
    ageYears: ageYears.schema.safeParse(held.ageYears).data,
    sex: sex.schema.safeParse(held.sex).data,
    weightKg: weightKg.schema.safeParse(held.weightKg).data,
    heightCm: heightCm.schema.safeParse(held.heightCm).data,
    creatinineUmolL: creatinineUmolL.schema.safeParse(held.creatinineUmolL).data,
  });
  const now = read(values);
  const last = read(Object.fromEntries(Object.entries(charted).map(([name, each]) => [name, each?.value])));
  // Clearing a field, or a value's growing old, never makes poor kidneys look well.
  const found = clearanceOf({
    ageYears: now.ageYears ?? last.ageYears,
    sex: now.sex ?? last.sex,
    weightKg: now.weightKg ?? last.weightKg,
    heightCm: now.heightCm ?? last.heightCm,
    creatinineUmolL: now.creatinineUmolL ?? last.creatinineUmolL,
  });
  const isCurrent = now.creatinineUmolL !== undefined || charted.creatinineUmolL?.isOld === false;
  // On dialysis, creatinine says nothing of clearance.
  const kidneys = values.haemodialysis ? { clearance: 0 } : isCurrent ? { clearance: found } : { oldClearance: found };
  const known: Known = {
    ...now,
    ...kidneys,
    isPregnant: values.pregnant === true,
    ageDays: charted.ageDays && Number(charted.ageDays.value),
    hasHadVancomycin: charted.recentVancomycin?.value === true,
  };

  const isResized = standing.some(([name]) => name === 'weightKg' || name === 'heightCm');
  const bmi = isResized && now.weightKg && now.heightCm && roundTo(bodyMassIndex(now.weightKg, now.heightCm), 0.1);
  return {
    known,
    values: bmi && !('bmiKgM2' in values) ? { ...values, bmiKgM2: bmi } : values,
    corrected: standing.flatMap(([name, { value, at }]) => {
      const [label, unit] = (CORRECTABLE as Partial<Record<string, string[]>>)[name] ?? [];
      const was = charted[name]?.value;
      const isSaid = typeof value === 'number' || value === true || (typeof value === 'string' && value !== '');
      if (!label || !(isSaid || was === true)) return [];
      const shown = typeof value === 'boolean' ? (value ? 'yes' : 'no') : [value, unit].filter(Boolean).join(' ');
      return { words: `${label}: ${shown}`, at, was: was === value || typeof was === 'boolean' ? undefined : was };
    }),
  };
}

export type PatientContext = ReturnType<typeof patientContext>;
