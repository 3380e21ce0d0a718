import { STARTER_CONTRAINDICATIONS } from './contraindications.js';
import { STARTER_DRUG_GROUPS } from './drug-groups.js';
import { ENZYME_INTERACTIONS } from './enzyme-interactions.js';
import { STARTER_HARMS, STARTER_LEVELS } from './harms.js';
import { OTHER_INTERACTIONS } from './other-interactions.js';

export const STARTER_SAFETY = {
  drugGroups: STARTER_DRUG_GROUPS,
  interactions: [...ENZYME_INTERACTIONS, ...OTHER_INTERACTIONS],
  contraindications: STARTER_CONTRAINDICATIONS,
  harms: STARTER_HARMS,
  levels: STARTER_LEVELS,
};
