import { Module } from '@nestjs/common';
import { monographStream, referenceStream } from '#formulary/domain';
import type { Area } from '#platform/catalogue';
import { Signals } from '#platform/database';
import { routesIn } from '#platform/http';
import { Presence } from '#platform/presence';
import { monographRecords, referenceChangeFacts } from '#projections/formulary';
import * as formularyQueries from './formulary.queries.js';
import { forgetKnowledge } from './knowledge-of.js';
import * as monographCommands from './monograph.commands.js';
import * as monographQueries from './monograph.queries.js';
import { ReferenceEditor } from './reference-editor.js';
import { ReferenceImporter } from './reference-importer.js';
import * as referenceCommands from './reference.commands.js';
import * as referenceQueries from './reference.queries.js';

export * from './knowledge-of.js';
export { referenceStreamIdOf } from './reference-editor.js';
export { SaveMonographDraft, SignOffMonograph, StartMonograph } from './monograph.commands.js';
export { ReferenceEditor };

const { controllers, handlers } = routesIn(
  formularyQueries,
  monographCommands,
  monographQueries,
  referenceCommands,
  referenceQueries,
);

@Module({
  controllers,
  providers: [...handlers, ReferenceEditor, ReferenceImporter, Presence],
  exports: [ReferenceEditor],
})
export class FormularyModule {
  constructor(signals: Signals) {
    signals.on('rebuilt', forgetKnowledge);
  }
}

export const formularyArea: Area = {
  module: FormularyModule,
  streams: [referenceStream, monographStream],
  projections: [referenceChangeFacts, monographRecords],
};
