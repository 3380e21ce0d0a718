import { keysOf } from '#kernel';
import {
  TESTS,
  comparator,
  type ClinicalTime,
  type Report,
  type Result,
  type Test,
  type WrittenResult,
} from '#patients/contract';
import { keyOf } from './claims.js';
import { namesBlood, namesOtherThanBlood, specimenName } from './specimens.js';
import { AT_THE_BEDSIDE, SPELLINGS } from './test-spellings.js';

const COMPARATOR_WORDS: [RegExp, string][] = [
  [/^(<=|≤|=<|less than or equal to)/i, '<='],
  [/^(>=|≥|=>|greater than or equal to)/i, '>='],
  [/^(<|less than|below)/i, '<'],
  [/^(>|greater than|more than|above)/i, '>'],
  [/^=?/, ''],
];

/** `LESS THAN 0.4` gives `<` and `0.4`. */
export function splitComparator(text: string): [comparator: string, rest: string] {
  const [words = /^/, sign = ''] = COMPARATOR_WORDS.find(([pattern]) => pattern.test(text)) ?? [];
  return [sign, text.replace(words, '').trim()];
}

type Tested = Pick<WrittenResult, 'testText' | 'loinc' | 'specimen'>;

function testNamed({ testText, loinc }: Tested): Test | undefined {
  const name = testText
    .toLowerCase()
    .replace(/\b(serum|plasma|(?<!white )(?<!systolic )blood|venous|arterial)\b/g, '')
    .replace(/[^a-z\d%]/g, '');
  const tests = keysOf(SPELLINGS);
  return (
    tests.find((test) => SPELLINGS[test].loinc.includes(loinc ?? testText)) ??
    tests.find((test) => SPELLINGS[test].names.test(name))
  );
}

/** What was tested, if it was not blood. The test's own name outranks the specimen of its whole request. */
function otherSpecimen({ testText, specimen = '' }: Tested): string | undefined {
  const name = specimenName(specimen);
  return namesOtherThanBlood(name) && !namesBlood(testText) ? name : undefined;
}

/** LOINC gives each specimen its own code, so a code that is not known to be blood's is not taken for it. */
function hasOtherCode(test: Test, { testText, loinc, specimen = '' }: Tested): boolean {
  const { loinc: codes, isRunOnOtherFluids = false } = SPELLINGS[test];
  const isForeign = /^\d+-\d$/.test(loinc ?? '') && !codes.includes(loinc ?? '');
  return isRunOnOtherFluids && isForeign && !namesBlood(`${testText}, ${specimenName(specimen)}`);
}

/** A test of urine, drain fluid or any other specimen is never the blood test of the same name. */
export function testOf(result: Tested): Test | undefined {
  const test = testNamed(result);
  if (!test || AT_THE_BEDSIDE.includes(test)) return test;
  const isOther = namesOtherThanBlood(result.testText) || otherSpecimen(result) !== undefined;
  return isOther || hasOtherCode(test, result) ? undefined : test;
}

/** As written, with whatever tells it from the blood test. */
function nameOf(result: Tested): string {
  const { testText, loinc } = result;
  const test = testNamed(result);
  const qualifier = otherSpecimen(result) ?? (test && hasOtherCode(test, result) ? `LOINC ${loinc}` : undefined);
  return qualifier && !namesOtherThanBlood(testText) ? `${testText} (${qualifier})` : testText;
}

const unitKey = (unit: string) =>
  unit
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]/g, '')
    .replace(/^(μ|micro|mc)/, 'u')
    .replace(/\/(μ|mc)l$/, '/ul')
    .replace('×', 'x');

/** A value in its test's standard unit, or why it cannot be given so. */
function standardise(test: Test, value: number, unitText: string | null): number | string {
  const { units, possible, bare } = SPELLINGS[test];
  const { name, unit } = TESTS[test];
  if (!unitText) {
    const isPlain = bare && value >= bare[0] && value <= bare[1];
    return isPlain ? value : `${name} of ${value} needs its unit, such as ${unit || 'ratio'}`;
  }
  const [, factor] = units.find(([spelling]) => spelling.test(unitKey(unitText))) ?? [];
  if (factor === undefined) return `${name} cannot be converted from "${unitText}" to ${unit || 'a ratio'}`;
  const converted = Number((typeof factor === 'number' ? value * factor : factor(value)).toPrecision(10));
  const isPossible = converted >= possible[0] && converted <= possible[1];
  return isPossible ? converted : `${name} of ${value} ${unitText} is not possible. Check the unit`;
}

const TIMINGS = {
  trough: { words: /trough|\bpre(.?dose)?\b/i, loinc: ['4092-3', '3665-7'] },
  peak: { words: /peak|\bpost(.?dose)?\b/i, loinc: ['4090-7', '3663-2'] },
};

/** A level means little without knowing when it was taken, so its name keeps what the laboratory said of that. */
function timingOf(test: Test, result: Tested): string {
  if (!TESTS[test].name.endsWith(' level')) return '';
  const timing = keysOf(TIMINGS).find(
    (each) => TIMINGS[each].words.test(result.testText) || TIMINGS[each].loinc.includes(result.loinc ?? ''),
  );
  return timing ? ` (${timing})` : '';
}

export type Reading = Pick<Result, 'test' | 'name' | 'comparator' | 'value' | 'unit'> & {
  /** Why a recognised test was left as written. */
  readonly problem?: string;
};

/** What a result means. A value that cannot be converted is never passed off as the standard test. */
export function readResult(result: Omit<WrittenResult, 'words' | 'taken'>): Reading {
  const { amount, unitText } = result;
  const [sign, digits] = splitComparator(amount ?? '');
  const value = amount === null ? null : Number(digits);
  const asWritten = {
    test: null,
    name: nameOf(result),
    comparator: comparator.safeParse(sign).data ?? null,
    value,
    unit: unitText ?? '',
  };
  const test = testOf(result);
  if (!test || value === null || (test === 'neutrophils' && unitText === '%')) return asWritten;
  const standard = standardise(test, value, unitText);
  return typeof standard === 'string'
    ? { ...asWritten, problem: standard }
    : { ...asWritten, test, ...TESTS[test], name: TESTS[test].name + timingOf(test, result), value: standard };
}

/** A result in its standard unit, as a form or a ward list gives one. */
export const standardResult = (test: Test, amount: string | number, taken: ClinicalTime | null): WrittenResult => ({
  testText: TESTS[test].name,
  loinc: null,
  amount: String(amount),
  unitText: TESTS[test].unit || null,
  words: null,
  taken,
});

/** With no id of its own, a result is known by its test, specimen and time. */
export const keyOfResult = (result: WrittenResult) => keyOf(testOf(result) ?? nameOf(result), result.taken?.at);

export const resultReport = (value: WrittenResult, key = keyOfResult(value)): Report => ({
  type: 'ResultReported',
  key,
  value,
});
