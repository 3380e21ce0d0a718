import { Module } from '@nestjs/common';
import { monographStream, referenceStream } from '#formulary/domain';
import type { Area } from '#platform/catalogue';
import { Signals } from '#platform/database';
import { Presence } from '#platform/presence';
import { monographRecords, referenceChangeFacts } from '#projections/formulary';
import { forgetKnowledge } from './knowledge-of.js';
import { FormularyController } from './formulary.controller.js';
import { ChangeMonographHandler, StartMonographHandler } from './monograph.commands.js';
import { MonographController } from './monograph.controller.js';
import { ReferenceEditor } from './reference-editor.js';
import { ReferenceImporter } from './reference-importer.js';
import { ReferenceController } from './reference.controller.js';

export * from './knowledge-of.js';
export { referenceStreamIdOf } from './reference-editor.js';
export { ChangeMonograph, StartMonograph } from './monograph.commands.js';
export { ReferenceEditor };

@Module({
  controllers: [FormularyController, ReferenceController, MonographController],
  providers: [ReferenceEditor, ReferenceImporter, StartMonographHandler, ChangeMonographHandler, Presence],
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
