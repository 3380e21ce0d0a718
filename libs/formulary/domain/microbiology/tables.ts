import type { ReferenceData, Standard } from '#formulary/contract';
import type { Drug } from '../drug.js';
import type { DrugMatcher } from '../matcher.js';
import type { Organisms } from './organisms.js';

/** The part of a health service's knowledge from which breakpoints and activity are worked out. */
export interface MicrobiologyTables {
  readonly data: ReferenceData;
  readonly drugs: readonly Drug[];
  readonly matcher: DrugMatcher;
  readonly organisms: Organisms;
  readonly standard: Standard | null;
  antimicrobialTested(text: string): Drug | null;
}
