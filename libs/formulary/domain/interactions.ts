import { GRAVITIES, type ReferenceRow } from '#formulary/contract';
import type { DrugTerms } from './drug-terms.js';

export type Interaction = ReferenceRow<'interactions'>;

export class Interactions {
  private readonly byDrug = new Map<string, readonly Interaction[]>();
  private readonly gravestFirst: readonly Interaction[];

  constructor(
    rows: readonly Interaction[],
    private readonly terms: DrugTerms,
  ) {
    this.gravestFirst = rows.toSorted((a, b) => GRAVITIES.indexOf(a.gravity) - GRAVITIES.indexOf(b.gravity));
  }

  /** The rows that have `first` among their first drugs and `second` among the others, gravest first. */
  of(first: string, second: string): Interaction[] {
    const rows =
      this.byDrug.get(first) ?? this.gravestFirst.filter(({ these }) => this.terms.namesIn(these).has(first));
    this.byDrug.set(first, rows);
    return first === second ? [] : rows.filter(({ those }) => this.terms.namesIn(those).has(second));
  }

  /** Where a row comes among all, gravest first. */
  rankOf(row: Interaction): number {
    return this.gravestFirst.indexOf(row);
  }
}
