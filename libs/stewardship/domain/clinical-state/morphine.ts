import { formatDose, morphineFactorOf, type Drug, type Route, type Written } from '#formulary/domain';
import { sum, unique } from '#kernel';
import type { MorphineTotal } from '#stewardship/contract';
import type { Therapy } from './courses.js';
import type { ClinicalState } from './clinical-state.js';

/** One dose in mg, or one hour's or day's. Null if it cannot be read, or goes by a weight that is not known. */
function opioidDoseOf(written: Written, drug: Drug, route: Route | null, clinical: ClinicalState) {
  const amount = clinical.moment.knowledge.amounts.read(written, drug, route);
  const scale = amount?.isPerKg ? clinical.weightKg : 1;
  if (amount?.unit !== 'mg' || !scale) return null;
  return { leastMg: amount.least * scale, mostMg: amount.most * scale, per: amount.per };
}

type Share = { regularMg: number; possibleMg: number } | string;

const noFactor = ({ name }: Drug, route: Route | null) =>
  route || name === 'methadone' ? `${name} has no fixed factor` : `${name} has no known route`;

function shareOf({ drug, order, route, frequency }: Therapy['active'][number], clinical: ClinicalState): Share {
  const [factor, dose] = [morphineFactorOf(drug, route), opioidDoseOf(order, drug, route, clinical)];
  if (frequency?.kind === 'once' && order.start && clinical.hoursSince(order.start) > 24)
    return { regularMg: 0, possibleMg: 0 };
  if (factor === null) return noFactor(drug, route);
  if (!dose) return `the dose of ${drug.name} cannot be read`;
  // A patch's factor is for each microgram an hour, however often it is changed.
  if (route === 'patch' && dose.per !== 'hour') return `the rate of the ${drug.name} patch is not given`;
  const isForADay = dose.per === 'day' || frequency?.kind === 'once' || /\bover 24\b/i.test(order.frequency ?? '');
  const perDay = route === 'patch' ? 1000 : dose.per === 'hour' ? 24 : isForADay ? 1 : frequency?.dosesPerDay;
  if (!perDay) return `${drug.name} has no frequency`;
  return {
    regularMg:
      frequency?.isMaximum && (route !== 'patch' || frequency.whenRequired) ? 0 : dose.leastMg * perDay * factor,
    possibleMg: dose.mostMg * perDay * factor,
  };
}

/** The same order written twice counts once, and the later steps of a taper do not count yet. */
function countedIn({ active }: Therapy, { moment: { now } }: ClinicalState) {
  const begun = active.filter(({ order }) => !order.start || order.start.at <= now);
  const lines = begun.length > 0 ? begun : active.slice(0, 1);
  const sameness = ({ order, route, frequency }: (typeof lines)[number]) =>
    JSON.stringify([order.drugText.toLowerCase(), formatDose(order.dose, order.unit), route, frequency]);
  return [...new Map(lines.map((line) => [sameness(line), line])).values()];
}

/** What the patient's other regular opioids come to in a day. */
export function regularMorphineMg(clinical: ClinicalState, except: Therapy['active'][number]): number {
  const others = clinical.of('opioid').flatMap((therapy) => countedIn(therapy, clinical));
  const shares = others.filter((line) => line !== except).map((line) => shareOf(line, clinical));
  return sum(shares.map((share) => (typeof share === 'string' ? 0 : share.regularMg)));
}

function givenIn(clinical: ClinicalState): (number | string)[] {
  const { administrations = [] } = clinical.chart;
  const { knowledge, now } = clinical.moment;
  const recent = administrations.filter(({ given }) => given.at <= now && given.at > clinical.hoursAgo(24));
  return recent.flatMap((given) => {
    const { therapy, route } = knowledge.matcher.match(given.drugText, given.route);
    const opioids = therapy.filter(({ drugClass }) => drugClass === 'opioid' && route !== 'patch');
    return opioids.map((drug) => {
      const [factor, dose] = [morphineFactorOf(drug, route), opioidDoseOf(given, drug, route, clinical)];
      if (factor === null) return noFactor(drug, route);
      return dose?.per === 'dose' ? dose.mostMg * factor : `a dose of ${drug.name} that was given cannot be read`;
    });
  });
}

/** Null for someone who is on no opioid. */
export function morphineTotalOf(clinical: ClinicalState): MorphineTotal | null {
  const lines = clinical.of('opioid').flatMap((therapy) => countedIn(therapy, clinical));
  if (lines.length === 0) return null;
  const shares = lines.map((line) => shareOf(line, clinical));
  const given = givenIn(clinical);
  const total = (part: 'regularMg' | 'possibleMg', some = shares) =>
    sum(some.map((share) => (typeof share === 'string' ? 0 : share[part])));
  // A patch delivers all day, whenever it was put on.
  const wornMg = total(
    'regularMg',
    shares.filter((_, index) => lines[index]?.route === 'patch'),
  );
  const doses = given.filter((each) => typeof each === 'number');
  const tenths = (mg: number) => Math.round(mg * 10) / 10;
  return {
    regularMg: tenths(total('regularMg')),
    possibleMg: tenths(total('possibleMg')),
    givenMg: doses.length > 0 ? tenths(sum(doses) + wornMg) : null,
    incomplete: unique([...shares, ...given].filter((each) => typeof each === 'string')),
  };
}
