import { sum } from '#kernel';
import type { ModelName, Target } from '#vancomycin/contract';
import { latest, levelSd } from './fit.js';
import { individualOf, type History } from './history.js';
import { Timeline, dailyMg, peakOf, steadyStateOf, type Infusion, type Parameters, type Regimen } from './kinetics.js';
import { along, dot, solveUpper } from './matrices.js';
import { MODELS } from './models.js';

const DRAWS = 1000;
/** How many equally likely patients stand for the posterior. */
const KEPT = 400;
/** Draws are spread wider than the fit's curvature says, so that a skewed tail is reached. */
const WIDENING = 1.3;

function halton(index: number, base: number): number {
  return index === 0 ? 0 : ((index % base) + halton(Math.floor(index / base), base)) / base;
}

/** Evenly spread standard normal points. They are fixed, so the same course always gets the same advice. */
const NORMALS = Array.from({ length: DRAWS }, (_, index) =>
  [[2, 3] as const, [5, 7] as const].flatMap(([first, second]) => {
    const radius = Math.sqrt(-2 * Math.log(halton(index + 1, first)));
    const angle = 2 * Math.PI * halton(index + 1, second);
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  }),
);

/** Fits one model, and weighs points around the fit by importance sampling. Their mean weight is the model's evidence. */
function explore(name: ModelName, history: History) {
  const individual = individualOf(name, history);
  const { at, value, curvature } = individual.fit();
  // The objective is twice the negative log, so the posterior's spread is √2 over its curvature.
  const scale = Math.SQRT2 * WIDENING;
  const draws = NORMALS.map((normal) => {
    const u = normal.slice(0, at.length);
    const z = along(at, solveUpper(curvature, u), scale);
    return { z, weight: Math.exp((value - individual.objective(z) + dot(u, u)) / 2) || 0 };
  });
  const total = sum(draws.map(({ weight }) => weight));
  const logVolume = sum(curvature.map((row, index) => Math.log(scale / (row[index] ?? 1))));
  return { name, individual, at, draws, total, logEvidence: Math.log(total) + logVolume - value / 2 };
}

/** The 5th and 95th percentiles. */
function central90(values: ArrayLike<number>): [number, number] {
  const sorted = Float64Array.from(values).sort();
  const at = (fraction: number) => sorted[Math.round(fraction * (sorted.length - 1))] ?? 0;
  return [at(0.05), at(0.95)];
}

/** What the levels leave believable, across models that start equally likely and are weighted by how well they fit. */
export class Posterior {
  readonly fits;
  private readonly patients: Parameters[][] = [];
  private readonly clearances: number[];

  constructor(
    names: readonly ModelName[],
    private readonly history: History,
  ) {
    const explored = names.map((name) => explore(name, history));
    const best = Math.max(...explored.map(({ logEvidence }) => logEvidence));
    const total = sum(explored.map(({ logEvidence }) => Math.exp(logEvidence - best)));
    let reached = 0;
    this.fits = explored.map(({ name, individual, at, draws, total: drawn, logEvidence }) => {
      const weight = history.levels.length === 0 ? 1 / names.length : Math.exp(logEvidence - best) / total;
      // Systematic resampling: a draw is kept once for each mark that its weight passes.
      for (const draw of draws) {
        reached += (KEPT * weight * draw.weight) / drawn;
        while (this.patients.length + 0.5 < reached) this.patients.push(individual.parametersAt(draw.z));
      }
      const epochs = individual.parametersAt(at);
      return { name, weight, individual, epochs, now: latest(epochs), at, levels: individual.predictLevels(at) };
    });
    this.clearances = this.patients.map((epochs) => latest(epochs).clearanceLH);
  }

  /** The weighted average of a figure over the models' fits. */
  average(figure: (fit: Posterior['fits'][number]) => number): number {
    return sum(this.fits.map((fit) => fit.weight * figure(fit)));
  }

  /** The clearance that gives the models' average AUC. */
  get clearanceLH(): number {
    return 1 / this.average(({ now }) => 1 / now.clearanceLH);
  }

  /** Each level beside its fitted value, and how many standard deviations of error lie between them. */
  get residuals() {
    return this.history.levels.map((level, index) => {
      const fittedMgL = this.average(({ levels }) => levels[index] ?? 0);
      const sd = this.average(({ individual }) => levelSd(individual.prior, fittedMgL));
      return { ...level, fittedMgL, deviations: (level.mgL - fittedMgL) / sd };
    });
  }

  /** The chances are of the target's measure. */
  atSteadyState(regimen: Regimen, [low, high]: readonly [number, number], measure: Target['measure'] = 'auc') {
    const isAtOneHour = this.fits.some(({ name }) => MODELS[name].drug !== 'vancomycin');
    const aucs = this.clearances.map((clearanceLH) => dailyMg(regimen) / clearanceLH);
    const values =
      measure === 'auc' ? aucs : this.patients.map((epochs) => peakOf(latest(epochs), regimen, isAtOneHour));
    const share = (holds: (value: number) => boolean) => values.filter(holds).length / values.length;
    return {
      steadyStateAUC: dailyMg(regimen) / this.clearanceLH,
      steadyStatePeak: this.average(({ now }) => peakOf(now, regimen, isAtOneHour)),
      steadyStateTrough: this.average(({ now }) => steadyStateOf(now, regimen).steadyStateTrough),
      aucRange: central90(aucs),
      chanceUnder: share((value) => value < low),
      chanceInTarget: share((value) => value >= low && value <= high),
      chanceOver: share((value) => value > high),
    };
  }

  /** The fitted concentration, or the area under it so far, at each time. */
  predict(doses: readonly Infusion[], timesH: readonly number[], wanted?: 'area'): number[] {
    const each = this.predictByModel(doses, timesH, wanted);
    return timesH.map((_, index) => this.average((fit) => each.get(fit)?.[index] ?? 0));
  }

  predictByModel(doses: readonly Infusion[], timesH: readonly number[], wanted?: 'area') {
    const timeline = this.timeline(doses, timesH);
    return new Map(this.fits.map((fit) => [fit, timeline.solve(fit.epochs, wanted)]));
  }

  /** Where the true concentration lies at each time, nine times in ten. It leaves out the error of measuring a level. */
  band(doses: readonly Infusion[], timesH: readonly number[]): [number, number][] {
    const timeline = this.timeline(doses, timesH);
    const curves = this.patients.map((epochs) => timeline.solve(epochs));
    return timesH.map((_, index) => central90(curves.map((curve) => curve[index] ?? 0)));
  }

  private timeline(doses: readonly Infusion[], timesH: readonly number[]): Timeline {
    return new Timeline(doses, this.fits[0]?.individual.epochs.endsH ?? [], timesH);
  }
}
