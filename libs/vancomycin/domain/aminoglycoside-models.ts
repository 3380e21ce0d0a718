import { bodyMassIndex } from '#calculators/domain';
import type { AminoglycosideModel, Subject } from '#vancomycin/contract';
import { diagonal, isAdult, onClearance, totalWeightCrcl, type Model } from './model.js';

const DAYS_A_YEAR = 365.25;
/** The median of Burdet's patients, at which the term drops out. */
const USUAL_PF_MMHG = 169;

const isAdultOffDialysis = (subject: Subject) => isAdult(subject) && !subject.haemodialysis;

/** Janmahasatian's formula, as in Tucuxi. */
function fatFreeKg({ sex, weightKg, heightCm }: Subject): number {
  const bmi = bodyMassIndex(weightKg, heightCm ?? NaN);
  return (9270 * weightKg) / (sex === 'male' ? 6680 + 216 * bmi : 8780 + 244 * bmi);
}

// docs/aminoglycosides.md names each model's source, and the choice made where sources disagree.
export const AMINOGLYCOSIDE_MODELS: Record<AminoglycosideModel, Model> = {
  xuan2004: {
    drug: 'gentamicin',
    title: 'Xuan 2004',
    population: 'adults',
    suits: isAdultOffDialysis,
    ...onClearance({
      crclMlMin: totalWeightCrcl,
      typical(crcl, { weightKg }) {
        const [v1L, k12, k21] = [0.28 * weightKg, 0.092, 0.071];
        return { clearanceLH: 0.047 * crcl, v1L, qLH: k12 * v1L, v2L: (k12 * v1L) / k21 };
      },
    }),
    varies: ['clearanceLH', 'v1L', 'k12', 'k21'],
    omega: diagonal(0.084, 0.003, 0.398, 0.342),
    prop: 0.237,
    add: 0.23,
    error: 'sds_add',
  },

  fuchs2014: {
    drug: 'gentamicin',
    title: 'Fuchs 2014',
    population: 'babies up to 28 days old',
    suits: ({ ageYears, haemodialysis }) => Math.round(ageYears * DAYS_A_YEAR) <= 28 && !haemodialysis,
    ignoresCreatinine: true,
    typical({ weightKg, ageYears, gestationWeeks, onDopamine }) {
      const [size, maturity] = [weightKg / 2.17, (gestationWeeks ?? 40) / 34 - 1];
      const sinceBirth = 1 + 0.054 * (ageYears * DAYS_A_YEAR - 1);
      return {
        clearanceLH: 0.089 * size ** 0.75 * (1 + 1.87 * maturity) * sinceBirth * (onDopamine ? 0.88 : 1),
        v1L: 0.908 * size * (1 - 0.922 * maturity),
        qLH: 0.157 * size ** 0.75,
        v2L: 0.56 * size,
      };
    },
    varies: ['clearanceLH', 'v1L'],
    omega: [
      [0.0754785, 0.0426808],
      [0.0426808, 0.0318862],
    ],
    prop: 0.18,
    add: 0.1,
  },

  burdet2015: {
    drug: 'amikacin',
    title: 'Burdet 2015',
    population: 'ventilated adults in intensive care',
    suits: isAdultOffDialysis,
    ...onClearance({
      crclMlMin: totalWeightCrcl,
      typical: (crcl, { weightKg, pfRatioMmHg }) => ({
        clearanceLH: 4.3 * (crcl / 82) ** 0.7,
        v1L: 15.9 * (weightKg / 78) ** 0.9 * ((pfRatioMmHg ?? USUAL_PF_MMHG) / USUAL_PF_MMHG) ** 0.4,
        qLH: 12.1,
        v2L: 21.4,
      }),
    }),
    varies: ['clearanceLH', 'v1L', 'v2L', 'qLH'],
    omega: [
      [0.1, 0.01, 0.01, -0.06],
      [0.01, 0.05, 0.02, 0.004],
      [0.01, 0.02, 0.2, 0.003],
      [-0.06, 0.004, 0.003, 0.08],
    ],
    prop: 0.1,
    add: 0.2,
    error: 'sds_add',
  },

  delattre2010: {
    drug: 'amikacin',
    title: 'Delattre 2010',
    population: 'adults on the first day of sepsis',
    suits: isAdultOffDialysis,
    ...onClearance({
      crclMlMin: totalWeightCrcl,
      typical: (crcl) => ({ clearanceLH: 0.77 + (1.42 * crcl) / 55.5, v1L: 19.2, qLH: 4.38, v2L: 9.38 }),
    }),
    varies: ['clearanceLH', 'v1L', 'qLH', 'v2L'],
    omega: diagonal(0.30045, 0.14226, 0.02751, 0.17403),
    prop: 0.268,
    add: 1.03,
  },

  hennig2013: {
    drug: 'tobramycin',
    title: 'Hennig 2013',
    population: 'adults whose height is known',
    suits: (subject) => isAdultOffDialysis(subject) && subject.heightCm !== null,
    typical(covariates) {
      const size = fatFreeKg(covariates) / 70;
      // An adult's expected creatinine is clinPK's, after Ceriotti 2008 and Johansson 2011.
      const [clearanceLH, v1L, usualUmolL] = covariates.sex === 'male' ? [9.4, 25.1, 84] : [8.1, 20.1, 69.5];
      // The line reaches zero at 118 years, and the study's oldest patient was 85.
      const age = 1 - 0.01 * (Math.min(covariates.ageYears, 100) - 18);
      return {
        clearanceLH: clearanceLH * size ** 0.952 * age * (usualUmolL / covariates.creatinineUmolL) ** 0.222,
        v1L: v1L * size,
        qLH: 1.5 * size ** 0.952,
        v2L: 10 * size,
      };
    },
    varies: ['clearanceLH', 'v1L', 'qLH', 'v2L'],
    omega: [
      [0.06492, 0.02534, 0.0727, 0],
      [0.02534, 0.02283, 0.02881, 0],
      [0.0727, 0.02881, 0.16104, 0],
      [0, 0, 0, 0.29443],
    ],
    prop: 0.204,
    add: 0,
  },
};
