import { BLEEDING_RISKS, THROMBOPROPHYLAXIS, VTE_RISKS, type VteAssessment } from '#stewardship/contract';
import { suitsRisk } from '#stewardship/domain';
import { by, byBands, byCode, byYesOrNo, count, dataSet, median, share } from '../engine/index.js';
import type { VteFact } from '../facts/vte.js';
import type { Admission } from '../facts/ward-care.js';
import type { Placing } from '../sources.js';
import { WAITS, admissionsWith, hoursWaited, lastedADay, whyLeftOut, type Timed } from './ward-care.js';

export function vteFactOf(state: VteAssessment, { clock, placeOf }: Placing): VteFact & Timed {
  const { patientId, risk, bleedingRisk, prophylaxis } = state;
  const atMs = Date.parse(state.recordedAt);
  return {
    day: clock.day(atMs),
    atMs,
    patientId,
    place: placeOf(state),
    risk,
    bleedingRisk,
    prophylaxis,
    suitsRisk: suitsRisk(state),
  };
}

export const vteCover = dataSet<Admission>({
  label: 'Admissions, with their VTE assessments',
  seenBy: ['thromboticTeam'],
  isFed: true,
  load: (sources, reading) => admissionsWith(sources, 'vteAssessments', reading),
  groupings: {
    assessed: byYesOrNo('Assessed', ({ hoursUntil }) => hoursUntil !== null),
    wait: byBands('Time until assessed', WAITS, hoursWaited),
  },
  columns: ['assessed', 'wait'],
  measures: {
    assessedInADay: share(
      'Assessed within 24 hours',
      'Admissions with a VTE assessment within 24 hours, of those that lasted that long.',
      (row) => (hoursWaited(row) ?? Infinity) <= 24,
      'admissions',
      lastedADay,
    ),
    neverAssessed: count(
      'Never assessed',
      'Admissions of 24 hours or more with no assessment.',
      (row) => row.lastedOneDay && row.hoursUntil === null,
    ),
    hoursToAssessment: median(
      'Median time until assessed',
      'From admission to the first assessment.',
      hoursWaited,
      'hours',
      'assessed',
    ),
  },
  whyLeftOut,
});

export const vteAssessments = dataSet<VteFact>({
  label: 'VTE assessments',
  seenBy: ['thromboticTeam'],
  load: (sources, reading) => sources.find('vteAssessments', reading),
  groupings: {
    risk: byCode('Risk of clots', VTE_RISKS, ({ risk }) => risk),
    bleedingRisk: byCode('Risk of bleeding', BLEEDING_RISKS, ({ bleedingRisk }) => bleedingRisk),
    prophylaxis: by('Prophylaxis', ({ prophylaxis }) => THROMBOPROPHYLAXIS[prophylaxis].label),
  },
  columns: ['risk', 'bleedingRisk', 'prophylaxis'],
  measures: {
    vteAssessments: count('VTE assessments', 'Assessments recorded in the period, repeats included.'),
    suitsRisk: share(
      'Prophylaxis suits the risk',
      "Assessments whose choice of prophylaxis suits their risks of clots and of bleeding, by the same rule as the lists'. The rule is unverified.",
      (row) => row.suitsRisk,
      'assessments',
    ),
  },
});
