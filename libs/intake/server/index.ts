import { Module } from '@nestjs/common';
import { importStream } from '#intake/domain';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { importRecords } from '#projections/intake';
import { ApplyImportsHandler, applyWhenReceived } from './apply-imports.job.js';
import { DrugReviewController } from './drug-review/index.js';
import { IntakeController } from './intake.controller.js';
import { LastArrival, RecentImports } from './intake.lists.js';
import { UploadFileHandler } from './upload-file.js';
import { WardLists } from './ward-lists.js';

@Module({
  imports: [PatientsModule],
  controllers: [DrugReviewController, IntakeController],
  providers: [WardLists, UploadFileHandler, ApplyImportsHandler, RecentImports, LastArrival],
})
class IntakeModule {}

export const intakeArea: Area = {
  module: IntakeModule,
  streams: [importStream],
  projections: [importRecords],
  reactions: [applyWhenReceived],
};
