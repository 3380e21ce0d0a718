import { bodyMassIndex } from '#calculators/domain';
import type { DoseRow } from '#formulary/contract';
import { DoseTable, formatLimit, type Regimen } from '#formulary/domain';
import { groupBy, unique } from '#kernel';
import type { PatientGroup } from '#pathways/contract';
import type { Known } from '#pathways/domain';
import { rangesFor } from '#stewardship/domain';

export interface Reader extends Known {
  readonly group: PatientGroup;
  readonly isOnDialysis: boolean;
}

/** `1 g 8-hourly`, `up to 2 g once`, or `from 500 mg 12-hourly to 1 g 8-hourly` */
export function formatRange(regimen: Regimen, weightKg: number | null): string {
  const [least, most] = [formatLimit(regimen, 'least', weightKg), formatLimit(regimen, 'most', weightKg)];
  return regimen.least === 0 ? `up to ${most}` : least === most ? most : `from ${least} to ${most}`;
}

export const purposeOf = (row: DoseRow) => [row.ageGroup, row.routes, row.products, row.indications].join('|');

/** Our own conventions. */
const [POOR_UNDER_ML_MIN, OBESE_FROM_BMI, HEAVY_OVER_KG] = [50, 30, 100];

export const hasPoorKidneys = ({ clearance, oldClearance }: Reader) =>
  (clearance ?? oldClearance ?? Infinity) < POOR_UNDER_ML_MIN;

/** The table does not say which weight a drug is dosed on. */
export const isTooHeavyToWorkOut = ({ weightKg = 0, heightCm }: Reader) =>
  heightCm ? bodyMassIndex(weightKg, heightCm) >= OBESE_FROM_BMI : weightKg > HEAVY_OVER_KG;

/** One drug's rows: all of them or, for a patient, those for their age and kidneys, worked out for their weight. */
export function rangesToShow(rows: readonly DoseRow[], patient?: Reader) {
  // A child's rows are for sound kidneys.
  if (patient && patient.group !== 'adult' && hasPoorKidneys(patient)) return [];
  const all = new DoseTable(rows).of(rows[0]?.drug ?? '');
  const clearance = patient?.clearance ?? patient?.oldClearance;
  const ofGroup = all.filter(({ row }) => !patient || row.ageGroup === patient.group);
  const uses = groupBy(ofGroup, ({ row }) => purposeOf(row));
  const shown = [...uses.values()].flatMap((use) => {
    if (!patient || clearance === undefined) return use;
    const { weightKg, ageYears, isOnDialysis } = patient;
    return rangesFor(use, {
      crcl: [clearance],
      weight: weightKg ? [weightKg] : [40, 70, 150],
      age: [ageYears ?? 40],
      creatinine: [60, 300],
      isAgeKnown: true,
      youngGroups: [],
      isOnDialysis,
      drugs: [],
      kidneys: null,
    });
  });
  const byKg = patient && !isTooHeavyToWorkOut(patient) ? patient.weightKg : undefined;
  return shown.map(({ row, regimens }) => ({
    row,
    doses: unique(regimens.map((regimen) => formatRange(regimen, byKg ?? null))),
    isUnadjusted: patient !== undefined && hasPoorKidneys(patient) && row.criteria.length === 0,
  }));
}
