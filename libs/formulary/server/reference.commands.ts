import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { importReferenceRows, removeReferenceRow, reviewDrugTexts, saveReferenceRow } from '#formulary/contract';
import { keyOf } from '#formulary/domain';
import { commandFor, fileCommandFor } from '#platform/http';
import { ReferenceEditor } from './reference-editor.js';
import { ReferenceImporter } from './reference-importer.js';

export class SaveReferenceRow extends commandFor(saveReferenceRow) {}

@CommandHandler(SaveReferenceRow)
export class SaveReferenceRowHandler implements ICommandHandler<SaveReferenceRow> {
  constructor(private readonly editor: ReferenceEditor) {}

  execute({ input: { table, revision, ...row }, context }: SaveReferenceRow) {
    return this.editor.save(table, [row], context, revision);
  }
}

export class RemoveReferenceRow extends commandFor(removeReferenceRow) {}

@CommandHandler(RemoveReferenceRow)
export class RemoveReferenceRowHandler implements ICommandHandler<RemoveReferenceRow> {
  constructor(private readonly editor: ReferenceEditor) {}

  execute({ input: { table, key, revision }, context }: RemoveReferenceRow) {
    return this.editor.remove(table, key, context, revision);
  }
}

export class ImportReferenceRows extends fileCommandFor(importReferenceRows) {}

@CommandHandler(ImportReferenceRows)
export class ImportReferenceRowsHandler implements ICommandHandler<ImportReferenceRows> {
  constructor(private readonly importer: ReferenceImporter) {}

  execute(command: ImportReferenceRows) {
    return this.importer.import(command);
  }
}

export class ReviewDrugTexts extends commandFor(reviewDrugTexts) {}

@CommandHandler(ReviewDrugTexts)
export class ReviewDrugTextsHandler implements ICommandHandler<ReviewDrugTexts> {
  constructor(private readonly editor: ReferenceEditor) {}

  execute({ input: { texts, onlyUnreviewed, ...meaning }, context }: ReviewDrugTexts) {
    const rows = new Map(texts.map((text) => [keyOf(text), { text, ...meaning }]));
    return this.editor.save('matches', [...rows.values()], context, onlyUnreviewed ? null : undefined);
  }
}
