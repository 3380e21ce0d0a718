import type { Picture } from '../picture/picture.js';
import { found, lacks, namesOf, rule } from './rule.js';

function naloxoneIn(picture: Picture, hours: number) {
  const { knowledge, now } = picture.moment;
  // A low dose is also given for itch.
  const isRescue = (drugText: string, route: string | null, indication: string | null = null) => {
    const { drugs, route: read } = knowledge.matcher.match(drugText, route);
    return (
      drugs.length === 1 && drugs[0]?.name === 'naloxone' && read !== 'po' && !/itch|prurit/i.test(indication ?? '')
    );
  };
  const given = (picture.chart.administrations ?? []).filter(({ drugText, route }) => isRescue(drugText, route));
  // Most opioid charts carry naloxone "when required", which is no sign that it was needed.
  const ordered = picture.chart.orders.flatMap(({ drugText, route, indication, frequency, start }) => {
    const { kind, whenRequired } = knowledge.frequencies.read(frequency) ?? {};
    const isGiven = (kind === 'once' || kind === 'continuous') && !whenRequired;
    return start && isGiven && isRescue(drugText, route, indication) ? [start] : [];
  });
  return [...ordered, ...given.map((dose) => dose.given)].findLast(
    (time) => time.at <= now && picture.hoursSince(time) <= hours,
  );
}

export const opioidToxicity = rule({
  ...{ id: 'opioidToxicity', title: 'Opioid toxicity', concern: 'toxicity', weight: 95, reason: 'cease', hintID: null },
  thresholds: {
    breaths: [10, 'Breaths a minute under, in the last 12 hours'],
    hours: [24, 'Or naloxone in this many hours'],
  },
  check(picture, { breaths, hours }) {
    const opioids = picture.of('opioid');
    if (opioids.length === 0) return [];
    const rates = picture.values('respiratoryRate', 12);
    // A young child breathes about twice as fast as an adult.
    const age = picture.ageYears ?? 18;
    const least = breaths * (age < 1 ? 2 : age < 6 ? 1.5 : 1);
    const slow = rates.findLast(({ value }) => value < least);
    const naloxone = naloxoneIn(picture, hours);
    const signs = [
      slow && `breathing was ${picture.say(slow)}`,
      naloxone && `naloxone was given on ${picture.on(naloxone)}`,
    ];
    if (!slow && !naloxone) return rates.length === 0 ? lacks('no respiratory rate in the last 12 hours') : [];
    return found(`${signs.filter(Boolean).join(' and ')}, with ${namesOf(opioids)} still charted`, opioids[0], {
      basis: `${slow?.taken.at ?? ''} ${naloxone?.at ?? ''}`,
    });
  },
});
