import { ADULT_YEARS, UMOL_L_PER_MG_DL } from '#calculators/domain';
import type { ModelName, Subject } from '#vancomycin/contract';
import type { Parameters } from './kinetics.js';

/** Saved with each course. Raise it when a model, or the way that advice follows from a fit, changes. */
export const MODEL_VERSION = 1;

export type Covariates = Subject & { readonly creatinineUmolL: number };

/** Individual value = typical × exp(η), and `omega` is the covariance of the η of each of `varies`. */
export interface Prior {
  readonly varies: readonly (keyof Parameters)[];
  readonly omega: readonly (readonly number[])[];
  /** The error of a level: a fraction of the prediction, and mg/L. */
  readonly prop: number;
  readonly add: number;
  readonly error?: 'variances_add' | 'sds_add';
}

export interface Model extends Prior {
  readonly title: string;
  readonly population: string;
  suits(subject: Subject): boolean;
  typical(covariates: Covariates): Parameters;
  /** Set on a model that needs nothing but clearance, weight and dialysis. */
  readonly byClearance?: {
    crclMlMin(covariates: Covariates): number;
    typical(crclMlMin: number, weightKg: number, haemodialysis: boolean): Parameters;
  };
}

const TERM_WEEKS = 40;
const WEEKS_A_YEAR = 365.25 / 7;
export const INFANT_YEARS = 0.25;
export const isAdult = ({ ageYears }: Pick<Subject, 'ageYears'>) => ageYears >= ADULT_YEARS;
export const postmenstrualWeeks = ({ ageYears, gestationWeeks }: Subject) =>
  ageYears * WEEKS_A_YEAR + (gestationWeeks ?? TERM_WEEKS);

const mgDl = ({ creatinineUmolL }: Covariates) => creatinineUmolL / UMOL_L_PER_MG_DL;
const diagonal = (...variances: number[]) =>
  variances.map((each, row) => variances.map((_, column) => (row === column ? each : 0)));
const oneCompartment = (clearanceLH: number, v1L: number) => ({ clearanceLH, v1L, qLH: 0, v2L: 0 });

/** As the models were fitted: on total weight, with no floor. It is not the bedside calculator's clearance. */
export const totalWeightCrcl = (covariates: Covariates, creatinineMgDl = mgDl(covariates)) =>
  (((140 - covariates.ageYears) * covariates.weightKg) / (72 * creatinineMgDl)) *
  (covariates.sex === 'female' ? 0.85 : 1);

const onClearance = (byClearance: NonNullable<Model['byClearance']>) => ({
  byClearance,
  typical: (covariates: Covariates) =>
    byClearance.typical(byClearance.crclMlMin(covariates), covariates.weightKg, covariates.haemodialysis),
});

// docs/vancomycin.md names each model's source, and the choice made where sources disagree.
export const MODELS: Record<ModelName, Model> = {
  goti2018: {
    title: 'Goti 2018',
    population: 'adults, including those on haemodialysis',
    suits: isAdult,
    ...onClearance({
      crclMlMin: (each) => Math.min(150, totalWeightCrcl(each, Math.max(mgDl(each), each.ageYears > 65 ? 1 : 0))),
      typical: (crcl, weightKg, haemodialysis) => ({
        clearanceLH: 4.5 * (crcl / 120) ** 0.8 * (haemodialysis ? 0.7 : 1),
        v1L: 58.4 * (weightKg / 70) * (haemodialysis ? 0.5 : 1),
        qLH: 6.5,
        v2L: 38.4,
      }),
    }),
    varies: ['clearanceLH', 'v1L', 'v2L'],
    omega: diagonal(0.147, 0.51, 0.282),
    prop: 0.227,
    add: 3.4,
  },

  thomson2009: {
    title: 'Thomson 2009',
    population: 'adults',
    suits: (subject) => isAdult(subject) && !subject.haemodialysis,
    ...onClearance({
      crclMlMin: totalWeightCrcl,
      typical: (crcl, weightKg) => ({
        // The line reaches zero at about 1 mL/min.
        clearanceLH: 2.99 * (1 + 0.0154 * (Math.max(crcl, 2) - 66)),
        v1L: 0.675 * weightKg,
        qLH: 2.28,
        v2L: 0.732 * weightKg,
      }),
    }),
    varies: ['clearanceLH', 'v1L', 'qLH', 'v2L'],
    omega: diagonal(0.0729, 0.0225, 0.2401, 1.69),
    prop: 0.15,
    add: 1.6,
  },

  buelga2005: {
    title: 'Buelga 2005',
    population: 'adults with a haematological malignancy',
    suits: (subject) => isAdult(subject) && !subject.haemodialysis && subject.haematologicalMalignancy,
    ...onClearance({
      crclMlMin: totalWeightCrcl,
      typical: (crcl, weightKg) => oneCompartment(1.08 * crcl * 0.06, 0.98 * weightKg),
    }),
    varies: ['clearanceLH', 'v1L'],
    omega: [
      [0.0763, 0.023],
      [0.023, 0.1293],
    ],
    prop: 0,
    add: 3.52,
  },

  colin2019: {
    title: 'Colin 2019',
    population: 'all ages',
    suits: (subject) => !subject.haemodialysis,
    typical(covariates) {
      const weeks = postmenstrualWeeks(covariates);
      const years = weeks / WEEKS_A_YEAR;
      const size = covariates.weightKg / 70;
      const usualMgDl = Math.exp(-1.228 + 0.672 * Math.log10(years) + 6.27 * Math.exp(-3.11 * years));
      const maturity = 1 / (1 + (46.4 / weeks) ** 2.89);
      const decline = 1 / (1 + (years / 61.6) ** 2.24);
      const kidneys = Math.exp(-0.649 * (mgDl(covariates) - usualMgDl));
      const malignancy = covariates.haematologicalMalignancy ? 1.294 : 1;
      return {
        // The exponential all but vanishes in kidney failure, where the solution would lose its precision.
        clearanceLH: 5.31 * size ** 0.75 * maturity * decline * Math.max(kidneys, 0.001) * malignancy,
        v1L: 42.9 * size,
        qLH: 3.22 * size ** 0.75,
        v2L: 41.7 * size,
      };
    },
    varies: ['clearanceLH', 'v1L', 'v2L'],
    omega: diagonal(0.0746, 0.0716, 0.684),
    prop: 0.215,
    add: 1.23,
  },

  le2013: {
    title: 'Le 2013',
    population: 'children from 3 months',
    suits: (subject) => subject.ageYears >= INFANT_YEARS && !isAdult(subject) && !subject.haemodialysis,
    typical(covariates) {
      const { weightKg, ageYears } = covariates;
      const maturity = (Math.log(ageYears * 365.25) / 7.8) ** 0.995;
      return oneCompartment(0.248 * weightKg ** 0.75 * (0.48 / mgDl(covariates)) ** 0.361 * maturity, 0.636 * weightKg);
    },
    varies: ['clearanceLH', 'v1L'],
    omega: diagonal(0.125, 0.031),
    prop: 0.293,
    add: 0,
  },

  frymoyer2014: {
    title: 'Frymoyer 2014',
    population: 'neonates, up to 53 weeks of postmenstrual age',
    suits: (subject) => postmenstrualWeeks(subject) <= 53 && !subject.haemodialysis,
    typical(covariates) {
      const size = covariates.weightKg / 2.9;
      const jaffeMgDl = covariates.enzymaticCreatinine ? (mgDl(covariates) + 0.122) / 1.05 : mgDl(covariates);
      const maturity = 1 / (1 + (postmenstrualWeeks(covariates) / 34.8) ** -4.53);
      return oneCompartment(0.345 * size ** 0.75 * (1 / jaffeMgDl) ** 0.267 * maturity, 1.75 * size);
    },
    varies: ['clearanceLH', 'v1L'],
    omega: diagonal(0.0467, 0.0119),
    prop: 0.205,
    add: 1.3,
  },
};

export const modelsFor = (subject: Subject) =>
  (Object.keys(MODELS) as ModelName[]).filter((name) => MODELS[name].suits(subject));
