import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import type { TableName, importReferenceRows } from '#formulary/contract';
import { RowChecker, fieldsOf, type CheckedRow } from '#formulary/domain';
import { Refusal, plural, type FieldProblem, type Recorded } from '#kernel';
import { TableReader, optional, refuseFile, required } from '#kernel/tables';
import type { SentFile } from '#platform/http';
import { readSheet } from '#platform/spreadsheets';
import { ReferenceEditor, isChanged } from './reference-editor.js';

const MAX_ROWS = 20_000;
const MAX_FAULTS_NAMED = 10;
/** EventStoreDB takes at most 1 MiB in one append. */
const MAX_APPEND_CHARACTERS = 300_000;

const SYNONYMS: Partial<Record<string, string[]>> = {
  drug: ['name', 'drug name', 'medicine', 'antimicrobial name'],
  trafficLight: ['classification', 'light', 'restriction'],
  text: ['string match'],
  drugs: ['actual name'],
  antimicrobial: ['ab', 'antibiotic', 'drug', 'agent'],
  infection: ['site'],
};

@Injectable()
export class ReferenceImporter {
  constructor(private readonly editor: ReferenceEditor) {}

  async import({ input: { table, dryRun }, context, file }: SentFile<typeof importReferenceRows>) {
    const content = await buffer(file);
    const checker = new RowChecker(table, await this.editor.current(context), await this.editor.sitesOf(context));
    const { rows, ignoredColumns } = await readRows(table, content, checker);
    const changed = rows.filter(isChanged);

    // No idempotency key: an import records only what differs, so trying again finishes one that was cut short.
    let saved: Recorded | undefined;
    for (const part of dryRun ? [] : inParts(changed)) {
      saved = await this.editor.save(table, part, { ...context, request: undefined });
    }
    const added = changed.filter(({ before }) => !before).length;
    return {
      ...saved,
      added,
      changed: changed.length - added,
      unchanged: rows.length - changed.length,
      ignoredColumns,
    };
  }
}

async function readRows(table: TableName, content: Buffer, checker: RowChecker) {
  const fields = fieldsOf(table);
  const columns = fields.map(({ name, header, label }, index) => {
    const column = index === 0 ? required : optional;
    return [name, column((text) => text.replace(/\p{Zs}/gu, ' '), header, label, ...(SYNONYMS[name] ?? []))] as const;
  });
  const reader = new TableReader(Object.fromEntries(columns), { timeZone: 'UTC' }, MAX_ROWS);

  const rows: CheckedRow[] = [];
  const faults: FieldProblem[] = [];
  for await (const { row, values, rejection } of reader.read(readSheet(() => Readable.from([content])))) {
    const fault = (column: string | null | undefined, message: string) =>
      faults.push({ field: column ? `Row ${row}, ${column}` : `Row ${row}`, message });
    if (rejection) {
      fault(rejection.column, rejection.reason);
      continue;
    }
    const given = fields.filter(({ name }) => reader.has(name)).map(({ name }) => [name, values[name] ?? ''] as const);
    // A rule or a fence below the table would otherwise be added as a row. A reviewed text may be anything.
    if (table !== 'matches' && !/[\p{L}\p{N}]/u.test(given[0]?.[1] ?? '')) {
      fault(fields[0]?.header, 'This has no letter or digit');
      continue;
    }
    const checked = checker.check(Object.fromEntries(given));
    for (const { field, message } of checked.problems)
      fault(fields.find(({ name }) => name === field)?.header, message);
    rows.push(checked);
  }

  if (faults.length > 0) {
    const named = faults.slice(0, MAX_FAULTS_NAMED);
    const causes = named.map(({ field, message }) => `${field}: ${message}.`).join(' ');
    throw new Refusal(
      'FILE_HAS_FAULTS',
      `The file has ${plural(faults.length, 'fault')}. ${causes} Nothing was recorded.`,
      422,
      named,
    );
  }
  if (rows.length === 0) throw refuseFile('NO_ROWS', 'The file has a header and no rows.');
  return { rows, ignoredColumns: reader.ignoredColumns };
}

function* inParts(rows: CheckedRow[]) {
  let [part, size] = [[] as CheckedRow['row'][], 0];
  for (const { row } of rows) {
    part.push(row);
    size += JSON.stringify(row).length;
    if (size < MAX_APPEND_CHARACTERS) continue;
    yield part;
    [part, size] = [[], 0];
  }
  if (part.length > 0) yield part;
}
