import { z } from 'zod';
import { keysOf } from '#kernel';
import { cell, later } from './cells.js';

/** Where an infection is, as a sentence says it. */
export const BODY_SITES = {
  blood: 'the blood',
  brain: 'the brain and CSF',
  heart: 'the heart',
  lung: 'the lung',
  kidney: 'the kidney and prostate',
  bladder: 'the bladder',
  abdomen: 'the abdomen',
  gut: 'the gut',
  bone: 'bones and joints',
  skin: 'skin and soft tissue',
  throat: 'the ear, nose and throat',
  eye: 'the eye',
  genital: 'the genital tract',
  other: 'this site',
};
export type BodySite = keyof typeof BODY_SITES;

/** `mecA` is meticillin resistance in a staphylococcus other than S. aureus. `CRE` is any carbapenem resistance. */
export const MARKERS = [
  'MRSA',
  'mecA',
  'VRE',
  'ESBL',
  'AmpC',
  'CRE',
  'CPE',
  'KPC',
  'NDM',
  'VIM',
  'IMP',
  'OXA-48',
  'beta-lactamase',
  'inducible clindamycin resistance',
] as const;
export type Marker = (typeof MARKERS)[number];

export const STANDARDS = ['EUCAST', 'CLSI'] as const;
export type Standard = (typeof STANDARDS)[number];

const source = cell.text('Sources', 500);

export const organism = z.object({
  name: cell.name('Name'),
  kind: cell.choice('Kind', ['gramPositive', 'gramNegative', 'anaerobe', 'mycobacterium', 'fungus', 'other']),
  aliases: cell.list('Other names'),
  skinFlora: cell.yesNo('Skin flora', 'Often a contaminant in blood'),
  family: later(cell.text('Family', 100)),
  groups: later(cell.list('Groups', 'Other rows that it belongs to. A species belongs to its genus without this')),
  elsewhere: later(
    cell.optionalChoice('Away from sterile sites', ['pathogen', 'coloniser'], 'Blank where it may be either'),
  ),
  codes: later(cell.list('Laboratory codes', 'Read only when a code is the whole name')),
  snomed: later(cell.text('SNOMED CT code', 20)),
  source: later(source),
});

export const specimen = z.object({
  name: cell.name('Name', 100),
  bodySite: cell.choice('Site', keysOf(BODY_SITES)),
  kind: cell.optionalChoice('Kind', ['sterile', 'notSterile', 'screen'], 'Blank for words that name no specimen'),
  aliases: cell.list('Words for it'),
  codes: cell.list('Laboratory codes', 'Read only when a code is the whole text'),
  priority: cell.number('Priority', 0, 1000, 'Where a text names several specimens, the lowest stands'),
  source,
});

export const laboratoryText = z.object({
  text: cell.name('Text as written', 500),
  kind: cell.choice('Kind', ['organism', 'specimen']),
  meaning: cell.text('Meaning', 200, 'A name from Organisms or Specimens. Blank for a text that is no organism'),
});

export const EFFECTS = [
  'intrinsic',
  'inactive',
  'unreliable',
  'presumedInactive',
  'presumedActive',
  'followsTest',
  'followsSusceptible',
  'followsResistant',
  'marks',
  'together',
] as const;

const DRUG_TERMS = 'Names, classes such as cephalosporins, or properties. Blank for any';

export const activityRule = z.object({
  name: cell.name('Reason'),
  effect: cell.choice('Effect', EFFECTS),
  organisms: cell.list('Organisms', 'Species, genera or groups. Blank for any'),
  drugs: cell.list('Drugs', DRUG_TERMS),
  exceptOrganisms: cell.list('Except organisms'),
  exceptDrugs: cell.list('Except drugs'),
  markers: cell.choices('Markers', MARKERS),
  tested: cell.list('Drugs tested', 'Whose result is followed, or gives the marker'),
  bodySites: cell.choices('Sites', keysOf(BODY_SITES)),
  given: cell.optionalChoice('Only when', ['oral', 'injected']),
  source,
});

export const breakpoint = z.object({
  guideline: cell.name('Guideline', 40),
  organism: cell.name('Organism'),
  antimicrobial: cell.name('Antimicrobial', 100),
  method: cell.choice('Method', ['MIC', 'DISK']),
  infection: cell.text('Only for', 100, 'Such as Meningitis, Non-meningitis, Oral or Urinary tract infection'),
  diskDose: cell.text('Disk', 40),
  breakpointS: cell.number('Susceptible', 0, 10_000, 'An MIC up to this, or a zone from this'),
  breakpointR: cell.number('Resistant', 0, 10_000, 'Past this for EUCAST, and from this for CLSI'),
  isSdd: cell.yesNo('Dose-dependent', 'What lies between is SDD, and not I'),
  source,
});

export const LABORATORY = 'Laboratory';

export const laboratory = z.object({
  name: cell.choice('Name', [LABORATORY]),
  standard: cell.optionalChoice('Standard', STANDARDS, 'Under EUCAST, I means susceptible at increased exposure'),
});
