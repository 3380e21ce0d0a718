import type { Test } from '#patients/contract';
import { pathogensOf, says } from './infections.js';
import { hoursApart, isInBlood, microbiologyOf } from './isolates.js';
import type { ClinicalState } from './clinical-state.js';

// The limits are those of the UK Health Security Agency's criteria for a switch to oral therapy, or else unverified.

export const FEVER_FROM_C = 38;
export const TESTS_OF_RECOVERY: Test[] = ['heartRate', 'systolicPressure', 'respiratoryRate', 'lactate'];
const [HYPOTHERMIA_UNDER_C, SHOCK_UNDER_MMHG, LACTATE_OVER, BREATHS_OVER, PULSE_OVER] = [36, 90, 2, 24, 120];
const [WCC_OVER, CRP_OVER] = [12, 100];
const WEAKENED = /\b(transplant\w*|immunosuppress\w+|immunocompromised|bmt|h?sct|allograft)\b/;
const SUPPRESSANT = /immunosuppressant|^(Calcineurin|mTOR|JAK) |^(Thiopurine|Cytotoxic)$/;
/** Most blood cultures that will grow have done so by now, and a bacteraemia that is treated has cleared. */
const BLOOD_SETTLES_IN_HOURS = 48;
const ADULT_YEARS = 12;
const SUPPORT = /^(Vasopressor|Inotrope)$/;
const CRITICAL =
  /\b(shock|vasopressors?|inotropes?|intubated|mechanical(ly)? ventilat\w+|unstable(?! angina)|deteriorating)\b/;
const NO_GUT =
  /\b(nbm|npo|vomiting|ileus|bowel obstruction|sbo|malabsorption|short (gut|bowel)|dysphagia|unsafe swallow|mucositis|tpn|parenteral nutrition|unconscious|hyperemesis)\b/;
/** `says` would take these for denials. */
const NOTHING_BY_MOUTH =
  /\b(nil (by mouth|orally|per os)|not (tolerating|absorbing|eating)|no oral|(unable to|cannot) (swallow|tolerate|take))/i;

const latest = (clinical: ClinicalState, test: Test) => clinical.values(test, 24).at(-1)?.value;

/** Any sign of shock or failing organs, or too few neutrophils. No advice to step down is given then. */
export function isCritical(clinical: ClinicalState): boolean {
  const isAdult = (clinical.ageYears ?? ADULT_YEARS) >= ADULT_YEARS;
  const isSupported = clinical.therapies.some(
    ({ drug, active }) =>
      SUPPORT.test(drug.family ?? '') &&
      active.some(
        ({ route, frequency, order }) =>
          (route ?? 'iv') === 'iv' && frequency?.kind !== 'once' && !/prn/i.test(order.frequency ?? ''),
      ),
  );
  return (
    isSupported ||
    clinical.has('neutropenia') ||
    says(clinical, CRITICAL) ||
    (latest(clinical, 'lactate') ?? 0) > LACTATE_OVER ||
    (latest(clinical, 'temperature') ?? Infinity) < HYPOTHERMIA_UNDER_C ||
    (isAdult &&
      ((latest(clinical, 'systolicPressure') ?? Infinity) < SHOCK_UNDER_MMHG ||
        (latest(clinical, 'respiratoryRate') ?? 0) > BREATHS_OVER ||
        (latest(clinical, 'heartRate') ?? 0) > PULSE_OVER))
  );
}

/** In the last 24 hours. Null when no temperature was recorded. */
export function hasFever(clinical: ClinicalState, fromC = FEVER_FROM_C): boolean | null {
  const temperatures = clinical.values('temperature', 24);
  return temperatures.length === 0 ? null : temperatures.some(({ value }) => value >= fromC);
}

/** White cells that are high and not falling, or a CRP that is high and rising. */
export function isInflamed(clinical: ClinicalState, wccOver = WCC_OVER): boolean {
  const [cells, cellsBefore] = clinical.values('wcc', 96).toReversed();
  const [crp, crpBefore] = clinical.values('crp', 96).toReversed();
  return (
    (cells !== undefined && cells.value > wccOver && cells.value >= (cellsBefore?.value ?? 0)) ||
    (crp !== undefined && crp.value > CRP_OVER && crp.value > (crpBefore?.value ?? Infinity))
  );
}

/** Growth in blood that is new, or that has lasted, shows that the infection is not under control. */
export function isBloodUnsettled(clinical: ClinicalState): boolean {
  const inBlood = pathogensOf(clinical).filter(isInBlood);
  return inBlood.some(
    ({ culture }) =>
      clinical.hoursSince(culture.collected) < BLOOD_SETTLES_IN_HOURS ||
      inBlood.some((other) => hoursApart(other.culture, culture) >= BLOOD_SETTLES_IN_HOURS),
  );
}

export const awaitsSterileCulture = (clinical: ClinicalState) =>
  microbiologyOf(clinical).current.some(
    ({ specimen, collected, isFinal }) =>
      !isFinal &&
      clinical.hoursSince(collected) < BLOOD_SETTLES_IN_HOURS &&
      clinical.moment.knowledge.specimens.read(specimen)?.kind === 'sterile',
  );

export const isImmunosuppressed = (clinical: ClinicalState) =>
  says(clinical, WEAKENED) || clinical.therapies.some(({ drug }) => SUPPRESSANT.test(drug.family ?? ''));

export const cannotTakeTablets = (clinical: ClinicalState) =>
  says(clinical, NO_GUT) ||
  (clinical.chart.patient.conditions ?? []).some((words) => NOTHING_BY_MOUTH.test(words)) ||
  clinical.lines.some(({ order, isActive }) => isActive && NOTHING_BY_MOUTH.test(order.indication ?? '')) ||
  clinical.chart.orders.some(({ drugText, endedAt }) => !endedAt && /\btpn\b|parenteral nutrition/i.test(drugText));
