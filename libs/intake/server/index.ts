import { Module } from '@nestjs/common';
import { figuresStream, importStream, wardCheckStream } from '#intake/domain';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { figureFacts, importRecords, wardCheckRecords } from '#projections/intake';
import * as dataSources from './data-sources.js';
import { DataSources } from './data-sources.js';
import * as drugReviewQueries from './drug-review.queries.js';
import * as feedsCommands from './feeds/commands.js';
import { FeedStore } from './feeds/feed-store.js';
import { Inbox } from './feeds/inbox.js';
import { MllpListener } from './feeds/mllp.js';
import { Recorder } from './feeds/recorder.js';
import * as laboratoryReviewQueries from './laboratory-review.queries.js';
import { ReadingSettingsCheck } from './reading-settings.js';
import { UploadApplier } from './uploads/applier.js';
import { UploadChecks } from './uploads/checks.js';
import * as uploadsCommands from './uploads/commands.js';
import * as uploadsHistory from './uploads/history.js';
import { RecentImports } from './uploads/history.js';
import { ApplyImportsHandler, applyWhenReceived } from './uploads/jobs.js';
import { UploadFiles } from './uploads/upload-files.js';

export * from './figures.js';
export { framesIn } from './feeds/frames.js';
export { MllpListener };

const { controllers, handlers } = routesIn(
  dataSources,
  drugReviewQueries,
  feedsCommands,
  laboratoryReviewQueries,
  uploadsCommands,
  uploadsHistory,
);

@Module({
  imports: [PatientsModule],
  controllers,
  providers: [
    ...handlers,
    UploadFiles,
    UploadChecks,
    UploadApplier,
    ApplyImportsHandler,
    RecentImports,
    FeedStore,
    Recorder,
    Inbox,
    MllpListener,
    ReadingSettingsCheck,
    DataSources,
  ],
})
class IntakeModule {}

export const intakeArea: Area = {
  module: IntakeModule,
  streams: [importStream, figuresStream, wardCheckStream],
  projections: [importRecords, figureFacts, wardCheckRecords],
  reactions: [applyWhenReceived],
};
