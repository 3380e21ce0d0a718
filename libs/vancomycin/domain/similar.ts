import { ADULT_STEP_MG, VANCOMYCIN_CAPS, ckdEpi2009 } from '#calculators/domain';
import { keysOf, roundTo, sum, type Instant } from '#kernel';
import type { CourseInputs, Feature, SimilarRecord } from '#vancomycin/contract';
import { historyOf, hoursBetween, type History } from './history.js';
import { isAdult, modelsFor } from './models.js';
import { Posterior } from './posterior.js';
import { isContinuous, regimensFor } from './regimens.js';
import { TARGET_AUC } from './targets.js';

const TREND_DAYS = 7;
const CREATININE_LOOKBACK_DAYS = 15 * 365.25;
const DOSE_WINDOW_H = 43;
const LEVEL_WITHIN_H = 72;
const INTERVALS_H = [8, 12, 24, 48];

/** Each feature is scaled from its range to between 0 and 1. Their order is the embedding's. */
export const FEATURE_RANGES: Record<Feature, readonly [number, number]> = {
  ageDays: [0, 40_000],
  height: [140, 200],
  weight: [40, 200],
  wcc: [0, 50],
  crp: [0, 500],
  albumin: [10, 50],
  creatinine: [0, 1500],
  egfr: [0, 200],
  mic: [0, 4],
  creatinineTrend: [0, 3],
  wccTrend: [0, 3],
  crpTrend: [0, 3],
  dose: [0, 4000],
  interval: [6, 48],
  auc: [0, 1500],
  trough: [0, 40],
};

type Features = Partial<Record<Feature, number | null>>;

export const embeddingOf = (features: Features): (number | null)[] =>
  keysOf(FEATURE_RANGES).map((name) => {
    const [value = null, [low, high]] = [features[name], FEATURE_RANGES[name]];
    return value === null ? null : Math.min(1, Math.max(0, (value - low) / (high - low)));
  });

/** The patient as they were at the first dose, or now if there has been none. */
export function featuresOf({ patient, doses, creatinines, labs, mic }: CourseInputs, now: Instant): Features {
  const startAt = doses.map(({ at }) => at).sort()[0] ?? now;
  const newestFirst = (results: { at: Instant; value: number }[], days: number) =>
    results
      .filter(({ at }) => at <= startAt && hoursBetween(at, startAt) <= days * 24)
      .sort((a, b) => b.at.localeCompare(a.at))
      .map(({ value }) => value);
  const recent = (test: string) =>
    newestFirst(
      labs.filter((lab) => lab.test === test),
      TREND_DAYS,
    );
  const trend = ([last, before]: number[]) => (last !== undefined && before ? last / before : null);

  const kidneys = creatinines.map(({ at, umolL }) => ({ at, value: umolL }));
  const earliest = kidneys.toSorted((a, b) => a.at.localeCompare(b.at))[0];
  const creatinine = newestFirst(kidneys, CREATININE_LOOKBACK_DAYS)[0] ?? earliest?.value;
  return {
    ageDays: patient.ageYears * 365.25,
    height: patient.heightCm,
    weight: patient.weightKg,
    mic,
    creatinine,
    wcc: recent('wcc')[0],
    crp: recent('crp')[0],
    albumin: recent('albumin')[0],
    egfr: creatinine ? ckdEpi2009({ ...patient, creatinineUmolL: creatinine }) : null,
    creatinineTrend: trend(newestFirst(kidneys, TREND_DAYS)),
    wccTrend: trend(recent('wcc')),
    crpTrend: trend(recent('crp')),
  };
}

/** What was given in the first 43 hours, or why that was no regimen to learn from. Times are from the first dose. */
export function openingRegimen({ subject, doses, levels }: History) {
  const early = doses.filter(({ timeH }) => timeH <= DOSE_WINDOW_H);
  const gapsH = early.slice(1).map(({ timeH }, index) => timeH - (early[index]?.timeH ?? 0));
  const meanGapH = gapsH.length > 0 ? sum(gapsH) / gapsH.length : 48;
  const meanMg = sum(early.map(({ mg }) => mg)) / early.length;

  if (!isAdult(subject)) return 'child';
  if (subject.haemodialysis) return 'dialysis';
  if (!levels.some(({ timeH }) => timeH <= LEVEL_WITHIN_H)) return 'noEarlyLevel';
  if (early.some(({ mg }) => mg !== early[0]?.mg)) return 'unequalDoses';
  if (gapsH.some((gapH) => Math.abs(gapH - meanGapH) > meanGapH / 2)) return 'irregularIntervals';
  const [intervalH = 48] = INTERVALS_H.toSorted((a, b) => Math.abs(a - meanGapH) - Math.abs(b - meanGapH));
  return {
    mg: Math.max(ADULT_STEP_MG, roundTo(meanMg, ADULT_STEP_MG)),
    intervalH,
    infusionH: Math.min(early[0]?.infusionH ?? 1, intervalH),
    loadMg: Math.min(VANCOMYCIN_CAPS.loadMg, roundTo(1.5 * meanMg, ADULT_STEP_MG)),
  };
}

export function similarRecordOf(inputs: CourseInputs, now: Instant): SimilarRecord {
  const history = historyOf(inputs, inputs.doses.map(({ at }) => at).sort()[0] ?? now);
  const features = featuresOf(inputs, now);
  const opening = openingRegimen(history);
  const described = (all: Features) => ({
    embedding: embeddingOf(all),
    patient: {
      ageYears: Math.floor(inputs.patient.ageYears),
      weightKg: inputs.patient.weightKg,
      creatinine: all.creatinine ?? null,
    },
  });
  if (typeof opening === 'string')
    return { state: opening, ...described(features), given: null, loadingDose: null, optimalDoseRegimens: [] };

  // Only what was known in those first days, since it is their start that other patients are matched on.
  const early = <Item extends { timeH: number }>(items: readonly Item[]) =>
    items.filter(({ timeH }, index) => index === 0 || timeH <= LEVEL_WITHIN_H);
  const known = { ...history, levels: early(history.levels), creatinines: early(history.creatinines) };
  const posterior = new Posterior(modelsFor(history.subject), known);
  function outcomeOf(regimen: { mg: number; intervalH: number; infusionH: number }) {
    const { steadyStateAUC, steadyStatePeak, steadyStateTrough } = posterior.atSteadyState(regimen, TARGET_AUC);
    return { dose: regimen.mg, interval: regimen.intervalH, steadyStateAUC, steadyStatePeak, steadyStateTrough };
  }
  const given = outcomeOf(opening);
  return {
    state: 'viable',
    ...described({
      ...features,
      dose: given.dose,
      interval: given.interval,
      auc: given.steadyStateAUC,
      trough: given.steadyStateTrough,
    }),
    given,
    loadingDose: opening.loadMg,
    optimalDoseRegimens: regimensFor(history.subject)
      .filter((regimen) => !isContinuous(regimen))
      .map(outcomeOf)
      .filter(({ steadyStateAUC }) => steadyStateAUC >= TARGET_AUC[0] && steadyStateAUC <= TARGET_AUC[1]),
  };
}

/** From 0 to 1: one less the root mean square difference, over the features that both have. */
export function similarity(a: readonly (number | null)[], b: readonly (number | null)[]): number {
  const squares = a.flatMap((value, index) => {
    const other = b[index] ?? null;
    return value === null || other === null ? [] : [(value - other) ** 2];
  });
  return squares.length > 0 ? 1 - Math.sqrt(sum(squares) / squares.length) : 0;
}
