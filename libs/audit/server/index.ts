import { Module } from '@nestjs/common';
import type { Area } from '#platform/catalogue';
import { eventIndex } from '#projections/audit';
import { AccessController } from './access.controller.js';
import { AuditController } from './audit.controller.js';
import { ExportCaseHandler } from './case-export.js';
import { GetDashboardHandler } from './dashboard.js';
import { Entries } from './entries.js';
import { GetChoicesHandler, SearchHistoryHandler } from './history.queries.js';
import { IpuFileController } from './ipu-file.controller.js';
import { Moments } from './moments.js';
import { PastStates } from './past-states.js';
import { FindPatientListsHandler } from './patient-lists.js';
import { People } from './people.js';
import { ListStepsHandler, ReplayListHandler, ReplayRecordHandler } from './replay.queries.js';

@Module({
  controllers: [AuditController, AccessController, IpuFileController],
  providers: [
    ...[Entries, Moments, PastStates, People, SearchHistoryHandler, GetChoicesHandler, GetDashboardHandler],
    ...[ListStepsHandler, ReplayRecordHandler, ReplayListHandler, ExportCaseHandler, FindPatientListsHandler],
  ],
})
class AuditModule {}

export const auditArea: Area = { module: AuditModule, projections: [eventIndex] };
