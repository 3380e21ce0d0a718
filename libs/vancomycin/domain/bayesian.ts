import { cannotCalculate } from '#calculators/domain';
import type { InputOf, OutputOf } from '#kernel';
import type { AminoglycosideModel, ModelName, fitAminoglycoside, fitVancomycin } from '#vancomycin/contract';
import { checkDosing, checkSubject, requireModelOf, warningsAbout } from './checks.js';
import { Individual, latest, levelSd, type Epochs } from './fit.js';
import { epochsOf, inOrder, type History } from './history.js';
import { Timeline, steadyStateOf } from './kinetics.js';
import { cholesky } from './matrices.js';
import { MODELS, modelsFor, modelsOf, type Prior } from './models.js';

type Request = Omit<InputOf<typeof fitVancomycin>, 'model'> & { model: ModelName };

interface Described {
  readonly epochs: Epochs;
  readonly weightKg: number;
  readonly crclMlMin: number | null;
  readonly warnings: string[];
}

function fromPatient({ model, patient, creatinines, doses, levels }: Request): Described {
  if (!patient) throw cannotCalculate('patient', 'Give the patient, or covariates');
  const { creatinineUmolL, ...subject } = patient;
  const { drug, ignoresCreatinine } = MODELS[model];
  checkSubject(subject, model, drug);
  const measured = creatinines ?? (creatinineUmolL ? [{ timeH: 0, umolL: creatinineUmolL }] : []);
  const history: History = { subject, doses, levels, creatinines: inOrder(measured) };
  const last = history.creatinines.at(-1);
  const warnings = warningsAbout(history, drug).map(({ message }) => message);
  if (ignoresCreatinine) {
    const typical = [MODELS[model].typical({ ...subject, creatinineUmolL: NaN })];
    return { epochs: { endsH: [], typical }, weightKg: subject.weightKg, crclMlMin: null, warnings };
  }
  if (!last) throw cannotCalculate('patient.creatinineUmolL', 'Enter a creatinine');
  return {
    epochs: epochsOf(model, history),
    weightKg: subject.weightKg,
    crclMlMin: MODELS[model].byClearance?.crclMlMin({ ...subject, creatinineUmolL: last.umolL }) ?? null,
    warnings,
  };
}

function fromCovariates({ model, patient }: Request, covariates: NonNullable<Request['covariates']>): Described {
  const { byClearance, title } = MODELS[model];
  if (!byClearance) throw cannotCalculate('covariates', `${title} needs a patient, not a clearance`);
  const endsH = covariates.slice(0, -1).map(({ untilH }) => untilH ?? NaN);
  const last = covariates.at(-1);
  if (!last || last.untilH !== null || !endsH.every((untilH, index) => untilH > (endsH[index - 1] ?? -Infinity))) {
    throw cannotCalculate(
      'covariates',
      'Each untilH must be later than the one before, and only the last must be null',
    );
  }
  const typical = covariates.map((each) =>
    byClearance.typical(each.crclMlMin, { haemodialysis: false, ...patient, weightKg: each.weightKg }),
  );
  return { epochs: { endsH, typical }, weightKg: last.weightKg, crclMlMin: last.crclMlMin, warnings: [] };
}

function priorFor({ model, priorOverride: given }: Request): Prior {
  const { varies, omega, prop, add, error } = MODELS[model];
  const prior = {
    varies,
    omega: given?.omega ?? omega,
    prop: given?.prop ?? prop,
    add: given?.add ?? add,
    error: given?.error ?? error,
  };
  const isSymmetric = prior.omega.every(
    (row, i) => row.length === varies.length && row.every((each, j) => each === prior.omega[j]?.[i]),
  );
  if (!isSymmetric || prior.omega.length !== varies.length || !cholesky(prior.omega)) {
    throw cannotCalculate('priorOverride.omega', `Give a covariance matrix for ${varies.join(', ')}`);
  }
  return prior;
}

/** One model's fit, and what follows from it. It is arithmetic only, and advises nothing. */
export function fitOneModel(request: Request): OutputOf<typeof fitVancomycin> {
  const { doses, levels, covariates, predictAtH, aucWindowsH, regimen } = request;
  const { epochs, weightKg, crclMlMin, warnings } = covariates
    ? fromCovariates(request, covariates)
    : fromPatient(request);
  checkDosing(doses, levels, weightKg, 'timeH');
  if (regimen && regimen.infusionH > regimen.intervalH)
    throw cannotCalculate('regimen.infusionH', 'This is longer than the interval');
  if (aucWindowsH.some(([from, to]) => to < from))
    throw cannotCalculate('aucWindowsH', 'A window ends before it starts');

  const prior = priorFor(request);
  const individual = new Individual(prior, epochs, doses, levels);
  const { at, value: objective } = individual.fit();
  const fitted = individual.parametersAt(at);
  const solve = (timesH: number[], wanted?: 'area') => new Timeline(doses, epochs.endsH, timesH).solve(fitted, wanted);
  function auc(window: [number, number]): number {
    const [from = 0, to = 0] = solve(window, 'area');
    return to - from;
  }

  const atLevels = individual.predictLevels(at);
  const isPoor =
    Math.hypot(...at) > 3 ||
    atLevels.some((each, i) => Math.abs((levels[i]?.mgL ?? 0) - each) > 2 * levelSd(prior, each));
  const startH = inOrder(doses)[0]?.timeH ?? 0;
  const steady = regimen && steadyStateOf(latest(fitted), regimen, MODELS[request.model].drug !== 'vancomycin');
  return {
    ...(steady ? { value: steady.steadyStateAUC, unit: 'mg.h/L' } : { value: latest(fitted).clearanceLH, unit: 'L/h' }),
    warnings: isPoor ? [...warnings, 'The fit is poor: the levels are far from what the model expects.'] : warnings,
    crclMlMin,
    population: latest(epochs.typical),
    ...latest(fitted),
    predictedMgL: predictAtH ? solve(predictAtH) : atLevels,
    aucFirst24h: auc([startH, startH + 24]),
    aucMgHL: aucWindowsH.map(auc),
    ...steady,
    objective,
  };
}

export function fitAminoglycosideModel(request: InputOf<typeof fitAminoglycoside>): OutputOf<typeof fitAminoglycoside> {
  const { drug, patient, covariates } = request;
  requireModelOf(drug, request.model);
  if (patient && !covariates) checkSubject(patient, request.model, drug);
  const [usual] = patient && !covariates ? modelsFor(patient, drug) : modelsOf(drug);
  const model = request.model ?? (usual as AminoglycosideModel);
  return { ...fitOneModel({ ...request, model }), model };
}
