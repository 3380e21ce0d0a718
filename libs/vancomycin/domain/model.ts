import { ADULT_YEARS, UMOL_L_PER_MG_DL } from '#calculators/domain';
import type { DosedDrug, Subject } from '#vancomycin/contract';
import type { Parameters } from './kinetics.js';

/** Saved with each course. Raise it when a model, or the way that advice follows from a fit, changes. */
export const MODEL_VERSION = 1;

export type Covariates = Subject & { readonly creatinineUmolL: number };

/** Individual value = typical × exp(η), and `omega` is the covariance of the η of each of `varies`. */
export interface Prior {
  readonly varies: readonly (keyof Parameters | 'k12' | 'k21')[];
  readonly omega: readonly (readonly number[])[];
  /** The error of a level: a fraction of the prediction, and mg/L. */
  readonly prop: number;
  readonly add: number;
  readonly error?: 'variances_add' | 'sds_add';
}

export interface Model extends Prior {
  readonly drug: DosedDrug;
  readonly title: string;
  readonly population: string;
  suits(subject: Subject): boolean;
  readonly ignoresCreatinine?: true;
  typical(covariates: Covariates): Parameters;
  /** Set on a model that needs no age, sex or creatinine of its own. */
  readonly byClearance?: {
    crclMlMin(covariates: Covariates): number;
    typical(crclMlMin: number, others: Pick<Subject, 'weightKg' | 'haemodialysis' | 'pfRatioMmHg'>): Parameters;
  };
}

const TERM_WEEKS = 40;
export const WEEKS_A_YEAR = 365.25 / 7;
export const INFANT_YEARS = 0.25;
export const isAdult = ({ ageYears }: Pick<Subject, 'ageYears'>) => ageYears >= ADULT_YEARS;
export const postmenstrualWeeks = ({ ageYears, gestationWeeks }: Subject) =>
  ageYears * WEEKS_A_YEAR + (gestationWeeks ?? TERM_WEEKS);

export const mgDl = ({ creatinineUmolL }: Covariates) => creatinineUmolL / UMOL_L_PER_MG_DL;
export const diagonal = (...variances: number[]) =>
  variances.map((each, row) => variances.map((_, column) => (row === column ? each : 0)));
export const oneCompartment = (clearanceLH: number, v1L: number) => ({ clearanceLH, v1L, qLH: 0, v2L: 0 });

/** As the models were fitted: on total weight, with no floor. It is not the bedside calculator's clearance. */
export const totalWeightCrcl = (covariates: Covariates, creatinineMgDl = mgDl(covariates)) =>
  (((140 - covariates.ageYears) * covariates.weightKg) / (72 * creatinineMgDl)) *
  (covariates.sex === 'female' ? 0.85 : 1);

export const onClearance = (byClearance: NonNullable<Model['byClearance']>) => ({
  byClearance,
  typical: (covariates: Covariates) => byClearance.typical(byClearance.crclMlMin(covariates), covariates),
});
