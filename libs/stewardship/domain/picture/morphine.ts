import { formatDose, isOfSimpleAnalgesic, morphineFactorOf, type Drug, type Route } from '#formulary/domain';
import { sum, unique } from '#kernel';
import type { MorphineTotal } from '#stewardship/contract';
import type { Therapy } from './courses.js';
import type { Picture } from './picture.js';

const NUMBER = String.raw`(\d{1,3}(?:,\d{3}){1,2}|0\.\d+|\d{1,9}(?:\.\d{1,2})?)`;
const DOSE = new RegExp(String.raw`^${NUMBER}(?: ?(?:-|–|to) ?${NUMBER})? (g|mg|microgram)( ?/ ?(?:h|hr|hour))?$`, 'i');
const MG_IN: Partial<Record<string, number>> = { g: 1000, mg: 1, microgram: 0.001 };

/** Null for tablets, millilitres, a dose by weight, or anything else that is not plainly a mass. */
export function readDose({ dose, unit }: { dose: string | null; unit: string | null }) {
  const [, least = '', most = least, unitName = '', hourly] = DOSE.exec(formatDose(dose, unit)) ?? [];
  const scale = MG_IN[unitName.toLowerCase()];
  const [leastMg = 0, mostMg = 0] = [least, most].map((amount) => Number(amount.replaceAll(',', '')) * (scale ?? 0));
  return scale && leastMg <= mostMg ? { leastMg, mostMg, isHourly: hourly !== undefined } : null;
}

function opioidDoseOf(written: { drugText: string; dose: string | null; unit: string | null }) {
  const dose = readDose(written);
  return dose && isOfSimpleAnalgesic(dose.mostMg, written.drugText) ? null : dose;
}

type Share = { regularMg: number; possibleMg: number } | string;

const noFactor = ({ name }: Drug, route: Route | null) =>
  route || name === 'methadone' ? `${name} has no fixed factor` : `${name} has no known route`;

function shareOf({ drug, order, route, frequency }: Therapy['active'][number], picture: Picture): Share {
  const [factor, dose] = [morphineFactorOf(drug, route), opioidDoseOf(order)];
  if (frequency?.kind === 'once' && order.start && picture.hoursSince(order.start) > 24)
    return { regularMg: 0, possibleMg: 0 };
  if (factor === null) return noFactor(drug, route);
  if (!dose) return `the dose of ${drug.name} cannot be read`;
  // A patch's factor is for each microgram an hour, however often it is changed.
  if (route === 'patch' && dose.mostMg >= 1) return `the rate of the ${drug.name} patch is not given`;
  const perDay =
    route === 'patch' ? 1000 : dose.isHourly ? 24 : frequency?.kind === 'once' ? 1 : frequency?.dosesPerDay;
  if (!perDay) return `${drug.name} has no frequency`;
  return {
    regularMg: frequency?.isMaximum ? 0 : dose.leastMg * perDay * factor,
    possibleMg: dose.mostMg * perDay * factor,
  };
}

/** The same order written twice counts once, and the later steps of a taper do not count yet. */
function countedIn({ active }: Therapy, { moment: { now } }: Picture) {
  const begun = active.filter(({ order }) => !order.start || order.start.at <= now);
  const lines = begun.length > 0 ? begun : active.slice(0, 1);
  const sameness = ({ order, route, frequency }: (typeof lines)[number]) =>
    JSON.stringify([order.drugText.toLowerCase(), formatDose(order.dose, order.unit), route, frequency]);
  return [...new Map(lines.map((line) => [sameness(line), line])).values()];
}

function givenIn(picture: Picture): (number | string)[] {
  const { administrations = [] } = picture.chart;
  const { knowledge, now } = picture.moment;
  const recent = administrations.filter(({ given }) => given.at <= now && given.at > picture.hoursAgo(24));
  return recent.flatMap((given) => {
    const { therapy, route } = knowledge.matcher.match(given.drugText, given.route);
    const opioids = therapy.filter(({ drugClass }) => drugClass === 'opioid' && route !== 'patch');
    return opioids.map((drug) => {
      const [factor, dose] = [morphineFactorOf(drug, route), opioidDoseOf(given)];
      if (factor === null) return noFactor(drug, route);
      return dose && !dose.isHourly ? dose.mostMg * factor : `a dose of ${drug.name} that was given cannot be read`;
    });
  });
}

/** Null for someone who is on no opioid. */
export function morphineTotalOf(picture: Picture): MorphineTotal | null {
  const lines = picture.of('opioid').flatMap((therapy) => countedIn(therapy, picture));
  if (lines.length === 0) return null;
  const shares = lines.map((line) => shareOf(line, picture));
  const given = givenIn(picture);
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
