import { ADULT_YEARS, cockcroftGault, idealWeightKg, wholeClearance } from '#calculators/domain';
import type { DoseRow } from '#formulary/contract';
import type { Criterion, DoseRange } from '#formulary/domain';
import { unique } from '#kernel';
import type { ClinicalState } from '../clinical-state/clinical-state.js';

/** What a dose row asks of a patient. Each holds every value that may be true, so a doubt never raises a flag. */
export interface DosedPatient {
  readonly crcl: readonly number[];
  readonly weight: readonly number[];
  readonly age: readonly number[];
  readonly creatinine: readonly number[];
  readonly isAgeKnown: boolean;
  /** Empty for an adult, or if the age is not known. */
  readonly youngGroups: readonly DoseRow['ageGroup'][];
  readonly isOnDialysis: boolean;
  readonly drugs: readonly string[];
  /** Such as `at CrCl 20 mL/min`. Null when kidney function is not known. */
  readonly kidneys: string | null;
}

const ANY_CLEARANCE = [5, 12, 17, 22, 28, 35, 45, 55, 65, 100];
/** Doses on a filter lie between those for poor and for fair kidneys. */
const ON_A_FILTER = [17, 28, 45, 55];
const [NEONATE_DAYS, PRETERM_DAYS] = [28, 90];

function kidneysOf(clinical: ClinicalState, ageYears: number | null): Pick<DosedPatient, 'crcl' | 'kidneys'> {
  if (clinical.has('haemofiltration')) return { crcl: ON_A_FILTER, kidneys: 'on haemofiltration' };
  if (clinical.has('dialysis')) return { crcl: [5], kidneys: 'on dialysis' };
  const { kidney, kidneyMlMin, weightKg } = clinical;
  const { sex } = clinical.chart.patient;
  if (!kidney || kidneyMlMin === null) return { crcl: ANY_CLEARANCE, kidneys: null };
  const shown = `at ${kidney.measure} ${kidneyMlMin} mL/min`;
  if (!weightKg || !ageYears || ageYears < ADULT_YEARS || (sex !== 'male' && sex !== 'female')) {
    return { crcl: [kidneyMlMin], kidneys: shown };
  }
  // Labels were written for actual weight, and many hospitals use ideal weight: a dose that suits either is right.
  const byActual = wholeClearance(cockcroftGault({ ageYears, sex, weightKg, creatinineUmolL: kidney.creatinineUmolL }));
  return kidney.measure === 'CrCl'
    ? { crcl: unique([kidneyMlMin, byActual]), kidneys: shown }
    : { crcl: [byActual], kidneys: `at CrCl ${byActual} mL/min` };
}

export function dosedPatientOf(clinical: ClinicalState): DosedPatient {
  const { kidney, weightKg, ageYears } = clinical;
  const isOnDialysis = clinical.has('dialysis');
  return {
    ...kidneysOf(clinical, ageYears),
    isAgeKnown: ageYears !== null,
    youngGroups: ageYears === null || ageYears >= ADULT_YEARS ? [] : youngGroupsAt(clinical.ageDays ?? 0),
    weight: weightKg ? [weightKg] : [40, 70, 150],
    age: ageYears === null ? [40, 85] : [ageYears],
    creatinine: isOnDialysis ? [300] : kidney && !kidney.isOld ? [kidney.creatinineUmolL] : [60, 300],
    isOnDialysis: isOnDialysis && !clinical.has('haemofiltration'),
    drugs: clinical.therapies.map(({ drug }) => drug.name.toLowerCase()),
  };
}

/** Someone whose dose was rightly cut: their kidneys are a little worse than they look, or went by eGFR. */
export function withWorseKidneys(patient: DosedPatient, clinical: ClinicalState, share: number): DosedPatient {
  const crcl = [...patient.crcl, Math.min(...patient.crcl) * share, clinical.kidneyMlMin ?? []].flat();
  return patient.isOnDialysis ? patient : { ...patient, crcl };
}

/** Many antimicrobials go by ideal weight in obesity. With no height, it is taken to be at most 70 kg. */
export function leanWeightKg({ chart }: ClinicalState, weightKg: number): number {
  const [{ sex }, heightCm] = [chart.patient, chart.heightsCm?.at(-1)?.value];
  return Math.min(weightKg, heightCm ? idealWeightKg(sex === 'male' ? sex : 'female', heightCm) : 70);
}

/** A baby born early may be on a neonate's doses for some months. */
function youngGroupsAt(ageDays: number): DoseRow['ageGroup'][] {
  return ageDays < NEONATE_DAYS ? ['neonate'] : ageDays < PRETERM_DAYS ? ['neonate', 'child'] : ['child'];
}

type Values = Record<'crcl' | 'weight' | 'age' | 'creatinine', number>;

function holds(criterion: Criterion, values: Values, { isOnDialysis, drugs }: DosedPatient): boolean {
  if (criterion.kind === 'dialysis') return isOnDialysis;
  if (criterion.kind === 'with') return drugs.includes(criterion.drug);
  return values[criterion.kind] < criterion.value === criterion.isUnder;
}

/** Of the rows of one use, those whose criteria may hold, and those with none unless one of the others surely does. */
export function rangesFor(ranges: readonly DoseRange[], patient: DosedPatient): DoseRange[] {
  const plain = ranges.filter(({ criteria }) => criteria.length === 0);
  if (plain.length === ranges.length) return plain;
  const possible = patient.crcl.flatMap((crcl) =>
    patient.weight.flatMap((weight) =>
      patient.age.flatMap((age) => patient.creatinine.map((creatinine) => ({ crcl, weight, age, creatinine }))),
    ),
  );
  return unique(
    possible.flatMap((values) => {
      const holding = ranges.filter(({ criteria, row }) => {
        const met = criteria.filter((each) => holds(each, values, patient)).length;
        return met > 0 && met >= (row.criteriaNeeded ?? criteria.length);
      });
      return holding.length > 0 ? holding : plain;
    }),
  );
}
