import { z } from 'zod';
import { CARE_BUILDERS, CARE_TEAM, command, id, instant, query, recorded } from '#kernel';
import { answer, question, survey } from './survey.events.js';

const wording = z.object({ questions: z.array(question), official: z.boolean() });

export const getMySurvey = query({
  path: '/api/my-care/surveys/:survey',
  summary: 'A survey, with the answers that I have saved so far',
  access: 'patient',
  input: z.object({ survey }),
  /** `sentAt` is when I last sent it. */
  output: wording.extend({ answers: z.array(answer), sentAt: instant.nullable() }),
});

export const answerMySurvey = command({
  path: '/api/my-care/surveys/:survey/answers',
  summary: 'Save one answer, or with a null option take it back',
  access: 'patient',
  input: z.object({ survey, item: z.int().min(1).max(36), option: z.int().min(1).max(6).nullable() }),
  output: recorded,
});

export const submitMySurvey = command({
  path: '/api/my-care/surveys/:survey/submission',
  summary: 'Send my saved answers to the care team',
  access: 'patient',
  input: z.object({ survey }),
  output: recorded,
});

/** A scale's score runs from 0 to 100, higher is better, and is null when too few items were answered. */
export const sitting = z.object({
  survey,
  at: instant,
  official: z.boolean(),
  answered: z.int(),
  scores: z.record(z.string(), z.number().nullable()),
});
export type Sitting = z.infer<typeof sitting>;

export const listSurveyScores = query({
  path: '/api/patients/:patientId/surveys',
  summary: "A patient's submitted surveys with their scores, oldest first",
  access: CARE_TEAM,
  input: z.object({ patientId: id }),
  output: z.object({ patientId: z.uuid().nullable(), sittings: z.array(sitting) }),
  patientsShown: ({ patientId }) => (patientId ? [patientId] : []),
});

export const getSurveyWording = query({
  path: '/api/surveys/:survey/wording',
  summary: 'The wording that patients of this health service are shown',
  access: CARE_TEAM,
  input: z.object({ survey }),
  output: wording,
});

export const uploadSurveyWording = command({
  path: '/api/surveys/:survey/wording',
  summary: 'Upload the licensed wording, with the columns item, question and option_1 to option_6',
  access: CARE_BUILDERS,
  file: { maxBytes: 500_000 },
  input: z.object({ survey }),
  output: recorded,
});

export const removeSurveyWording = command({
  path: '/api/surveys/:survey/wording/removal',
  summary: 'Go back to the stand-in prompts',
  access: CARE_BUILDERS,
  input: z.object({ survey }),
  output: recorded,
});

export const restoreSurveyWording = command({
  path: '/api/surveys/:survey/wording/restoration',
  summary: 'Use again the wording that was last uploaded',
  access: CARE_BUILDERS,
  input: z.object({ survey }),
  output: recorded,
});
