import type { History } from './history.js';
import type { Infusion, Regimen } from './kinetics.js';
import type { Posterior } from './posterior.js';
import { isContinuous } from './regimens.js';

const LONGEST_HOLD_H = 96;
const FORECAST_H = 72;

/** What has been given lately, if the last two doses make a regimen. */
export function regimenInUse({ doses }: History): Regimen | undefined {
  const [before, last] = [doses.at(-2), doses.at(-1)];
  if (!before || !last) return undefined;
  const gapH = last.timeH - before.timeH;
  const intervalH = [6, 8, 12, 24, 36, 48].find((hours) => Math.abs(gapH - hours) <= hours * 0.15);
  return intervalH ? { mg: last.mg, intervalH, infusionH: Math.min(last.infusionH, intervalH) } : undefined;
}

/**
 * When to start a regimen, in hours from now: one interval after the last dose, or later if the concentration has yet to
 * fall near the regimen's own trough, or under a trough that `isLimit`. Undefined if it will not have within four days.
 */
export function nextDoseH(
  posterior: Posterior,
  given: readonly Infusion[],
  regimen: Regimen,
  troughMgL: number,
  isLimit = false,
) {
  const last = given.at(-1);
  if (!last) return 0;
  const dueH = Math.max(0, last.timeH + Math.max(last.infusionH, isContinuous(regimen) ? 0 : regimen.intervalH));
  const timesH = Array.from({ length: LONGEST_HOLD_H + 1 }, (_, hours) => dueH + hours);
  const levels = posterior.predict(given, timesH);
  // A small excess is not worth moving a dose from its usual time.
  if ((levels[0] ?? 0) <= troughMgL * (isLimit ? 1 : 1.25)) return dueH;
  return timesH[levels.findIndex((mgL) => mgL <= troughMgL * (isLimit ? 1 : 1.1))];
}

export function plannedDoses({ mg, infusionH, intervalH }: Regimen, startH: number): Infusion[] {
  const count = Math.floor(FORECAST_H / intervalH) + 1;
  return Array.from({ length: count }, (_, index) => ({ timeH: startH + index * intervalH, mg, infusionH }));
}

/**
 * Our own convention: just before a dose, a day into the regimen while anything is in doubt and two days otherwise. A
 * held dose gets a level before it, and so does a doubtful one that is itself a day away.
 */
export function nextLevelH(
  regimen: Regimen,
  startH: number,
  { isHeld, isInDoubt }: { isHeld: boolean; isInDoubt: boolean },
) {
  if (isHeld) return Math.max(0, startH - 2);
  if (isInDoubt && startH >= 24) return startH - 0.5;
  return startH + Math.ceil((isInDoubt ? 24 : 48) / regimen.intervalH) * regimen.intervalH - 0.5;
}

/** The curve over the last week and the forecast, with a point at each corner. */
export function curveOf(posterior: Posterior, doses: readonly Infusion[], untilH: number) {
  const fromH = Math.max(doses[0]?.timeH ?? 0, -168);
  const even = Array.from({ length: 121 }, (_, index) => fromH + ((untilH - fromH) * index) / 120);
  const corners = doses.flatMap(({ timeH, infusionH }) => [timeH, timeH + infusionH]);
  const timesH = [...new Set([...even, ...corners])].filter((at) => at >= fromH && at <= untilH).sort((a, b) => a - b);
  const [fitted, band] = [posterior.predict(doses, timesH), posterior.band(doses, timesH)];
  return timesH.map((timeH, index) => ({
    timeH,
    mgL: fitted[index] ?? 0,
    range: band[index] ?? ([0, 0] as [number, number]),
  }));
}
