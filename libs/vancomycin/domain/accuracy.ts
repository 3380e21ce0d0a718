import { groupBy, sum } from '#kernel';
import type { Forecast, ModelChoice } from '#vancomycin/contract';
import type { History } from './history.js';
import { isAdult, modelsFor } from './models.js';
import { Posterior } from './posterior.js';

/** Each costs a fit of every model. */
const MOST_FORECASTS = 4;

/** How each model, and their average, would have predicted a course's later levels from what was known before each. */
export function forecastsOf(history: History): Forecast[] {
  const { doses, levels, creatinines, subject } = history;
  const dosesBefore = (timeH: number) => doses.filter((dose) => dose.timeH < timeH).length;
  const later = levels.flatMap((level) => {
    // A peak says too much about its own trough for that to count as a forecast.
    const earlier = levels.filter(({ timeH }) => dosesBefore(timeH) < dosesBefore(level.timeH));
    return earlier.length > 0 ? [{ level, earlier }] : [];
  });
  return later.slice(0, MOST_FORECASTS).flatMap(({ level, earlier }) => {
    const knownH = earlier.at(-1)?.timeH ?? 0;
    const known = creatinines.filter(({ timeH }, index) => index === 0 || timeH <= knownH);
    const posterior = new Posterior(modelsFor(subject), { ...history, levels: earlier, creatinines: known });
    const each = posterior.predictByModel(doses, [level.timeH]);
    const predictions: [ModelChoice, number][] = [
      ...posterior.fits.map((fit): [ModelChoice, number] => [fit.name, each.get(fit)?.[0] ?? 0]),
      ['average', posterior.average((fit) => each.get(fit)?.[0] ?? 0)],
    ];
    return predictions.map(([model, predictedMgL]) => ({
      model,
      adult: isAdult(subject),
      predictedMgL,
      measuredMgL: level.mgL,
    }));
  });
}

/** Relative bias and relative root mean square error, as percentages of the measured level. */
export function accuracyOf(forecasts: readonly Forecast[]) {
  const groups = groupBy(forecasts, ({ model, adult }) => `${String(adult)} ${model}`);
  return [...groups.values()].flatMap((group) => {
    const errors = group.map(({ predictedMgL, measuredMgL }) => (100 * (predictedMgL - measuredMgL)) / measuredMgL);
    const mean = (values: number[]) => sum(values) / values.length;
    return group.slice(0, 1).map(({ model, adult }) => ({
      model,
      adult,
      levels: group.length,
      biasPercent: mean(errors),
      rmsePercent: Math.sqrt(mean(errors.map((error) => error ** 2))),
    }));
  });
}
