import { Module } from '@nestjs/common';
import type { Area } from '#platform/catalogue';
import { eventIndex } from '#projections/audit';
import { AuditController } from './audit.controller.js';
import { ListActivityHandler, ReplayRecordHandler } from './audit.queries.js';

@Module({ controllers: [AuditController], providers: [ListActivityHandler, ReplayRecordHandler] })
class AuditModule {}

export const auditArea: Area = { module: AuditModule, projections: [eventIndex] };
