import { fromTwoLevels } from '#calculators/domain';
import type { History } from './history.js';

/** The two-level method, on the last dose that has a usable pair: a first dose, or the third or later of a steady run. */
export function twoLevelCheck({ doses, levels }: History) {
  for (const [index, dose] of [...doses.entries()].reverse()) {
    const untilH = doses[index + 1]?.timeH ?? Infinity;
    const after = levels
      .filter(({ timeH }) => timeH >= dose.timeH + dose.infusionH && timeH <= untilH)
      .map(({ timeH, mgL }) => ({ hours: timeH - dose.timeH, mgL }));
    const [first, second] = [after[0], after.at(-1)];
    if (!first || !second || second.hours < first.hours + 1 || second.mgL >= first.mgL) continue;

    const [twoBack, oneBack] = [doses[index - 2], doses[index - 1]];
    const intervalH = oneBack ? dose.timeH - oneBack.timeH : 24;
    const isSteady =
      twoBack && oneBack?.mg === dose.mg && Math.abs(oneBack.timeH - twoBack.timeH - intervalH) <= intervalH / 4;
    if (oneBack && !isSteady) continue;
    const given = { doseMg: dose.mg, infusionH: dose.infusionH, intervalH, first, second, steadyState: index > 0 };
    const { clearanceLH, volumeL } = fromTwoLevels(given);
    return { clearanceLH, volumeL };
  }
  return null;
}
