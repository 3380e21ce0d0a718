import { wordsOf } from '#formulary/domain';
import { Memo } from '#kernel';
import type { Test } from '#patients/contract';
import { testOf } from '#patients/domain';
import type { ClinicalState } from './clinical-state.js';
import type { Reading } from './rule-chart.js';

const SAYS_NOTHING = /^(serum|plasma|blood|venous|level|concentration|total|random|trough|peak|pre|post|dose)$/;

const ownWords = (name: string) => wordsOf(name).filter((word) => !SAYS_NOTHING.test(word));

const recognised = new Memo<Test | undefined>();
const testCalled = (name: string) => recognised.of(name, () => testOf({ testText: name, loinc: null }));

/** Oldest first. A test that is not recognised is known by its name, and is in whatever unit its laboratory uses. */
export function valuesCalled(
  name: string,
  clinical: ClinicalState,
  withinHours: number,
): (Reading & { value: number })[] {
  const test = testCalled(name);
  if (test) return clinical.values(test, withinHours);
  const wanted = ownWords(name).join();
  return (clinical.chart.results ?? []).filter(
    (each): each is Reading & { value: number } =>
      !each.test &&
      each.value !== null &&
      clinical.hoursSince(each.taken) <= withinHours &&
      ownWords(each.name ?? '').join() === wanted,
  );
}

/** The recognised tests among these names and, for each other, a word that its results must hold. */
export const resultsToRead = (names: readonly string[]) => ({
  tests: names.flatMap((name) => testCalled(name) ?? []),
  named: names.flatMap((name) => (testCalled(name) ? [] : ownWords(name).slice(0, 1))),
});
