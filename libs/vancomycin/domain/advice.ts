import { cannotCalculate, infusionHours, vancomycinLoadMg } from '#calculators/domain';
import { formatNumber, type Instant } from '#kernel';
import type { Advice, CourseInputs } from '#vancomycin/contract';
import { bestFor, dosingWeightKg } from './aminoglycoside-regimens.js';
import { CREATININE_CURRENT_H, checkedHistory, isUnstable, warningsAbout, warningsIn } from './checks.js';
import { twoLevelCheck } from './cross-check.js';
import { hoursAfter, type History } from './history.js';
import type { Regimen } from './kinetics.js';
import { MODEL_VERSION, isAdult, modelsFor, totalWeightCrcl } from './models.js';
import { Posterior } from './posterior.js';
import { isSameRegimen, nearestUsual, regimensFor } from './regimens.js';
import { curveOf, nextDoseH, nextLevelH, plannedDoses, regimenInUse } from './schedule.js';
import { sideOf, targetFor } from './targets.js';

/** Our own convention: late enough to show clearance, and early enough to be measurable. */
const AMINOGLYCOSIDE_LEVEL_AFTER_H = 8;

/** These models follow creatinine weakly or not at all, and amikacin's have no floor, so poor kidneys need a level first. */
function needsLevelFirst({ drug }: CourseInputs, { subject, creatinines, levels }: History): boolean {
  const creatinineUmolL = creatinines.at(-1)?.umolL ?? 0;
  if (drug === 'vancomycin' || levels.length > 0) return false;
  if (!isAdult(subject)) return creatinineUmolL > 130;
  // On total weight, obesity would hide poor kidneys.
  return (
    totalWeightCrcl({ ...subject, weightKg: dosingWeightKg(subject), creatinineUmolL }) <
    (drug === 'tobramycin' ? 60 : 30)
  );
}

function warningsAboutFit(posterior: Posterior, { creatinines, doses, levels }: History, { drug, mic }: CourseInputs) {
  const worst = Math.max(0, ...posterior.residuals.map(({ deviations }) => Math.abs(deviations)));
  const distance = posterior.average(({ at }) => Math.hypot(...at));
  return warningsIn({
    poorFit:
      (worst > 2 || distance > 3) &&
      'The fit is poor: the levels are far from what the models expect. Check each dose, level and time, and repeat the level.',
    oldCreatinine:
      -(creatinines.at(-1)?.timeH ?? 0) > CREATININE_CURRENT_H &&
      'The last creatinine is over 48 hours old. Repeat it.',
    oldLevel: -(levels.at(-1)?.timeH ?? 0) > 7 * 24 && 'The last level is over 7 days old. Repeat it.',
    missingDoses:
      -(doses.at(-1)?.timeH ?? 0) > 50 && 'The last dose here was over two days ago. If more were given, add them.',
    highMic:
      drug === 'vancomycin' &&
      mic > 1 &&
      `With an MIC of ${mic} mg/L, a safe AUC may not reach an AUC/MIC of 400. Seek advice on another drug; do not dose above the target.`,
  });
}

/**
 * `chosen` is a regimen from the grid to plan for, in place of the recommended one. `recent` is the chart's
 * reason to think that some has been given.
 */
export function advise(inputs: CourseInputs, now: Instant, chosen?: Regimen | null, recent?: string | null): Advice {
  const history = checkedHistory(inputs, now);
  const { subject, doses: given } = history;
  const { drug } = inputs;
  const [target, isVancomycin] = [targetFor(drug, subject), drug === 'vancomycin'];
  const posterior = new Posterior(inputs.model === 'average' ? modelsFor(subject, drug) : [inputs.model], history);
  const assess = (regimen: Regimen) => ({
    ...regimen,
    ...posterior.atSteadyState(regimen, [target.low, target.high], target.measure),
  });

  const regimens = subject.haemodialysis ? [] : regimensFor(subject, drug);
  const grid = regimens.map(assess);
  const nearest = isVancomycin ? nearestUsual(regimens, subject, posterior.clearanceLH) : bestFor(grid, target);
  const candidate = nearest && assess(nearest);
  const isBlind = needsLevelFirst(inputs, history);
  const recommended = candidate && !isBlind && sideOf(candidate, target) !== 'over' ? candidate : null;
  const picked = chosen && regimens.find((each) => isSameRegimen(each, chosen));
  if (chosen && !picked) throw cannotCalculate('regimen', 'Choose one of the regimens in the grid');
  const planned = picked ? assess(picked) : recommended;

  // The models would take the blood to hold none, so neither a load nor the time of a dose can rest on them.
  const lacksDoses = Boolean(recent) && given.length === 0;
  const loadMg =
    isVancomycin && given.length === 0 && !lacksDoses && isAdult(subject) && !subject.haemodialysis
      ? vancomycinLoadMg(subject.weightKg, subject.heightCm)
      : 0;
  const load = loadMg > 0 ? { timeH: 0, mg: loadMg, infusionH: infusionHours(loadMg) } : null;
  const before = load ? [load] : given;
  const startH =
    planned && !lacksDoses
      ? nextDoseH(posterior, before, planned, target.troughUnder ?? planned.steadyStateTrough, !isVancomycin)
      : undefined;
  const plan = planned && startH !== undefined ? plannedDoses(planned, startH) : [];
  const all = [...before, ...plan];

  const [dayAgo = 0, soFar = 0, dayAhead = 0] = posterior.predict(all, [-24, 0, 24], 'area');
  const inUse = subject.haemodialysis ? undefined : regimenInUse(history);
  const last = before.at(-1);
  const isHeld = Boolean(
    planned && last && (startH ?? Infinity) > Math.max(0, last.timeH + Math.max(planned.intervalH, last.infusionH)),
  );
  const twoLevel = twoLevelCheck(history);
  const current = inUse ? assess(inUse) : null;
  const isTooMuch = current !== null && sideOf(current, target) === 'over';
  const hasRecentLevel = history.levels.some(({ timeH }) => timeH > -24);
  const needsLevelNow = !hasRecentLevel && isTooMuch && isUnstable(history);
  const isRunning = given.some(({ timeH, infusionH }) => infusionH >= 12 && timeH + infusionH > 0);

  const doubts = [...warningsAbout(history, drug), ...warningsAboutFit(posterior, history, inputs)];
  const warnings = warningsIn({
    alreadyOnVancomycin:
      lacksDoses &&
      `The chart shows ${recent ?? ''}, so no ${isVancomycin ? 'load' : 'first dose'} is advised. Enter the doses that were given${isVancomycin ? ' in the AUC calculator' : ''}, and take a level. If none has been given, do not delay the first dose in sepsis.`,
    levelFirst:
      isBlind &&
      'With these kidneys the model is not trusted until it has a level. Seek advice on a single dose, and in sepsis do not delay it.',
    doseByLevels:
      (isVancomycin ? candidate !== undefined : !isBlind) &&
      !recommended &&
      'Even the smallest usual regimen would be over the target. Dose by levels, with specialist advice. In sepsis, do not delay the first dose.',
    hold:
      isHeld &&
      given.length > 0 &&
      'The concentration is too high for the next dose to be given on time. Hold it, and take a level first.',
    levelNow:
      needsLevelNow &&
      'Kidney function has changed, and the present regimen may be accumulating. Take a level now, before any more is given.',
    infusionRunning:
      isTooMuch &&
      isRunning &&
      'The infusion that is running is over the target, and the forecast lets it finish. Review its rate now.',
    uncertain:
      recommended !== null &&
      recommended.chanceInTarget < 0.2 &&
      'The models are too uncertain here for any regimen to be likely to be in target. Let early levels guide the dose.',
    underTarget:
      planned && sideOf(planned, target) === 'under'
        ? picked
          ? 'The chosen regimen is under the target.'
          : 'No usual regimen within the daily cap reaches the target. Seek specialist advice.'
        : false,
    overTarget: planned && sideOf(planned, target) === 'over' ? 'The chosen regimen is over the target.' : false,
    slowToTarget:
      isVancomycin && planned && given.length > 0 && !isHeld && dayAhead - soFar < 0.75 * target.low
        ? `The AUC over the next 24 hours would be only ${formatNumber(dayAhead - soFar)}. Take an early level, and seek advice on reaching the target sooner.`
        : false,
    methodsDisagree:
      twoLevel && Math.abs(Math.log(twoLevel.clearanceLH / posterior.clearanceLH)) > Math.log(1.3)
        ? 'The two-level method differs from the fit by over 30%. Check the times.'
        : false,
  });
  const isInDoubt =
    doubts.length > 0 || history.levels.length === 0 || !(planned && inUse && isSameRegimen(planned, inUse));
  const troughH = planned && startH !== undefined ? nextLevelH(planned, startH, { isHeld, isInDoubt }) : load ? 24 : 0;
  const isMidDose = !isVancomycin && isAdult(subject) && startH !== undefined && !isHeld;
  const levelH = isMidDose ? startH + AMINOGLYCOSIDE_LEVEL_AFTER_H : troughH;
  const at = (hours: number) => hoursAfter(now, hours);

  return {
    target,
    modelVersion: MODEL_VERSION,
    clearanceLH: posterior.clearanceLH,
    models: posterior.fits.map(({ name, weight, now: parameters }) => ({ name, weight, ...parameters })),
    levels: posterior.residuals.map(({ timeH, mgL, fittedMgL }) => ({ at: at(timeH), mgL, fittedMgL })),
    aucLast24h: soFar - dayAgo,
    aucNext24h: dayAhead - soFar,
    current,
    load: load && { mg: load.mg, infusionH: load.infusionH },
    grid,
    recommended,
    planned,
    nextDoseAt: startH === undefined ? null : at(startH),
    nextLevelAt: at(needsLevelNow ? 0 : levelH),
    twoLevel,
    curve: curveOf(posterior, all, (startH ?? 0) + 72).map(({ timeH, ...point }) => ({ at: at(timeH), ...point })),
    warnings: [...warnings, ...doubts],
  };
}
