import type { ReferenceData } from '#formulary/contract';
import { ANTIBACTERIALS } from './antibacterials.js';
import { BETA_LACTAMS } from './beta-lactams.js';
import { STARTER_DOSES } from './doses/index.js';
import { EVERYDAY_DRUGS } from './everyday-drugs.js';
import { readFamily } from './family.js';
import { STARTER_FREQUENCIES } from './frequencies.js';
import { GUT_AND_METABOLISM } from './gut-and-metabolism.js';
import { HEART_AND_BLOOD } from './heart-and-blood.js';
import { IMMUNITY_AND_CANCER } from './immunity-and-cancer.js';
import { NERVOUS_SYSTEM } from './nervous-system.js';
import { STARTER_MICROBIOLOGY } from './microbiology/index.js';
import { OTHER_ANTI_INFECTIVES } from './other-anti-infectives.js';
import { OTHER_DRUGS } from './other-drugs.js';
import { STARTER_PRODUCTS } from './products.js';
import { STARTER_ROUTES } from './routes.js';
import { STARTER_SAFETY } from './safety/index.js';
import { STARTER_SOURCES } from './sources.js';
import { STARTER_SYNDROMES } from './syndromes.js';

const drugs = [
  BETA_LACTAMS,
  ANTIBACTERIALS,
  OTHER_ANTI_INFECTIVES,
  OTHER_DRUGS,
  HEART_AND_BLOOD,
  NERVOUS_SYSTEM,
  GUT_AND_METABOLISM,
  IMMUNITY_AND_CANCER,
  EVERYDAY_DRUGS,
]
  .flat()
  .flatMap(readFamily);

/** Each drug names the sources of its figures. The listings and traffic lights are a starting point, not a standard. */
export const STARTER_DATA: ReferenceData = {
  drugs: drugs.map(({ facts }) => facts),
  listings: drugs.map(({ listing }) => listing),
  products: STARTER_PRODUCTS,
  doses: STARTER_DOSES,
  ...STARTER_SAFETY,
  matches: [],
  routes: STARTER_ROUTES,
  frequencies: STARTER_FREQUENCIES,
  ...STARTER_MICROBIOLOGY,
  syndromes: STARTER_SYNDROMES,
  sources: STARTER_SOURCES,
};
