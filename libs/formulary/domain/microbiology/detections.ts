import type { Knowledge } from '../knowledge.js';
import { NO_TOXIN } from './organism-words.js';

const NOT_THE_ORGANISM =
  /\b(ig[agm]|ab|antibod\w+|serology|titre|titer|immun\w+|vaccin\w+|history|quantiferon|igra|mantoux|tuberculin|spot)\b/i;
const DENIED = /\b(no|not|none|non|nil)\b[^,;]*/gi;
const POSITIVE = /\b(pos(itive)?|detected|det|present|isolated|reactive|true|yes)\b|\+|^\W*>?=? ?1 ?: ?\d+/i;
const NEGATIVE = /\b(neg(ative)?|no|not|none|non|nil|nd|absent|undetected|false)\b|^\W*-(ve)?\W*$|^\W*< ?1 ?:/i;
const NOT_DONE = /\b(pending|progress|to follow|awaited|cancell?ed|rejected|insufficient|unsuitable|invalid|n\/a)\b/i;

/** Whether any part of a test's value says that something was found. */
export const isPositive = (value: string) => POSITIVE.test(value.replace(DENIED, ' '));
export const isNegative = (value: string) =>
  !isPositive(value) && NEGATIVE.test(value) && !/\bnot (tested|done)/i.test(value);

/** Neither found nor ruled out, as "Equivocal" and "See comment" are. */
export const isUnclear = (value: string) =>
  /\w/.test(value) && !isPositive(value) && !NEGATIVE.test(value) && !NOT_DONE.test(value);

/** What a PCR, antigen or toxin test looks for, as the text of an organism that was found. */
export function soughtBy(testName: string, { organisms }: Knowledge): string | undefined {
  const text = `${testName.replace(/\bcd(t|tox)\b/i, 'C. difficile toxin').replace(/\bcdiff\b/i, 'C. difficile')} detected`;
  return !NOT_THE_ORGANISM.test(testName) && organisms.parse(text).kind === 'organism' ? text : undefined;
}

/** The organism text for such a test that found something: "C. difficile toxin" with "Positive". */
export function detectionIn(testName: string, value: string, knowledge: Knowledge): string | undefined {
  const text = isPositive(value) ? soughtBy(testName, knowledge) : undefined;
  return text && NO_TOXIN.test(value.toLowerCase()) ? `${text}, toxin negative` : text;
}
