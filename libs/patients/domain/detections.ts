import { detectionIn, isNegative, isUnclear, soughtBy, type Knowledge } from '#formulary/domain';
import { HOUR_MS, groupBy } from '#kernel';
import type { Culture, Result } from '#patients/contract';

export type PartialResult = Pick<Result, 'test' | 'value' | 'comparator' | 'taken'> & Partial<Result>;

const REPORTS_GROWTH = /culture|gram|organism|isolate|pcr|panel|bcid|\bmcs\b/i;
const IS_A_CULTURE = /\bcultures?\W*(result|report)?$|\bgram( stain)?$/i;
const DIFFICILE = /diff|\bcdt/i;
const SAME_STOOL_MS = 24 * HOUR_MS;

function organismIn({ name = '', written = '' }: PartialResult, knowledge: Knowledge): string | undefined {
  const detected = detectionIn(name, written, knowledge);
  if (detected) return detected;
  const isNamed = REPORTS_GROWTH.test(name) && knowledge.organisms.parse(written).kind === 'organism';
  return isNamed ? written : undefined;
}

const specimenOf = ({ specimen, name }: PartialResult, { specimens }: Knowledge) =>
  specimens.read(specimen ?? null) ?? specimens.read(name ?? null);

/** A result for C. difficile or a sterile site that is not plainly negative is for a person to read. */
function needsReading(result: PartialResult, knowledge: Knowledge): boolean {
  const { name = '', written = '' } = result;
  const isSterile = specimenOf(result, knowledge)?.kind === 'sterile';
  const sought = soughtBy(name, knowledge);
  if (sought) return (isSterile || DIFFICILE.test(sought)) && isUnclear(written);
  return isSterile && IS_A_CULTURE.test(name) && ['unread', 'mixed'].includes(knowledge.organisms.parse(written).kind);
}

function lacksToxin({ taken }: PartialResult, all: readonly PartialResult[]): boolean {
  const toxins = all.filter(
    (other) =>
      DIFFICILE.test(other.name ?? '') &&
      /toxin(?!.*(gene|pcr))/i.test(other.name ?? '') &&
      Math.abs(Date.parse(other.taken.at) - Date.parse(taken.at)) <= SAME_STOOL_MS,
  );
  return toxins.length > 0 && toxins.every(({ written = '' }) => isNegative(written));
}

/** What the results of one moment found, as a culture for each specimen. */
function culturesOf(
  together: readonly PartialResult[],
  all: readonly PartialResult[],
  knowledge: Knowledge,
): Culture[] {
  const findings = together.flatMap((result) => {
    const text = organismIn(result, knowledge);
    if (!text && !needsReading(result, knowledge)) return [];
    const isDifficile = DIFFICILE.test(text ?? result.name ?? '');
    const specimen =
      specimenOf(result, knowledge)?.name ??
      (isDifficile ? 'Stool' : /antigen|\bag\b/i.test(text ?? '') ? 'Other specimen' : null);
    return {
      result,
      specimen,
      text: text && isDifficile && lacksToxin(result, all) ? `${text}, toxin negative` : text,
    };
  });
  // A panel names its specimen once, if at all.
  const [named, other] = new Set(findings.flatMap(({ specimen }) => specimen ?? []));
  const bySpecimen = groupBy(findings, ({ specimen }) => specimen ?? (other ? undefined : named) ?? null);
  return [...bySpecimen].flatMap(([specimen, own]) => {
    const isolates = own.flatMap(({ text }) => (text ? { organismText: text, susceptibilities: [] } : []));
    const unread = own.flatMap(({ text, result }) => (text ? [] : `${result.name}: ${result.written}`)).join('\n');
    const culture = { specimen, site: null, ward: null, isFinal: true, isolates, ...(unread && { unread }) };
    return own[0] ? { ...culture, collected: own[0].result.taken } : [];
  });
}

/** The chart's cultures, with the PCR, antigen and toxin tests that came as results. Oldest first. */
export function culturesAmong(
  { cultures = [], results = [] }: { cultures?: readonly Culture[]; results?: readonly PartialResult[] },
  knowledge: Knowledge,
): readonly Culture[] {
  const inWords = results.filter(({ test, value }) => test === null && value === null);
  // A feed keeps some lines of a culture's report as results too.
  const isPartOf = (own: Culture, { collected, specimen, isolates, unread }: Culture) =>
    collected.at === own.collected.at &&
    (isolates.length > 0 || unread !== undefined) &&
    own.specimen === (knowledge.specimens.read(specimen)?.name ?? null) &&
    (collected.hasTime || own.isolates.length === 0);
  const found = [...groupBy(inWords, ({ taken }) => taken.at).values()]
    .flatMap((together) => culturesOf(together, inWords, knowledge))
    .filter((own) => !cultures.some((culture) => isPartOf(own, culture)));
  return found.length === 0
    ? cultures
    : [...cultures, ...found].sort((a, b) => a.collected.at.localeCompare(b.collected.at));
}
