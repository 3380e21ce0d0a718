import type { Migrations } from '#platform/database';
import { auditMigrations } from './audit.js';
import { calculatorMigrations } from './calculators.js';
import { carePlanMigrations } from './care-plans.js';
import { cdsHookMigrations } from './cds-hooks.js';
import { chatMigrations } from './chat.js';
import { formularyMigrations } from './formulary.js';
import { healthServiceMigrations } from './health-services.js';
import { identityMigrations } from './identity.js';
import { intakeMigrations } from './intake.js';
import { ipuMigrations } from './ipu.js';
import { mediaMigrations } from './media.js';
import { notificationMigrations } from './notifications.js';
import { pathwayMigrations } from './pathways.js';
import { patientMigrations } from './patients.js';
import { platformMigrations } from './platform.js';
import { presenceMigrations } from './presence.js';
import { reportMigrations } from './reports.js';
import { stewardshipMigrations } from './stewardship.js';
import { toolkitMigrations } from './toolkits.js';
import { surveyMigrations } from './surveys.js';
import { upkeepMigrations } from './upkeep.js';
import { vancomycinMigrations } from './vancomycin.js';

/** The first release's tables, by area. Nothing here may change. */
export const format1Migrations: Migrations = {
  ...platformMigrations,
  ...presenceMigrations,
  ...healthServiceMigrations,
  ...identityMigrations,
  ...notificationMigrations,
  ...mediaMigrations,
  ...formularyMigrations,
  ...calculatorMigrations,
  ...patientMigrations,
  ...intakeMigrations,
  ...ipuMigrations,
  ...vancomycinMigrations,
  ...stewardshipMigrations,
  ...pathwayMigrations,
  ...toolkitMigrations,
  ...surveyMigrations,
  ...carePlanMigrations,
  ...chatMigrations,
  ...reportMigrations,
  ...cdsHookMigrations,
  ...auditMigrations,
  ...upkeepMigrations,
};
