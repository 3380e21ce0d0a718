import { labelOf, type Activity, type Drug } from '#formulary/domain';
import { unique } from '#kernel';
import type { CoverGrid } from '#stewardship/contract';
import { listedFor } from '../rules/choices.js';
import { activityOf, allInfections, rankOfActivity, sitesOf } from './infections.js';
import { isScreen, latestOf, microbiologyOf, type Growth } from './isolates.js';
import type { ClinicalState } from './clinical-state.js';

const MOST_POSSIBLE_DRUGS = 9;

function cellOf({ verdict, reason, source }: Activity): CoverGrid['organisms'][number]['cells'][number] {
  if (verdict === 'unknown') return { verdict, basis: 'unknown', reason };
  return source
    ? { verdict, basis: 'inferred', reason: `${reason} (${source})` }
    : { verdict, basis: 'tested', reason };
}

/**
 * What has grown, against the patient's antimicrobials and others that might be chosen: those in `proposed`, those that the
 * laboratory tested, and those listed for the infection. It tells of activity, and advises nothing.
 */
export function coverGridOf(clinical: ClinicalState, proposed: readonly string[]): CoverGrid {
  const { matcher, activities, allergies } = clinical.moment.knowledge;
  const growths = latestOf(microbiologyOf(clinical).growths.filter((growth) => !isScreen(growth)));
  if (growths.length === 0) return { drugs: [], organisms: [] };
  const [therapies, infections] = [clinical.of('antimicrobial'), allInfections(clinical)];
  const current = therapies.map(({ drug }) => drug.name);
  const tested = growths.flatMap(({ tests }) => tests.map(({ drug }) => drug));
  const listed = listedFor(infections, 'narrower', clinical).map(({ name }) => name);
  const possible = unique([...proposed, ...tested, ...listed].flatMap((name) => matcher.named(name) ?? []))
    .filter(({ name, drugClass }) => drugClass === 'antimicrobial' && !current.includes(name))
    .slice(0, MOST_POSSIBLE_DRUGS);

  const atWorstSite = (drug: Drug, growth: Growth) =>
    sitesOf(growth, infections)
      .map((site) => activities.of(growth, { drug, route: null, site }))
      .reduce((a, b) => (rankOfActivity(b) > rankOfActivity(a) ? b : a));
  return {
    drugs: [...therapies.map(({ drug }) => drug), ...possible].map((drug) => ({
      name: drug.name,
      isCurrent: current.includes(drug.name),
      isAllergen: (clinical.chart.patient.allergies ?? []).some((each) => allergies.riskOf(each, drug)?.isConflict),
    })),
    organisms: growths.map((growth) => ({
      name: labelOf(growth),
      specimen: growth.culture.specimen,
      collected: growth.culture.collected,
      cells: [
        ...therapies.map((therapy) => activityOf(therapy, growth, clinical)),
        ...possible.map((drug) => atWorstSite(drug, growth)),
      ].map(cellOf),
    })),
  };
}
