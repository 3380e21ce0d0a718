import { Module } from '@nestjs/common';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { eventIndex } from '#projections/audit';
import * as accessCommands from './access.commands.js';
import * as accessQueries from './access.queries.js';
import * as auditQueries from './audit.queries.js';
import * as caseExport from './case-export.js';
import * as dashboard from './dashboard.js';
import { Entries } from './entries.js';
import * as historyQueries from './history.queries.js';
import * as ipuFileQueries from './ipu-file.queries.js';
import { Moments } from './moments.js';
import { PastStates } from './past-states.js';
import * as patientLists from './patient-lists.js';
import { People } from './people.js';
import * as replayQueries from './replay.queries.js';

const { controllers, handlers } = routesIn(
  accessCommands,
  accessQueries,
  auditQueries,
  caseExport,
  dashboard,
  historyQueries,
  ipuFileQueries,
  patientLists,
  replayQueries,
);

export { Moments };

@Module({
  controllers,
  providers: [...handlers, Entries, Moments, PastStates, People],
})
class AuditModule {}

export const auditArea: Area = { module: AuditModule, projections: [eventIndex] };
