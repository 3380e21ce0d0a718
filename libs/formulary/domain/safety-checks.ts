import type { ReferenceRow, TableName } from '#formulary/contract';
import type { FieldProblem } from '#kernel';
import type { Knowledge } from './knowledge.js';

const TERM_FIELDS: Partial<Record<TableName, string[]>> = {
  drugGroups: ['members'],
  interactions: ['these', 'those'],
  contraindications: ['drugs'],
  harms: ['drugs'],
};
/** A row must fill in one of these. */
const LIMIT_FIELDS: Partial<Record<TableName, [string, ...string[]]>> = {
  contraindications: ['conditions', 'underAgeMonths', 'clearanceUnder'],
  harms: ['above', 'below'],
  levels: ['troughOver', 'troughUnder', 'peakOver', 'infusionOver'],
};

/** A row that names no drug, or has no limit, would never raise its flag, and nobody would know. */
export function faultInSafetyRow(table: TableName, row: ReferenceRow, knowledge: Knowledge): FieldProblem | undefined {
  const cells: Record<string, unknown> = row;
  for (const field of TERM_FIELDS[table] ?? []) {
    const terms = cells[field] as string[];
    const unknown = knowledge.drugTerms.unknownAmong(terms);
    if (unknown) return { field, message: `"${unknown}" is not a known drug, class, category or drug group` };
    if (knowledge.drugTerms.namesIn(terms).size === 0) return { field, message: 'Name at least one drug' };
  }
  if (table === 'levels' && !knowledge.matcher.named(String(cells.drug)))
    return { field: 'drug', message: `"${String(cells.drug)}" is not a known drug. Add it to Drugs first` };
  if ('onlyFor' in row) {
    const unknown = row.onlyFor.find((words) => !knowledge.data.syndromes.some(({ name }) => name === words));
    if (unknown) return { field: 'onlyFor', message: `"${unknown}" is not the name of a syndrome` };
  }
  const limits = LIMIT_FIELDS[table];
  const isBlank = (field: string) => [cells[field] ?? []].flat().length === 0;
  return limits?.every(isBlank) ? { field: limits[0], message: 'Fill in this, or another limit' } : undefined;
}
