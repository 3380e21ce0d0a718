import { capitalised, formatInstant, formatNumber, plural, type Instant } from '#kernel';
import type { Advice, AssessedRegimen, CourseInputs } from '#vancomycin/contract';
import { MODELS } from './models.js';
import { formatRegimen, isSameRegimen } from './regimens.js';
import { formatTarget } from './targets.js';

/** A chance is estimated, so it is never shown as certain. */
export const formatChance = (chance: number) =>
  chance < 0.01 ? 'under 1%' : chance > 0.99 ? 'over 99%' : `${formatNumber(chance * 100)}%`;

export const formatExposure = ({ steadyStateAUC, aucRange, steadyStatePeak, steadyStateTrough }: AssessedRegimen) =>
  `AUC ${formatNumber(steadyStateAUC)} mg·h/L (90% range ${aucRange.map((end) => formatNumber(end)).join(' to ')}), ` +
  `peak ${formatNumber(steadyStatePeak, 1)} and trough ${formatNumber(steadyStateTrough, 1)} mg/L`;

export const formatModels = ({ models }: Pick<Advice, 'models'>) =>
  models
    .map(({ name, weight }) =>
      models.length > 1 ? `${MODELS[name].title} ${formatChance(weight)}` : MODELS[name].title,
    )
    .join(', ');

/** Plain text for the medical record. */
export function noteOn(inputs: CourseInputs, advice: Advice, now: Instant, timeZone: string): string {
  const { patient, doses, creatinines, mic, drug } = inputs;
  const { current, planned, recommended, load, nextDoseAt } = advice;
  const at = (instant: Instant) => formatInstant(instant, timeZone);
  const last = <Item extends { at: Instant }>(items: Item[]) =>
    items.toSorted((a, b) => a.at.localeCompare(b.at)).at(-1);
  const [creatinine, dose] = [last(creatinines), last(doses)];
  const age =
    patient.ageYears < 2
      ? plural(Math.round(patient.ageYears * 365.25), 'day')
      : plural(Math.floor(patient.ageYears), 'year');
  const isOwnChoice = planned && !(recommended && isSameRegimen(planned, recommended));

  const target = `Target ${formatTarget(advice.target)}`;
  const aim = drug === 'vancomycin' ? `MIC ${mic} mg/L. ${target}.` : `${target} (${advice.target.source}).`;

  const lines = [
    `${capitalised(drug)} review, ${at(now)}`,
    `${age}, ${patient.sex}, ${patient.weightKg} kg. ${aim}`,
    creatinine && `Creatinine ${creatinine.umolL} µmol/L (${at(creatinine.at)}).`,
    dose && `${plural(doses.length, 'dose')} given; the last was ${formatNumber(dose.mg, 1)} mg (${at(dose.at)}).`,
    ...advice.levels.map(
      (level) => `Level ${level.mgL} mg/L (${at(level.at)}); fitted ${formatNumber(level.fittedMgL, 1)}.`,
    ),
    current && `On ${formatRegimen(current)}: ${formatExposure(current)}.`,
    load && `Load: ${formatNumber(load.mg)} mg now, over ${plural(load.infusionH, 'hour')}.`,
    planned
      ? `Plan: ${formatRegimen(planned)}, ${nextDoseAt ? `from ${at(nextDoseAt)}` : 'once a level allows'}.`
      : 'Plan: dose by levels.',
    planned &&
      `Expected at steady state: ${formatExposure(planned)}; ${formatChance(planned.chanceInTarget)} chance of being in target.`,
    isOwnChoice &&
      `This was the prescriber's choice. The model's was ${recommended ? formatRegimen(recommended) : 'to dose by levels'}.`,
    `Next level: ${at(advice.nextLevelAt)}.`,
    ...advice.warnings.map(({ message }) => `Warning: ${message}`),
    `Bayesian estimate by ${formatModels(advice)}; model version ${advice.modelVersion}.`,
  ];
  return lines.filter(Boolean).join('\n');
}
