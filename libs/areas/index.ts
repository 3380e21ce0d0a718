import { auditArea } from '#audit/server';
import { demoArea } from '#demo/server';
import { formularyArea } from '#formulary/server';
import { healthServicesArea } from '#health-services/server';
import { identityArea } from '#identity/server';
import { intakeArea } from '#intake/server';
import { ipuArea } from '#ipu/server';
import { notificationsArea } from '#notifications/server';
import { patientsArea } from '#patients/server';
import { Catalogue } from '#platform/catalogue';
import { stewardshipArea } from '#stewardship/server';

const AREAS = [
  healthServicesArea,
  identityArea,
  notificationsArea,
  formularyArea,
  patientsArea,
  intakeArea,
  ipuArea,
  stewardshipArea,
  auditArea,
];

/** The areas that the api and the worker run. Outside the demo, the demo's routes and accounts do not exist. */
export const catalogueFor = ({ demo }: { demo: boolean }) => new Catalogue(demo ? [...AREAS, demoArea] : AREAS);
