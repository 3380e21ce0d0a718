import type { VancomycinModel } from '#vancomycin/contract';
import { INFANT_YEARS, WEEKS_A_YEAR, diagonal, isAdult, mgDl, onClearance, oneCompartment } from './model.js';
import { postmenstrualWeeks, totalWeightCrcl, type Model } from './model.js';

// docs/vancomycin.md names each model's source, and the choice made where sources disagree.
export const VANCOMYCIN_MODELS: Record<VancomycinModel, Model> = {
  goti2018: {
    drug: 'vancomycin',
    title: 'Goti 2018',
    population: 'adults, including those on haemodialysis',
    suits: isAdult,
    ...onClearance({
      crclMlMin: (each) => Math.min(150, totalWeightCrcl(each, Math.max(mgDl(each), each.ageYears > 65 ? 1 : 0))),
      typical: (crcl, { weightKg, haemodialysis }) => ({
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
    drug: 'vancomycin',
    title: 'Thomson 2009',
    population: 'adults',
    suits: (subject) => isAdult(subject) && !subject.haemodialysis,
    ...onClearance({
      crclMlMin: totalWeightCrcl,
      typical: (crcl, { weightKg }) => ({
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
    drug: 'vancomycin',
    title: 'Buelga 2005',
    population: 'adults with a haematological malignancy',
    suits: (subject) => isAdult(subject) && !subject.haemodialysis && subject.haematologicalMalignancy,
    ...onClearance({
      crclMlMin: totalWeightCrcl,
      typical: (crcl, { weightKg }) => oneCompartment(1.08 * crcl * 0.06, 0.98 * weightKg),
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
    drug: 'vancomycin',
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
    drug: 'vancomycin',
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
    drug: 'vancomycin',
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
