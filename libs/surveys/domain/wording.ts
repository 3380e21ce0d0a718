import { stream } from '#kernel';
import { TableReader, nameCell, numberCell, optional, refuseFile, required, type Sheet } from '#kernel/tables';
import { SURVEYS, wordingEvents, type Question, type Survey } from '#surveys/contract';
import { PROMPTS } from './prompts.js';
import { INSTRUMENTS } from './scoring.js';

export type Wordings = Record<Survey, Question[] | null>;

/** One for each health service, under the service's id. */
export const wordingStream = stream({
  kind: 'surveyWording',
  noun: 'survey wording',
  events: wordingEvents,
  beginsWith: 'SurveyWordingOpened',
  begin: (): Wordings => ({ whoqol: null, sf36: null }),
  evolve: (wordings, { type, data }): Wordings => ({
    ...wordings,
    [data.survey]: type === 'SurveyWordingUploaded' ? data.questions : null,
  }),
  describe({ type, data }) {
    if (type === 'SurveyWordingOpened') return "began the health service's survey wording";
    return `${type === 'SurveyWordingUploaded' ? 'uploaded' : 'removed'} the wording of the ${SURVEYS[data.survey].name}`;
  },
});

// Not `textCell`, which would read the option "None" as a blank.
const optionCell: ReturnType<typeof nameCell> = (text, cells) => (text === '' ? null : nameCell(100)(text, cells));
const option = (number: number) => optional(optionCell, `option_${number}`, `answer_${number}`);

const COLUMNS = {
  item: required(numberCell(1, 36), 'item', 'number'),
  text: required(nameCell(500), 'question', 'text'),
  one: option(1),
  two: option(2),
  three: option(3),
  four: option(4),
  five: option(5),
  six: option(6),
};

/** All or nothing: a question with an option too few would shift the scores of those after it. */
export async function readWording(survey: Survey, sheet: Sheet): Promise<Question[]> {
  const instrument = INSTRUMENTS[survey];
  const refuse = (cause: string) => refuseFile('WORDING_INVALID', cause);
  const questions: Question[] = [];
  for await (const { row, values, rejection } of new TableReader(COLUMNS, { timeZone: 'UTC' }, 100).read(sheet)) {
    if (rejection) throw refuse(`Row ${row}${rejection.column ? `, ${rejection.column}` : ''}: ${rejection.reason}.`);
    const { item, text, one, two, three, four, five, six } = values;
    if (!Number.isInteger(item) || item > instrument.itemCount) throw refuse(`Row ${row}: there is no item ${item}.`);
    if (questions.some((each) => each.item === item)) throw refuse(`Row ${row}: item ${item} comes twice.`);
    const cells = [one, two, three, four, five, six];
    const count = instrument.optionCount(item);
    if (cells.some((cell, index) => (cell === null) === index < count))
      throw refuse(`Row ${row}: item ${item} needs options 1 to ${count}, and no others.`);
    questions.push({ item, text, options: cells.filter((cell) => cell !== null) });
  }
  if (questions.length < instrument.itemCount)
    throw refuse(`The file has ${questions.length} of the ${instrument.itemCount} items.`);
  // An upload takes away the mark that the wording is not validated.
  if (questions.every(({ item, text }) => text === PROMPTS[survey][item - 1]?.text))
    throw refuse('The file still holds the stand-in prompts. Put in the licensed wording first.');
  return questions.sort((a, b) => a.item - b.item);
}
