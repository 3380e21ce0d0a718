import { auditArea } from '../audit/area';
import { calculatorsArea } from '../calculators/area';
import { carePlansArea } from '../care-plans/area';
import { cdsHooksArea } from '../cds-hooks/area';
import { chatArea } from '../chat/area';
import { formularyArea } from '../formulary/area';
import { healthServicesArea } from '../health-services/area';
import { identityArea } from '../identity/area';
import { intakeArea } from '../intake/area';
import { ipuArea } from '../ipu/area';
import { mediaArea } from '../media/area';
import { pathwaysArea } from '../pathways/area';
import { patientsArea } from '../patients/area';
import { reportsArea } from '../reports/area';
import { REPORTS_PATH, onDemand, type Screen, type WebArea } from '../shared/area';
import { stewardshipArea } from '../stewardship/area';
import { toolkitsArea } from '../toolkits/area';
import { upkeepArea } from '../upkeep/area';
import { vancomycinArea } from '../vancomycin/area';

const AREAS: WebArea[] = [
  stewardshipArea,
  pathwaysArea,
  ipuArea,
  formularyArea,
  patientsArea,
  calculatorsArea,
  vancomycinArea,
  toolkitsArea,
  mediaArea,
  carePlansArea,
  chatArea,
  intakeArea,
  reportsArea,
  auditArea,
  identityArea,
  healthServicesArea,
  cdsHooksArea,
  upkeepArea,
];

const AREA_SCREENS = AREAS.flatMap((area) => area.screens);

const REPORTS_INDEX: Screen = {
  path: REPORTS_PATH,
  title: 'Reports',
  access: 'signedIn',
  Component: onDemand(async () => (await import('./reports-index')).reportsIndexOf(AREA_SCREENS)),
};

export const SCREENS = [...AREA_SCREENS, REPORTS_INDEX];
export const HOME_CARDS = AREAS.flatMap((area) => area.homeCards ?? []);
