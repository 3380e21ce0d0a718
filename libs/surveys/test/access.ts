import * as calls from '#surveys/contract';
import { PROMPTS } from '#surveys/domain';
import { CANARY, sample } from '#testing/access';
import { admit } from '#testing/samples';

export default async ({ owner }) => {
  const patientId = await admit(owner, 'Surveyed');
  const survey = 'whoqol';
  const rows = PROMPTS[survey].map(({ item, options }) => [item, 'Asked', ...options].join());
  const file = ['item,question,option_1,option_2,option_3,option_4,option_5', ...rows].join('\n');
  await owner.call(calls.uploadSurveyWording, { survey }, { file: file.replaceAll('Asked', CANARY) });

  return [
    sample(calls.getMySurvey, { survey }, { patientId }),
    sample(calls.answerMySurvey, { survey, item: 1, option: 2 }, { patientId }),
    sample(calls.submitMySurvey, { survey }, { patientId }),
    sample(calls.listSurveyScores, { patientId }),
    sample(calls.getSurveyWording, { survey }),
    sample(calls.uploadSurveyWording, { survey }, { file }),
    sample(calls.removeSurveyWording, { survey }),
    sample(calls.restoreSurveyWording, { survey }),
  ];
};
