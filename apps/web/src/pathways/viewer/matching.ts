import type { PathwayDetails } from '#pathways/contract';

/** Whether every word that was typed begins a word of one of the texts. */
export function matches(typed: string, ...texts: string[]): boolean {
  const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const known = wordsOf(texts.join(' '));
  return wordsOf(typed).every((word) => known.some((each) => each.startsWith(word)));
}

export const matchesPathway = (typed: string, { title, category, description, searchTerms }: PathwayDetails) =>
  matches(typed, title, category, description, searchTerms);

/** Those that are named by what was typed come first, then those with it as a whole word of their search terms. */
export function byFit<Pathway extends PathwayDetails>(typed: string, pathways: readonly Pathway[]): Pathway[] {
  const rank = ({ title, searchTerms }: Pathway) =>
    matches(typed, title) ? 0 : ` ${searchTerms} `.toLowerCase().includes(` ${typed.trim().toLowerCase()} `) ? 1 : 2;
  return pathways.toSorted((a, b) => rank(a) - rank(b) || a.title.length - b.title.length);
}
