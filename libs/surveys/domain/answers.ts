import { Refusal, invalidInput, stream } from '#kernel';
import { SURVEYS, answerEvents, type Answer, type AnswerEvent, type Survey } from '#surveys/contract';
import { INSTRUMENTS } from './scoring.js';

/** The answers that a patient has saved and not yet sent. */
export type Drafts = Record<Survey, Answer[]>;

export const NO_DRAFTS: Drafts = { whoqol: [], sf36: [] };

export const answerStream = stream({
  kind: 'surveyAnswers',
  noun: 'survey',
  events: answerEvents,
  beginsWith: 'SurveyRecordOpened',
  begin: (): Drafts => NO_DRAFTS,
  evolve(drafts, { type, data }): Drafts {
    if (type === 'SurveySubmitted') return { ...drafts, [data.survey]: [] };
    const { survey, item, option } = data;
    const others = drafts[survey].filter((each) => each.item !== item);
    return { ...drafts, [survey]: option === null ? others : [...others, { item, option }] };
  },
  describe({ type, data }) {
    if (type === 'SurveyRecordOpened') return 'began their first survey';
    const { name } = SURVEYS[data.survey];
    return type === 'SurveySubmitted' ? `submitted the ${name}` : `answered item ${data.item} of the ${name}`;
  },
});

export function answerItem(drafts: Drafts, survey: Survey, item: number, option: number | null): AnswerEvent[] {
  const instrument = INSTRUMENTS[survey];
  if (item > instrument.itemCount) throw invalidInput([{ field: 'item', message: 'There is no such question' }]);
  if (option !== null && option > instrument.optionCount(item))
    throw invalidInput([{ field: 'option', message: 'This question has no such answer' }]);
  const saved = drafts[survey].find((each) => each.item === item)?.option ?? null;
  return saved === option ? [] : [{ type: 'SurveyItemAnswered', data: { survey, item, option } }];
}

export function submit(drafts: Drafts, survey: Survey, official: boolean): AnswerEvent[] {
  const answers = drafts[survey].toSorted((a, b) => a.item - b.item);
  if (answers.length === 0) throw new Refusal('SURVEY_EMPTY', 'Answer at least one question before you send.', 409);
  return [{ type: 'SurveySubmitted', data: { survey, answers, official } }];
}
