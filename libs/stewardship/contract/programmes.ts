import { z } from 'zod';
import { drugClass, type DrugClass } from '#formulary/contract';
import type { Privilege } from '#kernel';

/** A class of drug, or `general` for the ward pharmacist, who looks at every medicine. */
export const programmeClass = z.enum([...drugClass.options, 'general']);
export type ProgrammeClass = z.infer<typeof programmeClass>;

export const REASONS = {
  cease: 'Cease',
  intravenousTxTooLong: 'Change to oral',
  changeAntimicrobial: 'Change antimicrobial',
  doseIncorrect: 'Correct the dose',
  allergyMismatch: 'Allergy mismatch',
  clarifyIndication: 'Clarify the indication',
  suggestIDConsult: 'Suggest an infectious diseases consult',
  suggestMicroTesting: 'Suggest microbiology testing',
  suggestTDM: 'Suggest drug level monitoring',
  microMismatch: 'Microbiology mismatch',
  thromboticWithhold: 'Withhold',
  noDVTProph: 'No VTE prophylaxis',
  measureThrombosis: 'Measure coagulation',
  addNonOpioid: 'Add a non-opioid analgesic',
  opioideNoLax: 'Opioid without a laxative',
  reviewInteraction: 'Review an interaction',
  omittedMedicine: 'Chart an omitted medicine',
  reconcileDiscrepancy: 'Resolve a discrepancy',
  other: 'Other',
};
export type Reason = keyof typeof REASONS;

/** What differs between the kinds of stewardship. */
export interface Programme {
  readonly drugClass: ProgrammeClass;
  /** Names its lists in the API. */
  readonly slug: string;
  /** The address of its main list's page. */
  readonly page: string;
  readonly team: Privilege;
  readonly reasons: readonly Reason[];
}

export const PROGRAMMES: Record<ProgrammeClass, Programme> = {
  antimicrobial: {
    drugClass: 'antimicrobial',
    slug: 'ams',
    page: '/StewardshipListAMS',
    team: 'amsTeam',
    reasons: [
      'cease',
      'intravenousTxTooLong',
      'changeAntimicrobial',
      'doseIncorrect',
      'allergyMismatch',
      'clarifyIndication',
      'suggestIDConsult',
      'suggestMicroTesting',
      'suggestTDM',
      'microMismatch',
      'reviewInteraction',
      'omittedMedicine',
      'other',
    ],
  },
  antithrombotic: {
    drugClass: 'antithrombotic',
    slug: 'anticoag',
    page: '/StewardshipListAnticoag',
    team: 'thromboticTeam',
    reasons: [
      'cease',
      'thromboticWithhold',
      'doseIncorrect',
      'noDVTProph',
      'measureThrombosis',
      'reviewInteraction',
      'omittedMedicine',
      'other',
    ],
  },
  opioid: {
    drugClass: 'opioid',
    slug: 'opioid',
    page: '/StewardshipListOpioid',
    team: 'opioidTeam',
    reasons: [
      'cease',
      'doseIncorrect',
      'addNonOpioid',
      'opioideNoLax',
      'reviewInteraction',
      'omittedMedicine',
      'other',
    ],
  },
  general: {
    drugClass: 'general',
    slug: 'pharmacy',
    page: '/PharmacyWardList',
    team: 'pharmacyTeam',
    reasons: [
      'cease',
      'doseIncorrect',
      'omittedMedicine',
      'reconcileDiscrepancy',
      'allergyMismatch',
      'reviewInteraction',
      'clarifyIndication',
      'suggestTDM',
      'other',
    ],
  },
};

export const STEWARDS = { anyOf: Object.values(PROGRAMMES).map(({ team }) => team) };

/** One of something for each class of drug. */
export const perDrugClass = <Each>(make: (programme: Programme) => Each): Record<DrugClass, Each> => ({
  antimicrobial: make(PROGRAMMES.antimicrobial),
  antithrombotic: make(PROGRAMMES.antithrombotic),
  opioid: make(PROGRAMMES.opioid),
});

/** One of something for each programme. */
export const perProgramme = <Each>(make: (programme: Programme) => Each): Record<ProgrammeClass, Each> => ({
  ...perDrugClass(make),
  general: make(PROGRAMMES.general),
});
