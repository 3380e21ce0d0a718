import { Controller } from '@nestjs/common';
import { exportReferenceRows, importReferenceRows, listReferenceRows } from '#formulary/contract';
import { removeReferenceRow, reviewDrugTexts, saveReferenceRow } from '#formulary/contract';
import { fieldsOf, keyOf, rowsIn, toCell } from '#formulary/domain';
import { writeCsv } from '#kernel/tables';
import { Call, Incoming, type CallTo } from '#platform/http';
import { knowledgeOf } from './knowledge-of.js';
import { ReferenceEditor } from './reference-editor.js';
import { ReferenceImporter } from './reference-importer.js';

@Controller()
export class ReferenceController {
  constructor(
    private readonly editor: ReferenceEditor,
    private readonly importer: ReferenceImporter,
  ) {}

  @Call(listReferenceRows)
  async list(@Incoming() { input, context }: CallTo<typeof listReferenceRows>) {
    const entries = [...(await knowledgeOf(context.reads)).entries(input.table)];
    return { rows: entries.map(([key, { row, revision }]) => ({ ...row, key, revision })) };
  }

  @Call(exportReferenceRows)
  async export(@Incoming() { input: { table }, context }: CallTo<typeof exportReferenceRows>) {
    const fields = fieldsOf(table);
    const rows: Record<string, unknown>[] = rowsIn((await knowledgeOf(context.reads)).entries(table));
    const csv = writeCsv([
      fields.map(({ header }) => header),
      ...rows.map((row) => fields.map(({ name }) => toCell(row[name]))),
    ]);
    return { name: `${table}.csv`, type: 'text/csv; charset=utf-8', content: Buffer.from(csv) };
  }

  @Call(saveReferenceRow)
  save(@Incoming() { input: { table, revision, ...row }, context }: CallTo<typeof saveReferenceRow>) {
    return this.editor.save(table, [row], context, revision);
  }

  @Call(removeReferenceRow)
  remove(@Incoming() { input: { table, key, revision }, context }: CallTo<typeof removeReferenceRow>) {
    return this.editor.remove(table, key, context, revision);
  }

  @Call(importReferenceRows)
  import(@Incoming() call: CallTo<typeof importReferenceRows>) {
    return this.importer.import(call);
  }

  @Call(reviewDrugTexts)
  review(@Incoming() { input: { texts, onlyUnreviewed, ...meaning }, context }: CallTo<typeof reviewDrugTexts>) {
    const rows = new Map(texts.map((text) => [keyOf(text), { text, ...meaning }]));
    return this.editor.save('matches', [...rows.values()], context, onlyUnreviewed ? null : undefined);
  }
}
