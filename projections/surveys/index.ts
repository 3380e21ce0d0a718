import { facts, patientOf } from '#kernel';
import { answerStream } from '#surveys/domain';

export const sittingFacts = facts({
  name: 'survey_sittings',
  version: 1,
  of: answerStream,
  on: { SurveySubmitted: (event) => [{ ...event.data, patientId: patientOf(event), at: event.recordedAt }] },
});
