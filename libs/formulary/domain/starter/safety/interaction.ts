import type { Gravity, ReferenceRow } from '#formulary/contract';
import { split } from '../family.js';

type Row = ReferenceRow<'interactions'>;

/** For a row of which the thesaurus lists some pairs. The other pairs, the gravity and the words are model-written. */
export const ANSM = 'ANSM 2020, adapted';

/** `drugs` reads `these + those`, and `words` `effect | action`. */
export function interaction(
  gravity: Gravity,
  name: string,
  drugs: string,
  words: string,
  more: Partial<Row> = {},
): Row {
  const [these = [], those = []] = split(drugs, '+').map((terms) => split(terms, ','));
  const [effect = '', action = ''] = split(words.replace(/\s+/g, ' '), '|');
  return { name, these, those, gravity, effect, action, test: null, routes: null, onlyFor: [], source: ANSM, ...more };
}

export const UNVERIFIED = { source: null };
