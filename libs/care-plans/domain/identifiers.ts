import type { CarePoint, PlanSettings } from '#care-plans/contract';
import { formatDay } from '#kernel';
import type { PatientBanner } from '#patients/contract';

export type Identity = Pick<PatientBanner, 'givenName' | 'familyName' | 'number' | 'birthDate'>;

const BLANKS = /\[(name|number|e-mail|date of birth)\]/;

const literally = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
/** However it is spaced or punctuated. */
const spaced = (text: string) => (text.match(/[\p{L}\p{N}]/gu) ?? []).join('[ .)-]{0,2}');

/** Each word of a name, with any accents, and with or without an apostrophe. */
function namePatterns(name: string): string[] {
  const words = name
    .normalize('NFD')
    .split(/[\s,-]+/)
    .map((word) => word.match(/\p{L}|['’]/gu) ?? [])
    .filter((letters) => letters.length > 1);
  const spelt = words.map((letters) =>
    letters.map((each) => (/['’]/.test(each) ? "['’ ]?" : `${each}\\p{M}*`)).join(''),
  );
  // Two words may be written as one.
  return spelt.flatMap((word, at) => [word + (spelt[at + 1] ?? ''), word]);
}

function birthDatePatterns(birthDate: string): string[] {
  const [year = '', month, day] = birthDate.split('-');
  const [, monthName] = formatDay(birthDate).split(' ');
  const [inDays, inYears] = [`0?${Number(day)}(?:st|nd|rd|th)?`, `(?:${year.slice(0, 2)})?${year.slice(2)}`];
  const inMonths = `(?:0?${Number(month)}|${monthName?.slice(0, 3)}[a-z]*)`;
  return [birthDate, `${day}${month}${inYears}`, [inDays, inMonths, inYears].join('[ /.-]')];
}

/** Puts a blank such as "[name]" wherever a text names the patient, or gives their number, contact or date of birth. */
export function withoutIdentity(text: string, patient: Identity, { phone, email }: PlanSettings): string {
  const { givenName, familyName, number, birthDate } = patient;
  const significant = number.replace(/^0+(?=.{3})/, '');
  const kinds = {
    'e-mail': email ? [literally(email)] : [],
    'date of birth': birthDate ? birthDatePatterns(birthDate) : [],
    // The last nine digits of a mobile are the same with and without its country code.
    number: [
      ...(phone ? [`(?:[+(]?\\d{1,3} ?)?${spaced(phone.slice(-9))}`] : []),
      `(?:U?M?RN?)?0*${spaced(significant)}`,
    ],
    name: namePatterns(`${givenName ?? ''} ${familyName ?? ''}`),
  };
  const blanked = Object.entries(kinds).reduce((rest, [kind, patterns]) => {
    if (patterns.length === 0) return rest;
    const one = `(?:${patterns.join('|')})(?![\\p{L}\\p{M}\\p{N}])`;
    return rest.replace(new RegExp(`(?<![\\p{L}\\p{M}\\p{N}])${one}(?:[ -]${one})*`, 'giu'), `[${kind}]`);
  }, text.normalize('NFD'));
  return blanked.normalize('NFC');
}

/** A point with each of the texts that a builder wrote in it changed. */
export function withTexts(point: CarePoint, change: (text: string) => string): CarePoint {
  const common = { title: change(point.title), instructions: point.instructions && change(point.instructions) };
  if (point.type === 'appointment') return { ...point, ...common, place: change(point.place) };
  if (point.type === 'test') return { ...point, ...common, advice: point.advice && change(point.advice) };
  return { ...point, ...common };
}

export function textsIn(point: CarePoint): string[] {
  const texts: string[] = [];
  withTexts(point, (text) => (texts.push(text), text));
  return texts;
}

export const hasBlanks = (point: CarePoint) => textsIn(point).some((text) => BLANKS.test(text));
