import type { BodySite } from '#formulary/contract';
import { isA, markerLabels, readIsolates, type Knowledge, type ReadIsolate, type Specimen } from '#formulary/domain';
import { HOUR_MS, daysBefore } from '#kernel';
import type { Culture } from '#patients/contract';
import { culturesAmong } from '#patients/domain';
import { lastDischargeIn, type ClinicalState } from './clinical-state.js';

export const CULTURES_COUNT_FOR_DAYS = 14;
/** A culture taken in the emergency department or by a GP belongs to the stay that follows. */
const BEFORE_ADMISSION_DAYS = 2;
/** No course for growth from a sterile site is over within a week, whatever stay it was found in. */
const STERILE_BEFORE_ADMISSION_DAYS = 7;
const SAME_SAMPLING_HOURS = 24;
const STAIN = /^(Gram-|Yeast$)/;

export const C_DIFFICILE = 'Clostridioides difficile';
export const AUREUS = ['Staphylococcus aureus complex', 'Staphylococcus aureus', 'Staphylococcus lugdunensis'];

export interface Growth extends ReadIsolate {
  readonly culture: Culture;
  /** Null where it is missing or not known. */
  readonly specimen: Specimen | null;
  readonly site: BodySite;
}

export const isSterile = ({ specimen }: Growth) => specimen?.kind === 'sterile';
export const isScreen = ({ specimen, organism }: Growth) => specimen?.kind === 'screen' && !isA(organism, C_DIFFICILE);
export const isInBlood = (growth: Growth) => isSterile(growth) && growth.site === 'blood';
export const hoursApart = (a: Culture, b: Culture) =>
  Math.abs(Date.parse(a.collected.at) - Date.parse(b.collected.at)) / HOUR_MS;

function growthsIn(culture: Culture, knowledge: Knowledge): Growth[] {
  const specimen = knowledge.specimens.read(culture.specimen);
  return readIsolates(culture.isolates, knowledge).map((isolate) => {
    const isAntigen =
      specimen?.bodySite === 'bladder' && isA(isolate.organism, 'Legionella', 'Streptococcus pneumoniae');
    const isColitis = specimen?.kind !== 'sterile' && isA(isolate.organism, C_DIFFICILE);
    const site = isColitis ? 'gut' : isAntigen ? 'lung' : (specimen?.bodySite ?? 'other');
    return Object.assign({}, isolate, { culture, specimen, site } as const);
  });
}

/** A Gram stain gives way to the organism that it became, and a repeat with no results takes those of the first. */
function settled(growths: Growth[]): Growth[] {
  const isNamedBy = (vague: Growth, other: Growth) =>
    other.specimen === vague.specimen &&
    other.name !== vague.name &&
    isA(other.organism, vague.name) &&
    (!vague.culture.isFinal || (other.culture !== vague.culture && STAIN.test(vague.name))) &&
    hoursApart(other.culture, vague.culture) <= SAME_SAMPLING_HOURS;
  // A panel detects an order and a genus as well as the species.
  const isDetectedAs = (vague: Growth, other: Growth) =>
    other.culture === vague.culture &&
    other.name !== vague.name &&
    isA(other.organism, vague.name) &&
    vague.reported.organismText.endsWith(' detected');
  return growths.flatMap((growth) => {
    if (growth.tests.length === 0 && growths.some((other) => isDetectedAs(growth, other))) return [];
    if (growth.tests.length > 0 || growth.markers.length > 0) return growth;
    if (growths.some((other) => isNamedBy(growth, other))) return [];
    const tested = growths.findLast(
      (other) =>
        other.name === growth.name &&
        other.specimen === growth.specimen &&
        other.tests.length + other.markers.length > 0,
    );
    return tested && growth.organism?.isSpecies ? { ...tested, culture: growth.culture } : growth;
  });
}

interface Microbiology {
  /** This stay's recent cultures, and what grew in them. */
  readonly current: Culture[];
  readonly growths: Growth[];
  /** The same, however long ago in this stay. */
  readonly stay: { readonly cultures: Culture[]; readonly growths: Growth[] };
  /** What grew before `current`. */
  readonly earlier: Growth[];
}

const NONE: Microbiology = { current: [], growths: [], stay: { cultures: [], growths: [] }, earlier: [] };

export const microbiologyOf = (clinical: ClinicalState) => clinical.once(splitCultures);

function splitCultures(clinical: ClinicalState): Microbiology {
  const { patient, stays } = clinical.chart;
  const { knowledge, now } = clinical.moment;
  const all = culturesAmong(clinical.chart, knowledge);
  if (all.length === 0) return NONE;
  const recently = daysBefore(now, CULTURES_COUNT_FOR_DAYS);
  const admitted = patient.placement?.admitted;
  const arrival = admitted ? daysBefore(admitted.at, BEFORE_ADMISSION_DAYS) : recently;
  const since = [arrival, lastDischargeIn(stays)].sort().at(-1) ?? '';

  const graveSince = daysBefore(admitted?.at ?? now, STERILE_BEFORE_ADMISSION_DAYS);
  const isGrave = ({ specimen, isolates, unread }: Culture) =>
    (isolates.length > 0 || unread !== undefined) && knowledge.specimens.read(specimen)?.kind === 'sterile';
  const cultures = all.filter(
    (each) => each.collected.at >= since || (each.collected.at >= graveSince && isGrave(each)),
  );
  const grown = (some: Culture[]) => some.flatMap((culture) => growthsIn(culture, knowledge));
  const growths = settled(grown(cultures));
  const isRecent = ({ collected }: Culture) => collected.at >= recently;
  return {
    current: cultures.filter(isRecent),
    growths: growths.filter(({ culture }) => isRecent(culture)),
    stay: { cultures, growths },
    earlier: [
      ...grown(all.filter((each) => !cultures.includes(each))),
      ...growths.filter(({ culture }) => !isRecent(culture)),
    ],
  };
}

/** Of growths that say the same of one specimen, the latest. */
export function latestOf(growths: readonly Growth[]): Growth[] {
  const keyOf = ({ name, markers, tests, specimen, culture }: Growth) =>
    [
      name,
      specimen?.name ?? culture.specimen,
      ...markers,
      ...tests.map(({ drug, verdict }) => `${drug} ${verdict}`),
    ].join();
  return [...new Map(growths.map((growth) => [keyOf(growth), growth])).values()];
}

/** `E. coli (ESBL) in blood on 3 Feb` */
export function sayGrowth(growth: Growth, clinical: ClinicalState): string {
  const { name, organism, culture, specimen } = growth;
  const short = organism?.isSpecies ? name.replace(/^(\w)\w+ /, '$1. ') : organism ? name : `"${name}"`;
  const labels = markerLabels(growth).join(', ');
  const written = isInBlood(growth) || specimen?.name === 'CSF' ? specimen?.name : culture.specimen;
  const where = written?.replace(/\w{4,}/g, (word) => word.toLowerCase()) ?? 'a culture';
  return `${short}${labels && ` (${labels})`} in ${where} on ${clinical.on(culture.collected)}`;
}
