import { inferencesOf, isResistant, labelOf, resultsOf } from '#formulary/domain';
import type { Culture } from '#patients/contract';
import type { CultureLine } from '#stewardship/contract';
import { coverOf } from './infections.js';
import { isScreen, microbiologyOf, type Growth } from './isolates.js';
import type { ClinicalState } from './clinical-state.js';

const CULTURES_SHOWN = 3;

function lineOf(growth: Growth, clinical: ClinicalState): CultureLine['isolates'][number] {
  const results = resultsOf(growth, growth.site, clinical.moment.knowledge);
  const reported = results.filter(({ inferredFrom }) => !inferredFrom);
  return {
    organism: labelOf(growth),
    susceptible: reported.flatMap(({ drug, verdict }) => (verdict === 'S' ? drug : [])),
    resistant: reported.flatMap(({ drug, verdict }) => (isResistant(verdict) ? drug : [])),
    between: reported.flatMap(({ drug, verdict }) =>
      verdict === 'I' || verdict === 'SDD' ? `${drug} ${verdict}` : [],
    ),
    inferred: inferencesOf(growth, growth.site, clinical.moment.knowledge),
    cover: (isScreen(growth) ? [] : coverOf(growth, clinical)).map(({ therapy, verdict, reason, source }) => ({
      drug: therapy.drug.name,
      verdict,
      reason,
      source,
    })),
  };
}

/** The cultures that a row shows. */
export function culturesIn(clinical: ClinicalState): CultureLine[] {
  const { current, growths } = microbiologyOf(clinical);
  const { organisms } = clinical.moment.knowledge;
  const grownIn = (culture: Culture) => growths.filter((growth) => growth.culture === culture);
  const isPositive = (culture: Culture) => grownIn(culture).length > 0 || culture.unread !== undefined;
  const kindsIn = ({ isolates }: Culture) => isolates.map(({ organismText }) => organisms.parse(organismText).kind);
  // A Gram stain that has given way to its organism is not shown twice, and never as no growth.
  const standing = current.filter((culture) => isPositive(culture) || !kindsIn(culture).includes('organism'));
  // Positive ones first, so that later sterile cultures never push them out of sight.
  const latest = standing.toReversed().sort((a, b) => Number(isPositive(b)) - Number(isPositive(a)));
  return latest.slice(0, CULTURES_SHOWN).map((culture) => ({
    specimen: culture.specimen,
    collected: culture.collected,
    isFinal: culture.isFinal,
    unread: culture.unread,
    isPending: culture.isPending ?? (!isPositive(culture) && kindsIn(culture).includes('pending') ? true : undefined),
    isolates: grownIn(culture).map((growth) => lineOf(growth, clinical)),
  }));
}
