import { z } from 'zod';
import { keysOf, type EventOf } from '#kernel';

export const SURVEYS = {
  whoqol: { name: 'WHOQOL-BREF', plainName: 'Your quality of life', path: '/WHOQOLAU' },
  sf36: { name: 'RAND 36-Item Health Survey 1.0', plainName: 'Your health and well-being', path: '/SF36' },
};
export const survey = z.enum(keysOf(SURVEYS), { error: 'Choose a survey' });
export type Survey = z.infer<typeof survey>;

/** Items and options are both counted from 1. */
export const answer = z.object({ item: z.int(), option: z.int() });
export type Answer = z.infer<typeof answer>;

export const question = z.object({ item: z.int(), text: z.string(), options: z.array(z.string()) });
export type Question = z.infer<typeof question>;

export const answerEvents = {
  SurveyRecordOpened: z.object({}),
  /** A null option takes the answer back. */
  SurveyItemAnswered: z.object({ survey, item: z.int(), option: z.int().nullable() }),
  /** `official` says which wording the patient was shown. Scores are worked out on read. */
  SurveySubmitted: z.object({ survey, answers: z.array(answer), official: z.boolean() }),
};
export type AnswerEvent = EventOf<typeof answerEvents>;

export const wordingEvents = {
  SurveyWordingOpened: z.object({}),
  SurveyWordingUploaded: z.object({ survey, questions: z.array(question) }),
  SurveyWordingRemoved: z.object({ survey }),
};
export type WordingEvent = EventOf<typeof wordingEvents>;
