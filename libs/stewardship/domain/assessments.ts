import { invalidInput, stream, unique } from '#kernel';
import {
  APPROPRIATENESS,
  THROMBOPROPHYLAXIS,
  appropriatenessEvents,
  vteEvents,
  type Appropriateness,
  type AppropriatenessEvent,
  type AppropriatenessFindings,
  type VteAssessment,
  type VteEvent,
  type VteFindings,
} from '#stewardship/contract';
import { beginEntry, markInError } from './entry.js';

export const appropriatenessStream = stream({
  kind: 'appropriateness',
  noun: 'appropriateness assessment',
  events: appropriatenessEvents,
  beginsWith: 'AppropriatenessAssessed',
  begin: (event): Appropriateness => beginEntry(event),
  evolve: markInError,
  describe: ({ type, data }) =>
    type === 'AppropriatenessAssessed'
      ? `assessed ${data.drug} as "${APPROPRIATENESS[data.score]}"`
      : 'marked the appropriateness assessment as entered in error',
});

const NOT_PROPHYLAXIS = {
  prophylaxisChoiceRight: null,
  prophylaxisDoseRight: null,
  prophylaxisTimingRight: null,
  prophylaxisProlonged: null,
};

export function assessPrescription(findings: AppropriatenessFindings): AppropriatenessEvent[] {
  const { score, reasons, isSurgicalProphylaxis } = findings;
  if ((score === 3 || score === 4) && reasons.length === 0) {
    throw invalidInput([{ field: 'reasons', message: 'Choose why it is not appropriate' }]);
  }
  if (score === 1 && reasons.length > 0) {
    throw invalidInput([{ field: 'reasons', message: 'An optimal prescription has no fault. Change the score' }]);
  }
  const data = { ...findings, reasons: unique(reasons), ...(!isSurgicalProphylaxis && NOT_PROPHYLAXIS) };
  return [{ type: 'AppropriatenessAssessed', data }];
}

export const vteStream = stream({
  kind: 'vte-assessment',
  noun: 'VTE assessment',
  events: vteEvents,
  beginsWith: 'VteRiskAssessed',
  begin: (event): VteAssessment => beginEntry(event),
  evolve: markInError,
  describe: ({ type, data }) =>
    type === 'VteRiskAssessed'
      ? `assessed the VTE risk as ${data.risk}, and chose "${THROMBOPROPHYLAXIS[data.prophylaxis].label}"`
      : 'marked the VTE assessment as entered in error',
});

export const assessVteRisk = (data: VteFindings): VteEvent[] => [{ type: 'VteRiskAssessed', data }];

/** Low risk needs none; a high risk of bleeding rules out a prophylactic drug; otherwise a drug is expected. */
export function suitsRisk({ risk, bleedingRisk, prophylaxis }: VteFindings): boolean {
  if (prophylaxis === 'anticoagulated' || prophylaxis === 'contraindicated') return true;
  const { drug, mechanical } = THROMBOPROPHYLAXIS[prophylaxis];
  if (risk === 'low') return !drug;
  return bleedingRisk === 'high' ? mechanical && !drug : drug;
}
