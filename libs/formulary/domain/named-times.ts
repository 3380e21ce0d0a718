import { unique } from '#kernel';
import { phraseOf } from './words.js';

const CLOCK =
  /\b(?:(?:[01]?\d|2[0-4]):[0-5]\d(?: ?[ap]m)?|(?:[01]\d|2[0-4])[0-5]\d(?: ?h(?:ou)?rs)?|\d{1,2} ?[ap]m)\b/g;
const PARTS_OF_A_DAY = [
  /\b(morning|mane|breakfast)s?\b/g,
  /\b(noon|midday|lunch(time)?)\b/g,
  /\bafternoons?\b/g,
  /\b(evening|dinner|supper|tea(time)?)s?\b/g,
  /\b(night|nocte|bedtime)s?\b/g,
];
const WEEKDAY = /\b(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|nes|ur)?(?:days?)?\b/g;
const FILLER = /\b(at|in|the|with|and|on|before|after|meals?|food|each|every|only)\b/g;

/** The times and weekdays that a frequency names, as in "BD at 0800 and 2000 on Mon/Thu", and the words that are left. */
export function namedTimesIn(text: string): { times: number; days: number; rest: string } | null {
  const lower = text.toLowerCase();
  const times = unique(lower.match(CLOCK) ?? []).length || PARTS_OF_A_DAY.filter((part) => lower.match(part)).length;
  const days = unique([...lower.matchAll(WEEKDAY)].map(([, day]) => day)).length;
  // "Mon-Fri" may be two days or five.
  if (times + days === 0 || (days === 2 && /[a-z] ?[-–] ?(mon|tue|wed|thu|fri|sat|sun)/.test(lower))) return null;
  const left = [CLOCK, WEEKDAY, ...PARTS_OF_A_DAY].reduce((words, named) => words.replace(named, ' '), lower);
  return { times, days, rest: phraseOf(left.replace(FILLER, ' ')) };
}
