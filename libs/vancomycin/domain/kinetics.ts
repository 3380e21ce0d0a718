const { exp, expm1, max, sqrt } = Math;

/** A one-compartment model has `qLH` and `v2L` of 0. */
export interface Parameters {
  readonly clearanceLH: number;
  readonly v1L: number;
  readonly qLH: number;
  readonly v2L: number;
}

export interface Infusion {
  readonly timeH: number;
  readonly mg: number;
  readonly infusionH: number;
}

/** An infusion as long as its interval is a continuous one. */
export interface Regimen {
  readonly mg: number;
  readonly intervalH: number;
  readonly infusionH: number;
}

export const dailyMg = ({ mg, intervalH }: Pick<Regimen, 'mg' | 'intervalH'>) => (mg * 24) / intervalH;

/** The rate constants, and the fast and slow exponents that they give. */
function ratesOf({ clearanceLH, v1L, qLH, v2L }: Parameters) {
  const k10 = clearanceLH / v1L;
  const k12 = qLH / v1L;
  const k21 = qLH > 0 ? qLH / v2L : 0;
  const total = k10 + k12 + k21;
  const alpha = (total + sqrt(total * total - 4 * k10 * k21)) / 2;
  return { clearanceLH, v1L, k10, k12, k21, alpha, beta: (k10 * k21) / alpha };
}

interface Step {
  readonly hours: number;
  readonly mgPerH: number;
  readonly epoch: number;
}

/**
 * A dosing history cut into steps within which neither the infusion rate nor the parameters change. Each step has an
 * exact solution, and the amounts in both compartments carry over to the next.
 */
export class Timeline {
  private readonly steps: Step[];
  /** For each time that was asked for, how many steps lead up to it. */
  private readonly readings: number[];

  /** Epoch n's parameters hold up to `epochEndsH[n]`, and the last epoch's from then on. */
  constructor(doses: readonly Infusion[], epochEndsH: readonly number[], timesH: readonly number[]) {
    const lastH = max(...timesH);
    const changes = doses.flatMap(({ timeH, infusionH }) => [timeH, timeH + infusionH]);
    const cuts = [...new Set([...changes, ...epochEndsH, ...timesH])].filter((at) => at <= lastH).sort((a, b) => a - b);
    this.steps = cuts.slice(1).map((endH, index) => {
      const hours = endH - (cuts[index] ?? endH);
      const middleH = endH - hours / 2;
      let mgPerH = 0;
      for (const { timeH, mg, infusionH } of doses)
        if (middleH > timeH && middleH < timeH + infusionH) mgPerH += mg / infusionH;
      return { hours, mgPerH, epoch: epochEndsH.filter((untilH) => untilH < middleH).length };
    });
    const stepsTo = new Map(cuts.map((at, index) => [at, index]));
    this.readings = timesH.map((at) => stepsTo.get(at) ?? 0);
  }

  /** At each time: the concentration in mg/L, or the area under it so far in mg·h/L. */
  solve(epochs: readonly Parameters[], wanted: 'concentration' | 'area' = 'concentration'): number[] {
    const rates = epochs.map(ratesOf);
    const values = [0];
    let [central, peripheral, area] = [0, 0, 0];
    for (const { hours, mgPerH, epoch } of this.steps) {
      const current = rates[epoch];
      if (!current) throw new RangeError('An epoch has no parameters.');
      const { k10, k12, k21, alpha, beta } = current;
      // What is left over from where this rate would settle decays as two exponentials.
      const settled1 = mgPerH / k10;
      const settled2 = k21 > 0 ? (settled1 * k12) / k21 : 0;
      const excess1 = central - settled1;
      const excess2 = peripheral - settled2;
      const fast = exp(-alpha * hours) / (alpha - beta);
      const slow = exp(-beta * hours) / (alpha - beta);
      const before = central + peripheral;
      central =
        settled1 + (excess1 * (alpha - k21) - k21 * excess2) * fast + (k21 * excess2 + excess1 * (k21 - beta)) * slow;
      peripheral =
        settled2 + (excess2 * (k21 - beta) - k12 * excess1) * fast + (excess2 * (alpha - k21) + k12 * excess1) * slow;
      // Whatever went in and is no longer there was cleared.
      area += (mgPerH * hours + before - central - peripheral) / current.clearanceLH;
      values.push(max(0, wanted === 'area' ? area : central / current.v1L));
    }
    return this.readings.map((count) => values[count] ?? 0);
  }
}

/** The concentration at steady state, so many hours after a dose starts. */
export function steadyStateMgL(parameters: Parameters, { mg, intervalH, infusionH }: Regimen, afterH: number): number {
  const { v1L, k21, alpha, beta } = ratesOf(parameters);
  const hours = afterH % intervalH;
  function term(rate: number, share: number): number {
    if (rate === 0) return 0;
    const atEnd = expm1(-rate * infusionH) / expm1(-rate * intervalH);
    const level =
      hours >= infusionH
        ? atEnd * exp(-rate * (hours - infusionH))
        : atEnd * exp(-rate * (hours + intervalH - infusionH)) - expm1(-rate * hours);
    return (share * level) / rate;
  }
  return ((mg / infusionH / v1L) * (term(alpha, alpha - k21) + term(beta, k21 - beta))) / (alpha - beta);
}

/** A short infusion is still distributing when it ends, so its peak is read an hour after it starts. */
export const peakOf = (parameters: Parameters, regimen: Regimen, isAtOneHour: boolean) =>
  steadyStateMgL(parameters, regimen, Math.max(regimen.infusionH, isAtOneHour ? 1 : 0));

export const steadyStateOf = (parameters: Parameters, regimen: Regimen, isAtOneHour = false) => ({
  steadyStateAUC: dailyMg(regimen) / parameters.clearanceLH,
  steadyStatePeak: peakOf(parameters, regimen, isAtOneHour),
  steadyStateTrough: steadyStateMgL(parameters, regimen, 0),
});
