import type { Day } from '../dates.js';
import { isTimeZero, type WrittenDate } from '../read-date.js';
import { BadCell, quoted, type CellReader } from './cells.js';
import { headerKey } from './columns.js';

const MISSING = /^(n\/?a|#n\/a|null|nan|-+|\\n)$/i;

/** `NA`, `null`, `-` and the like hold no value. */
export const isMissing = (text: string) => text === '' || MISSING.test(text);

export const unlessMissing =
  <Value>(read: CellReader<Value>): CellReader<Value> =>
  (text, cells) =>
    isMissing(text) ? null : read(text, cells);

/** Text in which "Na" and "Null" are what they say. */
export const nameCell =
  (maxLength: number): CellReader<string> =>
  (text) =>
    text.length > maxLength ? new BadCell(`This is longer than ${maxLength} characters`) : text.replace(/\s+/g, ' ');

export const textCell = (maxLength: number) => unlessMissing(nameCell(maxLength));

/** A date and time, which a file may also give in two columns. `keep` picks what is wanted of it. */
export function timeCellOf<Value>(keep: (date: WrittenDate) => Value): CellReader<Value> {
  const read = unlessMissing<Value>((text, cells) => {
    const date = cells.date(text);
    if (date instanceof BadCell) return date;
    return date && !isTimeZero(date) ? keep(date) : null;
  });
  return Object.assign(read, { holdsTime: true });
}

export const timeCell = timeCellOf(({ at, hasTime }) => ({ at, hasTime }));

export const dayCell = unlessMissing<Day>((text, cells) => {
  const date = cells.date(text);
  return date === null || date instanceof BadCell ? date : date.day;
});

/** A number, which `unit` may follow. The range catches grams for kilograms and metres for centimetres. */
export const quantityCell = (unit: string, min: number, max: number) =>
  unlessMissing<number>((text, cells) => {
    const hasUnit = unit !== '' && text.toLowerCase().endsWith(unit.toLowerCase());
    const value = cells.number(hasUnit ? text.slice(0, -unit.length).trim() : text);
    return value !== null && value >= min && value <= max
      ? value
      : new BadCell(`${quoted(text)} is not between ${min} and ${max} ${unit}`.trim());
  });

export const numberCell = (min: number, max: number) => quantityCell('', min, max);

/** The same number, which may be written with a dollar sign. */
export const inDollars =
  (read: CellReader<number>): CellReader<number> =>
  (text, cells) =>
    read(text.replace(/\s*((AU?|US|NZ)?\$|AUD)\s*/i, ''), cells);

/** One of a few values, each with its other spellings: `choiceCell({ yellow: ['amber'], red: [] })`. */
export function choiceCell<Choice extends string>(spellings: Record<Choice, readonly string[]>): CellReader<Choice> {
  const choices = Object.keys(spellings) as Choice[];
  const bySpelling = new Map(
    choices.flatMap((choice) => [choice, ...spellings[choice]].map((text) => [headerKey(text), choice] as const)),
  );
  return unlessMissing(
    (text) => bySpelling.get(headerKey(text)) ?? new BadCell(`${quoted(text)} is not one of ${choices.join(', ')}`),
  );
}

const yesOrNo = choiceCell({ yes: ['y', 'true', 't', '1'], no: ['n', 'false', 'f', '0'] });

export const yesNoCell: CellReader<boolean> = (text, cells) => {
  const answer = yesOrNo(text, cells);
  return typeof answer === 'string' ? answer === 'yes' : answer;
};
