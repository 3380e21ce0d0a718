/** The formulae have coefficients for these two only. */
export type FormulaSex = 'female' | 'male';

export const IDEAL_WEIGHT_FROM_CM = 152;

/** Devine's formula in metric. Below 152 cm it stays at its base. */
export const idealWeightKg = (sex: FormulaSex, heightCm: number) =>
  (sex === 'male' ? 50 : 45.5) + 0.9 * Math.max(0, heightCm - IDEAL_WEIGHT_FROM_CM);

/** Never more than the actual weight, which the bare formula would give for someone under their ideal weight. */
export function adjustedWeightKg(sex: FormulaSex, heightCm: number, weightKg: number): number {
  const ideal = idealWeightKg(sex, heightCm);
  return Math.min(weightKg, ideal + 0.4 * (weightKg - ideal));
}

export const bodyMassIndex = (weightKg: number, heightCm: number) => weightKg / (heightCm / 100) ** 2;
export const mostellerM2 = (weightKg: number, heightCm: number) => Math.sqrt((heightCm * weightKg) / 3600);
export const duBoisM2 = (weightKg: number, heightCm: number) => 0.007184 * heightCm ** 0.725 * weightKg ** 0.425;
