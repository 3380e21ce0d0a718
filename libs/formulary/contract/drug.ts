import { z } from 'zod';
import { keysOf, text } from '#kernel';
import { cell } from './cells.js';

/** The classes that have stewardship lists. */
export const drugClass = z.enum(['antimicrobial', 'antithrombotic', 'opioid']);
export type DrugClass = z.infer<typeof drugClass>;

/** Green is unrestricted, yellow is allowed for listed indications, red needs approval. They are local policy. */
export const trafficLight = z.enum(['green', 'yellow', 'red']);
export type TrafficLight = z.infer<typeof trafficLight>;

export const CLASS_OF_CATEGORY = {
  antibacterial: 'antimicrobial',
  antifungal: 'antimicrobial',
  antiviral: 'antimicrobial',
  antiparasitic: 'antimicrobial',
  anticoagulant: 'antithrombotic',
  antiplatelet: 'antithrombotic',
  thrombolytic: 'antithrombotic',
  opioid: 'opioid',
  laxative: null,
  analgesic: null,
  sedative: null,
  other: null,
} as const satisfies Record<string, DrugClass | null>;

export const DRUG_PROPERTIES = {
  nephrotoxic: 'Can harm the kidneys',
  renalDosing: 'Dose depends on kidney function',
  needsLevels: 'Needs blood levels',
  wellAbsorbed: 'Well absorbed by mouth',
  notAbsorbed: 'Hardly absorbed by mouth',
  topicalOnly: 'Used only where it is put',
  onlyAlone: 'Not counted when named with another drug, as a diluent is',
  urineOnly: 'Treats only the lower urinary tract',
  coversAnaerobes: 'Covers anaerobes',
  coversMrsa: 'Covers MRSA',
  coversPseudomonas: 'Covers Pseudomonas',
  coversAtypicals: 'Covers atypical pneumonia',
  betaLactam: 'Beta-lactam',
  heparin: 'A heparin',
  needsInr: 'Monitored by INR',
};
export type DrugProperty = keyof typeof DRUG_PROPERTIES;

export const AWARE_GROUPS = ['Access', 'Watch', 'Reserve'] as const;

export const ATC_CODE = /^[A-Z]\d\d[A-Z]([A-Z](\d\d)?)?$/;

const doseWithInhibitor = text(20).regex(/^\d+(\.\d+)?=\d+(\.\d+)?$/, 'Write each as 4.5=4');

export const drugFacts = z.object({
  name: cell.name('Name', 100),
  category: cell.choice('Category', keysOf(CLASS_OF_CATEGORY)),
  family: cell.text('Class', 100),
  atc: cell.code('ATC code', ATC_CODE, 'Write it as J01DH02'),
  aliases: cell.list('Spellings, brands and abbreviations'),
  sharedBrands: cell.list('Brands that also hold other drugs'),
  ingredients: cell.list('Ingredients', 'For a combination'),
  codes: cell.list('Laboratory codes', 'Read in cultures only, never in orders'),
  allergyGroup: cell.text('Allergy group', 100),
  sideChains: cell.list('Side chains', 'Drugs that share one may cross-react'),
  properties: cell.choices('Properties', keysOf(DRUG_PROPERTIES)),
  breadth: cell.number('Breadth of spectrum', 1, 5, '1 is the narrowest and 5 the broadest'),
  aware: cell.optionalChoice('AWaRe group', AWARE_GROUPS),
  awareInjected: cell.optionalChoice('AWaRe group when injected', AWARE_GROUPS, 'Only if it differs'),
  dddOral: cell.number('DDD by mouth', 0.000001, 1000),
  dddInjected: cell.number('DDD injected', 0.000001, 1000),
  dddUnit: cell.optionalChoice('DDD unit', ['g', 'MU'], 'Grams, or million units'),
  dddYear: cell.number('DDD year', 1980, 2100),
  inhibitorDoses: cell.list(
    'Doses that include an inhibitor',
    'Grams of the whole = grams of the first ingredient: 4.5=4',
    doseWithInhibitor,
  ),
  mgInMillionUnits: cell.laterNumber('Milligrams in a million units', 0.001, 1e6, 'For a drug that is charted in both'),
  morphineOral: cell.number('Morphine factor by mouth', 0.001, 10_000, 'For each mg'),
  morphineInjected: cell.number('Morphine factor injected', 0.001, 10_000, 'For each mg'),
  morphineSublingual: cell.number('Morphine factor under the tongue', 0.001, 10_000, 'For each mg'),
  morphinePatch: cell.number('Morphine factor as a patch', 0.001, 10_000, 'For each microgram an hour'),
  source: cell.text('Sources', 500, 'Where the figures come from, and what is unverified'),
});
export type DrugFacts = z.infer<typeof drugFacts>;

/** A health service's policy on a drug. One for a site replaces the service's at that site. */
export const listing = z.object({
  drug: cell.name('Drug', 100),
  site: cell.text('Site', 100, 'Blank for the whole health service'),
  listed: cell.yesNo('Listed'),
  trafficLight: cell.optionalChoice('Traffic light', trafficLight.options),
  watched: cell.yesNo('Watched', 'Puts its patients on the main list, as yellow and red always do'),
  indications: cell.indications('Allowed indications'),
  approver: cell.text('Who approves'),
  shortage: cell.text('Shortage', 500),
  alternatives: cell.list('Alternatives'),
  pathways: cell.links('Pathways'),
  toolkits: cell.links('Toolkits'),
  sources: cell.list('Reference sources', 'By their IDs'),
  notes: cell.text('Notes', 1000),
});
export type Listing = z.infer<typeof listing>;
