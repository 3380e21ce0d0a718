import { BLEEDING_RISKS, THROMBOPROPHYLAXIS, VTE_RISKS } from '#stewardship/contract';
import type { VteAssessment } from '#stewardship/contract';
import { suitsRisk } from '#stewardship/domain';
import { by, byBands, byCode, byYesOrNo, count, dataSet, median, share } from '../engine/index.js';
import type { Placing } from '../sources.js';
import { WAITS, admissionsWith, hoursUntil, lastedADay, whyLeftOut, type Admission, type Timed } from './ward-care.js';

export interface VteFact extends Timed, Pick<VteAssessment, 'risk' | 'bleedingRisk' | 'prophylaxis'> {
  readonly suitsRisk: boolean;
}

export function vteFactOf(state: VteAssessment, { clock, placeOf }: Placing): VteFact {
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

const hoursToVte = (row: Admission<VteFact>) => (row.lastedADay ? hoursUntil(row, row.care[0]) : null);

export const vteCover = dataSet<Admission<VteFact>>({
  label: 'Admissions, with their VTE assessments',
  seenBy: ['thromboticTeam'],
  isFed: true,
  load: async (sources) => admissionsWith(sources, await sources.facts('vteAssessments')),
  groupings: {
    assessed: byYesOrNo('Assessed', ({ care }) => care.length > 0),
    wait: byBands('Time until assessed', WAITS, hoursToVte),
  },
  columns: ['assessed', 'wait'],
  measures: {
    assessedInADay: share(
      'Assessed within 24 hours',
      'Admissions with a VTE assessment within 24 hours, of those that lasted that long.',
      (row) => (hoursToVte(row) ?? Infinity) <= 24,
      'admissions',
      lastedADay,
    ),
    neverAssessed: count(
      'Never assessed',
      'Admissions of 24 hours or more with no assessment.',
      (row) => row.lastedADay && row.care.length === 0,
    ),
    hoursToAssessment: median(
      'Median time until assessed',
      'From admission to the first assessment.',
      hoursToVte,
      'hours',
      'assessed',
    ),
  },
  whyLeftOut,
});

export const vteAssessments = dataSet<VteFact>({
  label: 'VTE assessments',
  seenBy: ['thromboticTeam'],
  load: async (sources) => ({ rows: await sources.facts('vteAssessments') }),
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
