import { Module } from '@nestjs/common';
import { figuresStream, importStream, wardCheckStream } from '#intake/domain';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { figureFacts, importRecords, wardCheckRecords } from '#projections/intake';
import { ConfirmWardHandler, DataSources, ListDataSourcesHandler } from './data-sources.js';
import { DrugReviewController } from './drug-review/index.js';
import { LaboratoryReviewController } from './laboratory-review.controller.js';
import { FEED_HANDLERS } from './feeds/commands.js';
import { FeedStore } from './feeds/feed-store.js';
import { Inbox } from './feeds/inbox.js';
import { MllpListener } from './feeds/mllp.js';
import { Recorder } from './feeds/recorder.js';
import { IntakeController } from './intake.controller.js';
import { ReadingSettingsCheck } from './reading-settings.js';
import { UploadApplier } from './uploads/applier.js';
import { UploadChecks } from './uploads/checks.js';
import { ReadColumnsHandler, UploadFileHandler, WithdrawImportHandler } from './uploads/commands.js';
import { ListImportsHandler, RecentImports } from './uploads/history.js';
import { ApplyImportsHandler, applyWhenReceived } from './uploads/jobs.js';
import { UploadFiles } from './uploads/upload-files.js';

export * from './figures.js';
export { framesIn } from './feeds/frames.js';
export { MllpListener };

@Module({
  imports: [PatientsModule],
  controllers: [DrugReviewController, LaboratoryReviewController, IntakeController],
  providers: [
    ...[UploadFiles, UploadChecks, UploadApplier, ApplyImportsHandler, RecentImports, ListImportsHandler],
    ...[FeedStore, Recorder, Inbox, MllpListener, ...FEED_HANDLERS],
    ...[UploadFileHandler, ReadColumnsHandler, WithdrawImportHandler, ReadingSettingsCheck],
    ...[DataSources, ListDataSourcesHandler, ConfirmWardHandler],
  ],
})
class IntakeModule {}

export const intakeArea: Area = {
  module: IntakeModule,
  streams: [importStream, figuresStream, wardCheckStream],
  projections: [importRecords, figureFacts, wardCheckRecords],
  reactions: [applyWhenReceived],
};
