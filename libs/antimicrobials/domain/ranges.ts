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

/** One drug's rows: all of them or, for a patient, those for their age and kidneys, worked out for their weight. */
export function rangesToShow(rows: readonly DoseRow[], patient?: Reader) {
  const all = new DoseTable(rows).of(rows[0]?.drug ?? '');
  const clearance = patient?.clearance ?? patient?.oldClearance;
  const ofGroup = all.filter(({ row }) => !patient || row.ageGroup === patient.group);
  const uses = groupBy(ofGroup, ({ row }) => [row.ageGroup, row.routes, row.products, row.indications].join('|'));
  const shown = [...uses.values()].flatMap((use) => {
    if (!patient || clearance === undefined) return use;
    const { weightKg, ageYears, isOnDialysis } = patient;
    return rangesFor(use, {
      ...{
        crcl: [clearance],
        weight: weightKg ? [weightKg] : [40, 70, 150],
        age: [ageYears ?? 40],
        creatinine: [60, 300],
      },
      ...{ isAgeKnown: true, youngGroups: [], isOnDialysis, drugs: [], kidneys: null },
    });
  });
  return shown.map(({ row, regimens }) => ({
    row,
    doses: unique(regimens.map((regimen) => formatRange(regimen, patient?.weightKg ?? null))),
  }));
}
