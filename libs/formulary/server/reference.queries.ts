import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { exportReferenceRows, listReferenceRows } from '#formulary/contract';
import { fieldsOf, rowsIn, toCell } from '#formulary/domain';
import { writeCsv } from '#kernel/tables';
import { queryFor } from '#platform/http';
import { knowledgeOf } from './knowledge-of.js';

export class ListReferenceRows extends queryFor(listReferenceRows) {}

@QueryHandler(ListReferenceRows)
export class ListReferenceRowsHandler implements IQueryHandler<ListReferenceRows> {
  async execute({ input, context }: ListReferenceRows) {
    const entries = [...(await knowledgeOf(context.reads)).entries(input.table)];
    return { rows: entries.map(([key, { row, revision }]) => ({ ...row, key, revision })) };
  }
}

export class ExportReferenceRows extends queryFor(exportReferenceRows) {}

@QueryHandler(ExportReferenceRows)
export class ExportReferenceRowsHandler implements IQueryHandler<ExportReferenceRows> {
  async execute({ input: { table }, context }: ExportReferenceRows) {
    const fields = fieldsOf(table);
    const rows: Record<string, unknown>[] = rowsIn((await knowledgeOf(context.reads)).entries(table));
    const csv = writeCsv([
      fields.map(({ header }) => header),
      ...rows.map((row) => fields.map(({ name }) => toCell(row[name]))),
    ]);
    return { name: `${table}.csv`, type: 'text/csv; charset=utf-8', content: Buffer.from(csv) };
  }
}
