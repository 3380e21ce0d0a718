import type { ReferenceRow } from '#formulary/contract';
import { Memo } from '#kernel';
import type { Drug } from './drug.js';
import type { DrugMatcher } from './matcher.js';
import { keyOf } from './words.js';

/** Expands the terms by which a table names drugs: a drug with its combinations, a class, a category or a drug group. */
export class DrugTerms {
  private readonly groups: Map<string, readonly string[]>;
  private readonly expanded = new WeakMap<readonly string[], ReadonlySet<string>>();
  private readonly naming = new Map<readonly unknown[], Map<string, readonly unknown[]>>();
  private readonly byTerm = new Memo<readonly string[]>();

  constructor(
    groups: readonly ReferenceRow<'drugGroups'>[],
    private readonly drugs: readonly Drug[],
    private readonly matcher: DrugMatcher,
  ) {
    this.groups = new Map(groups.map(({ name, members }) => [keyOf(name), members]));
  }

  /** The names of the drugs that a row's list of terms stands for. */
  namesIn(terms: readonly string[]): ReadonlySet<string> {
    const names = this.expanded.get(terms) ?? this.expand(terms, []);
    this.expanded.set(terms, names);
    return names;
  }

  /** The rows of a table whose `drugs` take in this one. */
  rowsNaming<Row extends { drugs: readonly string[] }>(table: readonly Row[], name: string): readonly Row[] {
    const byDrug = this.naming.get(table) ?? new Map<string, readonly unknown[]>();
    const rows = byDrug.get(name) ?? table.filter(({ drugs }) => this.namesIn(drugs).has(name));
    this.naming.set(table, byDrug.set(name, rows));
    return rows as Row[];
  }

  membersOf(group: string): ReadonlySet<string> {
    const members = this.groups.get(keyOf(group));
    return members ? this.namesIn(members) : new Set();
  }

  /** The first of these terms that stands for no drug. */
  unknownAmong(terms: readonly string[]): string | undefined {
    return terms.map((term) => term.replace(/^not /i, '')).find((term) => this.called(term, []).length === 0);
  }

  private expand(terms: readonly string[], within: readonly string[]): Set<string> {
    const isLeftOut = (term: string) => /^not /i.test(term);
    const leftOut = new Set(terms.filter(isLeftOut).flatMap((term) => this.called(term.slice(4), within)));
    const named = terms.filter((term) => !isLeftOut(term)).flatMap((term) => this.called(term, within));
    return new Set(named.filter((name) => !leftOut.has(name)));
  }

  /** `within` holds the groups that are being expanded, so that one that names itself ends. */
  private called(term: string, within: readonly string[]): readonly string[] {
    const key = keyOf(term);
    const members = this.groups.get(key);
    if (members) return within.includes(key) ? [] : [...this.expand(members, [...within, key])];
    return this.byTerm.of(term, () => this.drugsCalled(term));
  }

  private drugsCalled(term: string): string[] {
    const [key, named] = [keyOf(term), this.matcher.named(term)?.name];
    // "Tetracycline" is the class, and "tetracycline" the one drug.
    const wider = named === term ? '' : key;
    return this.drugs
      .filter(
        ({ name, ingredients, family, category, drugClass }) =>
          name === named ||
          ingredients.includes(named ?? key) ||
          [family?.toLowerCase(), category, drugClass].includes(wider),
      )
      .map(({ name }) => name);
  }
}
