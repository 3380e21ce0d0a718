import { Memo } from '#kernel';

/** Splits text into lower-case words and numbers, dropping accents and punctuation: `CefTRIAXone1g` is three. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .match(/[a-z]+|\d+/g) ?? [];

export const phraseOf = (text: string) => wordsOf(text).join(' ');

/** Evens out the regular differences between countries: cephalexin and cefalexin, acyclovir and aciclovir. */
export const respell = (word: string) =>
  word.length < 7
    ? word
    : word
        .replaceAll('ph', 'f')
        .replaceAll('y', 'i')
        .replace(/(?<=.{7})e$/, '');

/** A drug's name in the form by which it is looked up. */
export const nameKey = (text: string) => wordsOf(text).map(respell).join(' ');

/** Two texts that differ only in case and spacing have one key. */
export const keyOf = (text: string) => text.toLowerCase().replace(/\s+/g, ' ').trim();

/**
 * The fewest slips (a letter added, lost, changed or swapped with the next) from `typed` to `word`, or to a start of
 * it. Anything over `limit` comes back as Infinity.
 */
export function slipsBetween(typed: string, word: string, limit: number, orItsStart = false): number {
  if (typed.length - word.length > limit || (!orItsStart && word.length - typed.length > limit)) return Infinity;
  const width = Math.min(word.length, typed.length + limit);
  let [before, last] = [[] as number[], [] as number[]];
  for (let j = 0; j <= width; j++) last.push(j);

  for (let i = 1; i <= typed.length; i++) {
    const row = [i];
    let least = i;
    for (let j = 1; j <= width; j++) {
      const isSwap = typed[i - 1] === word[j - 2] && typed[i - 2] === word[j - 1];
      const slips = Math.min(
        (last[j] ?? Infinity) + 1,
        (row[j - 1] ?? Infinity) + 1,
        (last[j - 1] ?? Infinity) + (typed[i - 1] === word[j - 1] ? 0 : 1),
        isSwap ? (before[j - 2] ?? Infinity) + 1 : Infinity,
      );
      row.push(slips);
      least = Math.min(least, slips);
    }
    if (least > limit) return Infinity;
    [before, last] = [last, row];
  }
  const slips = orItsStart ? Math.min(...last) : (last[width] ?? Infinity);
  return slips > limit ? Infinity : slips;
}

const SHORTEST_START = 4;
const SHORTEST_PART = 5;
/** What may stand before a word inside a longer one: "uro" in urosepsis, but not "a" in aseptic. */
const KEEPS_THE_SENSE = /^(?!non$|anti$)([a-z]{3,})?$/;

function isFormOf(word: string, wanted: string): boolean {
  const [own, stem] = [word.replace(/s$/, ''), wanted.replace(/(?<=...)s$/, '')];
  if (word === wanted || own === stem || (wanted.length >= SHORTEST_START && word.startsWith(wanted))) return true;
  const at = stem.length < SHORTEST_PART ? -1 : word.indexOf(stem);
  return at >= 0 && KEEPS_THE_SENSE.test(word.slice(0, at));
}

/** Bacteraemia is bacteremia, and oesophageal esophageal. */
const evenSpelling = (word: string) => (word.length > SHORTEST_PART ? word.replace(/[ao]e/g, 'e') : word);

const DENIED_BEFORE = /\b(no|not|non|nil|without)( (evidence|signs?) of)?( an?)?$/;
const DENIED_AFTER = /^(excluded|ruled out)\b/;

/** A denial reaches no further than its clause. */
export const clausesOf = (text: string) => text.split(/[;,]/);

/** Whether the words around a phrase deny it, as in "no evidence of UTI" and "UTI excluded". */
export const isDenied = (before: readonly string[], after: readonly string[]) =>
  DENIED_BEFORE.test(before.join(' ')) || DENIED_AFTER.test(after.join(' '));

type Text = string | null | undefined;
const [held, stated] = [new Memo<boolean>(), new Memo<boolean>()];

/** Whether a text has these words, in order. A short word counts only whole, so "UTI" is not in "routine". */
export const holdsWords = (text: Text, words: string): boolean =>
  held.of(`${words.length} ${words}${text ?? ''}`, () => findWords(text ?? '', words, () => true));

/** Whether an indication has these words, and does not deny them. */
export const statesWords = (text: Text, words: string): boolean =>
  stated.of(`${words.length} ${words}${text ?? ''}`, () => {
    const places = clausesOf(text ?? '')
      .map(wordsOf)
      .flatMap((clause) => clause.map((_, at) => ({ before: clause.slice(0, at), after: clause.slice(at + 1) })));
    const isStated = (start: number, end: number) =>
      !isDenied(places[start]?.before ?? [], places[end - 1]?.after ?? []);
    return findWords(text ?? '', words, isStated);
  });

/** `counts` is asked of each run of the text's words that matches. */
function findWords(text: string, words: string, counts: (start: number, end: number) => boolean): boolean {
  const [all, wanted] = [wordsOf(text), wordsOf(words)];
  if (wanted.length === 0) return keyOf(words) !== '' && keyOf(text).includes(keyOf(words));
  const [evenAll, evenWanted] = [all.map(evenSpelling), wanted.map(evenSpelling)];
  return all.some((_, start) => {
    const length = lengthAt(start, all, wanted) ?? lengthAt(start, evenAll, evenWanted);
    return length !== undefined && all[start - 1] !== 'non' && counts(start, start + length);
  });
}

/** How many words match from `start`, if they do. */
function lengthAt(start: number, all: string[], wanted: string[]): number | undefined {
  if (wanted.every((word, at) => isFormOf(all[start + at] ?? '', word))) return wanted.length;
  const joined = wanted.join('');
  if (joined.length < SHORTEST_PART) return undefined;
  // "Intra-abdominal" and "intraabdominal", either way round.
  return [1, 2].find((count) => all.slice(start, start + count).join('') === joined);
}
