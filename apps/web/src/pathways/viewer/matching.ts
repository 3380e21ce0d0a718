import type { PathwayDetails } from '#pathways/contract';

/** Whether every word that was typed begins a word of one of the texts. */
export function matches(typed: string, ...texts: string[]): boolean {
  const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const known = wordsOf(texts.join(' '));
  return wordsOf(typed).every((word) => known.some((each) => each.startsWith(word)));
}

export const matchesPathway = (typed: string, { title, category, description, searchTerms }: PathwayDetails) =>
  matches(typed, title, category, description, searchTerms);
