import { along, cholesky, solveLower, solveUpper, type Matrix, type Vector } from './matrices.js';

const DIFFERENCE = 1e-4;
const MAX_STEPS = 60;
const SETTLED = 1e-6;

export interface Minimum {
  readonly at: Vector;
  readonly value: number;
  /** The Cholesky factor of the second derivatives there. */
  readonly curvature: Matrix;
}

/** Slope and second derivatives, by finite differences. */
function shapeAt(objective: (at: Vector) => number, at: Vector, value: number) {
  const moved = (by: number, ...axes: number[]) =>
    objective(at.map((each, axis) => (axes.includes(axis) ? each + by : each)));
  const sides = at.map((_, axis) => ({ ahead: moved(DIFFERENCE, axis), behind: moved(-DIFFERENCE, axis) }));
  return {
    slope: sides.map(({ ahead, behind }) => (ahead - behind) / (2 * DIFFERENCE)),
    lowerHalf: sides.map((row, i) =>
      sides.slice(0, i + 1).map((column, j) => {
        const bend =
          i === j ? row.ahead + row.behind - 2 * value : moved(DIFFERENCE, i, j) - row.ahead - column.ahead + value;
        return bend / DIFFERENCE ** 2;
      }),
    ),
  };
}

/** Newton's method, damped where the surface is not a bowl and never stepping uphill. */
export function minimise(objective: (at: Vector) => number, start: Vector): Minimum {
  let [at, value] = [start, objective(start)];
  for (let count = 0; ; count++) {
    const { slope, lowerHalf } = shapeAt(objective, at, value);
    let curvature = cholesky(lowerHalf);
    for (let ridge = 0.5; !curvature && ridge < 1e12; ridge *= 4) curvature = cholesky(lowerHalf, ridge);
    if (!curvature) throw new RangeError('The fit has no finite value.');

    const step = solveUpper(curvature, solveLower(curvature, slope));
    const length = Math.hypot(...step);
    const here = { at, value, curvature };
    if (length < SETTLED || count === MAX_STEPS) return here;

    for (let scale = Math.min(1, 2 / length); !(value < here.value); scale /= 3) {
      if (scale * length < SETTLED) return here;
      at = along(here.at, step, -scale);
      value = objective(at);
    }
  }
}
