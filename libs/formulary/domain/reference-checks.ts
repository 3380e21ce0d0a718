import type { DrugFacts, ReferenceRow, TableName } from '#formulary/contract';
import type { FieldProblem } from '#kernel';
import { doseFaults } from './dose-checks.js';
import type { Knowledge } from './knowledge.js';
import { readQuantity } from './quantities.js';
import { unknownNamesIn } from './microbiology/checks.js';
import { fieldsOf, fromCell } from './reference-cells.js';
import { rowKey, type Entry } from './reference-data.js';
import { faultInSafetyRow } from './safety-checks.js';
import { keyOf, nameKey } from './words.js';

export interface CheckedRow {
  readonly key: string;
  readonly row: ReferenceRow;
  /** The row that it would replace. */
  readonly before: Entry | undefined;
  readonly problems: FieldProblem[];
}

/** Checks rows of one table against what is known, and against each other. */
export class RowChecker {
  private readonly fields;
  private readonly keys = new Set<string>();
  /** Which drug holds each name, spelling and brand. */
  private readonly holders = new Map<string, string>();

  constructor(
    private readonly table: TableName,
    private readonly knowledge: Knowledge,
    /** The names of the health service's sites. */
    private readonly sites: readonly string[],
  ) {
    this.fields = fieldsOf(table);
    if (table === 'drugs') for (const drug of knowledge.drugs) this.claimNames(drug);
  }

  /** A field that is not given keeps its value, or is blank in a new row. */
  check(written: Record<string, unknown>): CheckedRow {
    const given = { ...written };
    // A listing for "Cephalexin" is the listing of cefalexin.
    if (typeof given.drug === 'string') given.drug = this.knowledge.nameOf(given.drug) ?? given.drug;
    if (typeof given.site === 'string') given.site = this.siteCalled(given.site) ?? given.site;
    const values = this.fields.flatMap((field) => {
      const value = given[field.name];
      return value === undefined
        ? []
        : [[field.name, typeof value === 'string' ? fromCell(field, value) : value] as const];
    });
    const key = rowKey(this.table, Object.fromEntries(values));
    const before = this.knowledge.entries(this.table).get(key);
    const merged: Record<string, unknown> = { ...before?.row, ...Object.fromEntries(values) };
    // Orders and listings refer to a drug by its name, so a change of case leaves it alone.
    if (before && 'category' in before.row) merged.name = before.row.name;
    // A file that only names drugs lists them.
    if (this.table === 'listings' && given.listed === '') merged.listed = undefined;
    if (this.table === 'listings') merged.listed ??= (before?.row as { listed?: boolean } | undefined)?.listed ?? true;

    const problems: FieldProblem[] = [];
    const parsed = this.fields.map((field) => {
      const value = merged[field.name] ?? fromCell(field, '');
      const { data, error } = field.schema.safeParse(value);
      const message = value === null && !field.options ? 'Fill this in' : error?.issues[0]?.message;
      if (error && message) problems.push({ field: field.name, message });
      return [field.name, data];
    });
    const row = Object.fromEntries(parsed) as ReferenceRow;
    if (problems.length === 0) problems.push(...this.conflictsOf(row, key), ...unknownNamesIn(row, this.knowledge));
    this.keys.add(key);
    return { key, row, before, problems };
  }

  private siteCalled(written: string): string | undefined {
    return this.sites.find((site) => keyOf(site) === keyOf(written));
  }

  private conflictsOf(row: ReferenceRow, key: string): FieldProblem[] {
    const fault = (field: string, message: string) => [{ field, message }];
    if (this.keys.has(key)) return fault(this.fields[0]?.name ?? '', `"${key}" is in an earlier row too`);
    const unsafe = faultInSafetyRow(this.table, row, this.knowledge);
    if (unsafe) return [unsafe];
    if ('category' in row) {
      if ((row.dddOral ?? row.dddInjected) !== null && !(row.dddUnit && row.dddYear)) {
        return fault(row.dddUnit ? 'dddYear' : 'dddUnit', 'A DDD needs its unit and its year');
      }
      return row.ingredients.length === 1 ? fault('ingredients', 'Give two or more, or none') : this.claimNames(row);
    }
    if ('regimens' in row) return doseFaults(row, this.knowledge);
    if ('strength' in row)
      return readQuantity(row.strength) ? [] : fault('strength', 'Write it as 5 mg, 160/800 mg or 10 mg/5 mL');
    if ('notTherapy' in row) {
      const unknown = row.drugs.find((name) => !this.knowledge.matcher.named(name));
      return unknown ? fault('drugs', `"${unknown}" is not a known drug. Add it to Drugs first`) : [];
    }
    if ('listed' in row) {
      // A listing that is already there can still be changed, though its site has gone.
      if (row.site && !this.siteCalled(row.site) && !this.knowledge.entries('listings').has(key)) {
        const known = this.sites.length > 0 ? `Choose from ${this.sites.join(', ')}, or ask` : 'Ask';
        return fault('site', `"${row.site}" is not one of your sites. ${known} an administrator to add it`);
      }
      const unknown = row.sources.find((id) => !this.knowledge.entries('sources').has(keyOf(id)));
      return unknown ? fault('sources', `"${unknown}" is not the ID of a reference source`) : [];
    }
    const lacksCount = 'dosesPerDay' in row && row.kind === 'regular' && row.dosesPerDay === null;
    return lacksCount ? fault('dosesPerDay', 'A regular frequency needs its doses a day') : [];
  }

  private claimNames({ name, aliases }: DrugFacts): FieldProblem[] {
    return [name, ...aliases].flatMap((text, index) => {
      const [field, key] = [index === 0 ? 'name' : 'aliases', nameKey(text)];
      if (key.replace(/[^a-z]/g, '').length < 3) return [{ field, message: `"${text}" needs three letters or more` }];
      const holder = this.holders.get(key) ?? name;
      this.holders.set(key, holder);
      return holder === name ? [] : [{ field, message: `"${text}" already names ${holder}` }];
    });
  }
}
