import { Timeline, type Infusion, type Parameters } from './kinetics.js';
import { cholesky, dot, type Vector } from './matrices.js';
import { minimise, type Minimum } from './minimise.js';
import type { Prior } from './models.js';

const { exp, hypot, log, max, sqrt } = Math;

export interface Level {
  readonly timeH: number;
  readonly mgL: number;
}

/** The typical parameters of each stretch of a course. There is one more stretch than there are ends. */
export interface Epochs {
  readonly endsH: readonly number[];
  readonly typical: readonly Parameters[];
}

/** Le's error is proportional only, which would make a prediction near zero infinitely certain. */
const SMALLEST_SD_MG_L = 0.01;

export function levelSd({ prop, add, error }: Prior, predictedMgL: number): number {
  const scaled = prop * predictedMgL;
  return max(SMALLEST_SD_MG_L, error === 'sds_add' ? add + scaled : sqrt(add * add + scaled * scaled));
}

/**
 * One patient under one model. They are described by a point in standard deviations, z, with η = L z and L Lᵀ = Ω, so
 * that the prior's ηᵀΩ⁻¹η is just z·z.
 */
export class Individual {
  private readonly spread;
  private readonly atLevels: Timeline;

  constructor(
    readonly prior: Prior,
    readonly epochs: Epochs,
    doses: readonly Infusion[],
    private readonly levels: readonly Level[],
  ) {
    const spread = cholesky(prior.omega);
    if (!spread) throw new RangeError('Omega is not a covariance matrix.');
    this.spread = spread;
    this.atLevels = new Timeline(
      doses,
      epochs.endsH,
      levels.map(({ timeH }) => timeH),
    );
  }

  /** Their parameters in each epoch. */
  parametersAt(z: Vector): Parameters[] {
    const by = { clearanceLH: 1, v1L: 1, qLH: 1, v2L: 1, k12: 1, k21: 1 };
    this.prior.varies.forEach((name, index) => (by[name] = exp(dot(this.spread[index] ?? [], z))));
    // Where the rate constants vary, Q is k12 × V1, and V2 is Q ÷ k21.
    if (this.prior.varies.includes('k12')) [by.qLH, by.v2L] = [by.k12 * by.v1L, (by.k12 * by.v1L) / by.k21];
    return this.epochs.typical.map(({ clearanceLH, v1L, qLH, v2L }) => ({
      clearanceLH: clearanceLH * by.clearanceLH,
      v1L: v1L * by.v1L,
      qLH: qLH * by.qLH,
      v2L: v2L * by.v2L,
    }));
  }

  predictLevels(z: Vector): number[] {
    return this.atLevels.solve(this.parametersAt(z));
  }

  /** Twice the negative log of the posterior, up to a constant. */
  readonly objective = (z: Vector): number => {
    let total = dot(z, z);
    this.predictLevels(z).forEach((predicted, index) => {
      const sd = levelSd(this.prior, predicted);
      total += (((this.levels[index]?.mgL ?? 0) - predicted) / sd) ** 2 + 2 * log(sd);
    });
    return total;
  };

  /** The maximum a posteriori. A surprising level can have rival explanations, so each parameter is tried as the cause. */
  fit(): Minimum {
    const typical = this.prior.varies.map(() => 0);
    let best = minimise(this.objective, typical);
    if (hypot(...best.at) < 1) return best;
    for (const axis of typical.keys()) {
      for (const side of [-2, 2]) {
        const rival = minimise(this.objective, typical.with(axis, side));
        if (rival.value < best.value - 1e-6) best = rival;
      }
    }
    return best;
  }
}

/** The parameters from now on. */
export function latest(epochs: readonly Parameters[]): Parameters {
  const last = epochs.at(-1);
  if (!last) throw new RangeError('There is no epoch.');
  return last;
}
