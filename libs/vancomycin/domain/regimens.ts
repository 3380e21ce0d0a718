import { ADULT_STEP_MG, VANCOMYCIN_CAPS, childDoseMg, infusionHours } from '#calculators/domain';
import { formatNumber, plural, unique } from '#kernel';
import type { DosedDrug, Subject } from '#vancomycin/contract';
import { aminoglycosideRegimens } from './aminoglycoside-regimens.js';
import { dailyMg, type Regimen } from './kinetics.js';
import { INFANT_YEARS, isAdult } from './models.js';
import { TARGET_AUC } from './targets.js';

/** Errors in clearance are in proportion, so the middle of the target is its geometric mean. */
const AIM_AUC = Math.sqrt(TARGET_AUC[0] * TARGET_AUC[1]);
const LARGEST_DOSE_MG = 2000;

const steps = (step: number, last: number) =>
  Array.from({ length: Math.floor(last / step) }, (_, index) => (index + 1) * step);
const every = (intervalH: number, mg: number): Regimen => ({ mg, intervalH, infusionH: infusionHours(mg) });
const continuous = (mg: number): Regimen => ({ mg, intervalH: 24, infusionH: 24 });

export const isContinuous = ({ infusionH, intervalH }: Regimen) => infusionH >= intervalH;
export const isSameRegimen = (a: Regimen, b: Regimen) =>
  a.mg === b.mg && a.intervalH === b.intervalH && isContinuous(a) === isContinuous(b);

export function formatRegimen(regimen: Regimen): string {
  const dose = `${formatNumber(regimen.mg, 1)} mg`;
  if (isContinuous(regimen)) return `${dose} a day by continuous infusion`;
  const over =
    regimen.infusionH < 1 ? plural(Math.round(regimen.infusionH * 60), 'minute') : plural(regimen.infusionH, 'hour');
  return `${dose} every ${regimen.intervalH} hours, over ${over}`;
}

/** Every regimen that may be shown for this patient. None is over a cap. */
export function regimensFor(subject: Subject, drug: DosedDrug = 'vancomycin'): Regimen[] {
  if (drug !== 'vancomycin') return aminoglycosideRegimens(drug, subject);
  const { weightKg } = subject;
  if (isAdult(subject)) {
    const doses = steps(ADULT_STEP_MG, Math.min(LARGEST_DOSE_MG, 35 * weightKg));
    const all = [8, 12, 24, 48].flatMap((hours) => doses.map((mg) => every(hours, mg)));
    const mostDaily = Math.min(VANCOMYCIN_CAPS.adultDailyMg, 100 * weightKg - 1);
    return [
      ...all.filter((regimen) => dailyMg(regimen) <= mostDaily),
      ...steps(ADULT_STEP_MG, mostDaily).map(continuous),
    ];
  }
  const byWeight = (perKg: number[], capMg: number) =>
    unique(perKg.map((each) => Math.min(childDoseMg(each * weightKg), capMg)));
  const { childDailyMg } = VANCOMYCIN_CAPS;
  const intermittent = [6, 8, 12, 24, 48].flatMap((hours) =>
    byWeight(steps(2.5, 22.5).slice(1), Math.min(LARGEST_DOSE_MG, (childDailyMg * hours) / 24)).map((mg) =>
      every(hours, mg),
    ),
  );
  return [...intermittent, ...byWeight(steps(5, 90).slice(1), childDailyMg).map(continuous)];
}

/** Whether a regimen is one that a prescriber would choose for its daily dose. Only these are recommended. */
function isUsual(regimen: Regimen, subject: Subject): boolean {
  const { mg, intervalH } = regimen;
  if (isContinuous(regimen)) return false;
  if (isAdult(subject)) {
    const daily = dailyMg(regimen);
    return (
      { 48: daily < 500, 24: daily >= 500 && daily < 1500, 12: daily >= 1500, 8: daily > 2000 }[intervalH] ?? false
    );
  }
  // 10 to 20 mg/kg, with room for rounding; a larger child reaches the daily cap on less.
  const perKg = mg / subject.weightKg;
  const isAtCap = dailyMg(regimen) === VANCOMYCIN_CAPS.childDailyMg;
  return perKg < 21 && (perKg > 9 || isAtCap) && (intervalH > 6 || subject.ageYears >= INFANT_YEARS);
}

/**
 * The usual regimen whose daily dose is nearest to what this clearance needs. The choice is from a ladder that does not
 * depend on the kidneys, so a lower clearance never gets a larger daily dose.
 */
export function nearestUsual(regimens: readonly Regimen[], subject: Subject, clearanceLH: number): Regimen | undefined {
  const preferred = isAdult(subject)
    ? [12, 24, 8, 48]
    : subject.ageYears >= INFANT_YEARS
      ? [6, 8, 12, 24, 48]
      : [12, 8, 24, 48];
  const rank = ({ intervalH }: Regimen) => preferred.indexOf(intervalH);
  const ladder: Regimen[] = [];
  for (const regimen of regimens.filter((each) => isUsual(each, subject)).sort((a, b) => rank(a) - rank(b))) {
    // Within 4% is the same daily dose but for rounding, and the preferred interval has it already.
    const isTaken = ladder.some((rung) => Math.abs(Math.log(dailyMg(rung) / dailyMg(regimen))) < 0.04);
    if (!isTaken) ladder.push(regimen);
  }
  const miss = (regimen: Regimen) => Math.abs(Math.log(dailyMg(regimen) / clearanceLH / AIM_AUC));
  return ladder.sort((a, b) => miss(a) - miss(b))[0];
}
