import { antimicrobialsArea } from '#antimicrobials/server';
import { auditArea } from '#audit/server';
import { calculatorsArea } from '#calculators/server';
import { carePlansArea } from '#care-plans/server';
import { cdsHooksArea } from '#cds-hooks/server';
import { chatArea } from '#chat/server';
import { demoArea } from '#demo/server';
import { formularyArea } from '#formulary/server';
import { healthServicesArea } from '#health-services/server';
import { identityArea } from '#identity/server';
import { intakeArea } from '#intake/server';
import { ipuArea } from '#ipu/server';
import { mediaArea } from '#media/server';
import { notificationsArea } from '#notifications/server';
import { pathwaysArea } from '#pathways/server';
import { patientsArea } from '#patients/server';
import { Catalogue } from '#platform/catalogue';
import { reportsArea } from '#reports/server';
import { stewardshipArea } from '#stewardship/server';
import { toolkitsArea } from '#toolkits/server';
import { surveysArea } from '#surveys/server';
import { upkeepArea } from '#upkeep/server';
import { vancomycinArea } from '#vancomycin/server';

const AREAS = [
  healthServicesArea,
  identityArea,
  notificationsArea,
  mediaArea,
  formularyArea,
  calculatorsArea,
  patientsArea,
  intakeArea,
  ipuArea,
  vancomycinArea,
  stewardshipArea,
  pathwaysArea,
  toolkitsArea,
  surveysArea,
  carePlansArea,
  chatArea,
  reportsArea,
  antimicrobialsArea,
  cdsHooksArea,
  auditArea,
  upkeepArea,
];

/** The areas that the api and the worker run. Outside the demo, the demo's routes and accounts do not exist. */
export const catalogueFor = ({ demo }: { demo: boolean }) => new Catalogue(demo ? [...AREAS, demoArea] : AREAS);
