import { capitalised, day, formatDay, formatInstant, instant, type Problem } from '#kernel';
import { plainTextOf, type RichText } from '#kernel/rich-text';
import { lacking } from './merge-draft';

interface Manner {
  readonly options?: Record<string, string>;
  readonly timeZone?: string;
}

/** "onCallPhone" reads "On call phone". */
export function nameInWords(path: string): string {
  const words = (path.split('.').findLast((part) => !/^\d+$/.test(part)) ?? '')
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase();
  return capitalised(words);
}

/** The API's own sentence names each faulty field by its key, which is for programs. */
export const problemInWords = ({ detail, fields = [] }: Pick<Problem, 'detail' | 'fields'>): string =>
  fields.reduce(
    (sentence, { field, message }) =>
      field ? sentence.replace(`${field}: ${message}`, () => `${nameInWords(field)}: ${message}`) : sentence,
    detail,
  );

/** Any field's value, as a person would read it. Blank gives ''. */
export function inWords(value: unknown, manner: Manner = {}): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return manner.options?.[value] ?? String(value);
  if (typeof value === 'string') {
    if (day.safeParse(value).success) return formatDay(value);
    if (manner.timeZone && instant.safeParse(value).success) return formatInstant(value, manner.timeZone);
    return manner.options && Object.hasOwn(manner.options, value) ? (manner.options[value] ?? value) : value;
  }
  if (typeof value !== 'object' || value === null) return '';
  if (Array.isArray(value)) return value.map((item) => inWords(item, manner)).join('\n');
  if ('ops' in value) return plainTextOf(value as RichText);
  return Object.entries(value)
    .map(([name, inside]) => ({ name, words: inWords(inside, manner).replaceAll('\n', ', ') }))
    .filter(({ name, words }) => words && !/^_?id$|I[dD]$/.test(name))
    .map(({ name, words }) => `${nameInWords(name)}: ${words}`)
    .join('; ');
}

/** One side of a clash. Of a list, only the rows that the other side lacks, unless the two differ in order alone. */
export function sideInWords(value: unknown, other: unknown, manner?: Manner): string {
  if (!Array.isArray(value) || !Array.isArray(other)) return inWords(value, manner);
  const [own, others] = [lacking(value, other), lacking(other, value)];
  if (own.length > 0) return inWords(own, manner);
  return others.length > 0 ? `Without:\n${inWords(others, manner)}` : inWords(value, manner);
}
