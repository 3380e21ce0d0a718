import { auditArea } from '../audit/area';
import { formularyArea } from '../formulary/area';
import { intakeArea } from '../intake/area';
import { ipuArea } from '../ipu/area';
import { patientsArea } from '../patients/area';
import type { WebArea } from '../shared/area';
import { stewardshipArea } from '../stewardship/area';

const AREAS: WebArea[] = [stewardshipArea, ipuArea, formularyArea, patientsArea, intakeArea, auditArea];

export const SCREENS = AREAS.flatMap((area) => area.screens);
export const HOME_CARDS = AREAS.flatMap((area) => area.homeCards ?? []);
