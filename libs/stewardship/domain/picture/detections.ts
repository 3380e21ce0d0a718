import { detectionIn, isNegative, type Knowledge } from '#formulary/domain';
import { groupBy } from '#kernel';
import type { Culture } from '#patients/contract';
import type { Reading, RuleChart } from './picture.js';

const REPORTS_GROWTH = /culture|gram|organism|isolate|pcr|panel|bcid|\bmcs\b/i;
const DIFFICILE = /diff|\bcdt\b/i;

function organismIn({ name = '', written = '' }: Reading, knowledge: Knowledge): string | undefined {
  const detected = detectionIn(name, written, knowledge);
  if (detected) return detected;
  const isNamed = REPORTS_GROWTH.test(name) && knowledge.organisms.parse(written).kind === 'organism';
  return isNamed ? written : undefined;
}

/** The chart's cultures, with the PCR, antigen and toxin tests that came as results. Oldest first. */
export function culturesAmong({ cultures = [], results = [] }: RuleChart, knowledge: Knowledge): readonly Culture[] {
  const inWords = results.filter(({ test, value }) => test === null && value === null);
  const found = [...groupBy(inWords, ({ taken }) => taken.at).values()].flatMap((together) => {
    const lacksToxin = together.some(
      ({ name = '', written = '' }) =>
        DIFFICILE.test(name) && /toxin(?!.*(gene|pcr))/i.test(name) && isNegative(written),
    );
    const positives = together.flatMap((result) => {
      const text = organismIn(result, knowledge);
      if (!text) return [];
      const isDifficile = DIFFICILE.test(text);
      const specimen =
        knowledge.specimens.read(result.name ?? null)?.name ??
        (isDifficile ? 'Stool' : /antigen|\bag\b/i.test(text) ? 'Other specimen' : null);
      return {
        organismText: isDifficile && lacksToxin ? `${text}, toxin negative` : text,
        specimen,
        collected: result.taken,
      };
    });
    // A panel names its specimen once, if at all.
    const [named, other] = new Set(positives.flatMap(({ specimen }) => specimen ?? []));
    const specimenOf = ({ specimen }: { specimen: string | null }) => specimen ?? (other ? undefined : named) ?? null;
    return [...groupBy(positives, specimenOf)].flatMap(([specimen, own]): Culture[] => {
      const isolates = own.map(({ organismText }) => ({ organismText, susceptibilities: [] }));
      return own
        .slice(0, 1)
        .map(({ collected }) => ({ specimen, collected, site: null, ward: null, isFinal: true, isolates }));
    });
  });
  return found.length === 0
    ? cultures
    : [...cultures, ...found].sort((a, b) => a.collected.at.localeCompare(b.collected.at));
}
