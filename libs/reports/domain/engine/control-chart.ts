import { sum } from '#kernel';
import type { Section } from '#reports/contract';

/** Three sigmas from the mean moving range of two points: 3 / 1.128. */
const LIMIT_IN_MOVING_RANGES = 2.66;
const RUN = 8;

export const HOW_CONTROL_CHARTS_WORK =
  'A control chart is an individuals (XmR) chart of whole steps: its limits stand 2.66 mean moving ranges from the ' +
  `mean. It marks a point outside them, and ${RUN} or more in a row on one side of the mean. It needs ${RUN} points.`;

/** A null value is a gap, which neither counts nor breaks a run. */
export function controlChart(
  values: readonly (number | null)[],
  isPercentage: boolean,
): { limits?: Section['limits']; signals: Map<number, string> } {
  const points = values.flatMap((value, index) => (value === null ? [] : [{ value, index }]));
  const signals = new Map<number, string>();
  if (points.length < RUN) return { signals };

  const centre = sum(points.map(({ value }) => value)) / points.length;
  const moves = points.slice(1).map(({ value }, at) => Math.abs(value - (points[at]?.value ?? value)));
  const width = (LIMIT_IN_MOVING_RANGES * sum(moves)) / moves.length;
  const limits = {
    centre,
    lower: points.some(({ value }) => value < 0) ? centre - width : Math.max(0, centre - width),
    upper: Math.min(isPercentage ? 100 : Infinity, centre + width),
  };
  // The mean of equal values can differ from them in the last binary place.
  const sideOf = (value: number) => (Math.abs(value - centre) < 1e-9 ? 0 : Math.sign(value - centre));

  let run: number[] = [];
  let side = 0;
  for (const { value, index } of points) {
    if (sideOf(value) !== side) [run, side] = [[], sideOf(value)];
    run.push(index);
    if (side === 0 || run.length < RUN) continue;
    for (const at of run) signals.set(at, `Part of a sustained shift ${side > 0 ? 'up' : 'down'}`);
  }
  for (const { value, index } of points) {
    if (Math.abs(value - centre) <= width + 1e-9) continue;
    signals.set(index, value > centre ? 'Above the upper limit' : 'Below the lower limit');
  }
  return { limits, signals };
}
