import type { Calculator, Content } from './calculator.js';
import * as antibiotics from './definitions/antibiotics.js';
import * as fluids from './definitions/fluids.js';
import * as kidneys from './definitions/kidneys.js';
import * as opioids from './definitions/opioids.js';
import * as scabies from './definitions/scabies.js';
import * as severity from './definitions/severity.js';
import * as size from './definitions/size.js';
import * as thrombosis from './definitions/thrombosis.js';
import * as twoLevel from './definitions/two-level.js';
import { REFERENCE_TABLES } from './tables.js';
import { AMINOGLYCOSIDE_ADVICE, VANCOMYCIN_ADVICE } from './vancomycin.js';

export const CALCULATORS = [
  kidneys,
  size,
  thrombosis,
  severity,
  antibiotics,
  twoLevel,
  scabies,
  fluids,
  opioids,
].flatMap((definitions) => Object.values(definitions) as Calculator[]);

/** The dose table raises flags from the first start. A prescriber sees its rows only once this is signed off. */
export const DOSE_RANGES: Content = {
  name: 'dose-ranges',
  title: "The dose table's usual ranges, on each antimicrobial's page",
  group: 'Doses',
  source: 'Each row of the Doses table names its source. A row that has none is not shown.',
  revision: 1,
};

/** Everything that is a draft until a health service signs it off. */
export const NEEDING_SIGN_OFF: Content[] = [
  ...CALCULATORS,
  ...REFERENCE_TABLES,
  VANCOMYCIN_ADVICE,
  AMINOGLYCOSIDE_ADVICE,
  DOSE_RANGES,
].filter(({ revision }) => revision !== undefined);
