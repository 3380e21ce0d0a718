import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { found, lacks, namesOf, rule } from './rule.js';

function naloxoneIn(clinical: ClinicalState, hours: number) {
  const { knowledge, now } = clinical.moment;
  // A low dose is also given for itch.
  const isRescue = (drugText: string, route: string | null, indication: string | null = null) => {
    const { drugs, route: read } = knowledge.matcher.match(drugText, route);
    return (
      drugs.length === 1 && drugs[0]?.name === 'naloxone' && read !== 'po' && !/itch|prurit/i.test(indication ?? '')
    );
  };
  const given = (clinical.chart.administrations ?? []).filter(({ drugText, route }) => isRescue(drugText, route));
  // Most opioid charts carry naloxone "when required", which is no sign that it was needed.
  const ordered = clinical.chart.orders.flatMap(({ drugText, route, indication, frequency, start }) => {
    const { kind, whenRequired } = knowledge.frequencies.read(frequency) ?? {};
    const isGiven = (kind === 'once' || kind === 'continuous') && !whenRequired;
    return start && isGiven && isRescue(drugText, route, indication) ? [start] : [];
  });
  return [...ordered, ...given.map((dose) => dose.given)].findLast(
    (time) => time.at <= now && clinical.hoursSince(time) <= hours,
  );
}

export const opioidToxicity = rule({
  id: 'opioidToxicity',
  title: 'Opioid toxicity',
  concern: 'toxicity',
  weight: 95,
  reason: 'cease',
  hintID: null,
  thresholds: {
    breaths: [10, 'Breaths a minute under, in the last 12 hours'],
    hours: [24, 'Or naloxone in this many hours'],
  },
  check(clinical, { breaths, hours }) {
    const opioids = clinical.of('opioid');
    if (opioids.length === 0) return [];
    const rates = clinical.values('respiratoryRate', 12);
    // A young child breathes about twice as fast as an adult.
    const age = clinical.ageYears ?? 18;
    const least = breaths * (age < 1 ? 2 : age < 6 ? 1.5 : 1);
    const slow = rates.findLast(({ value }) => value < least);
    const naloxone = naloxoneIn(clinical, hours);
    const signs = [
      slow && `breathing was ${clinical.say(slow)}`,
      naloxone && `naloxone was given on ${clinical.on(naloxone)}`,
    ];
    if (!slow && !naloxone) return rates.length === 0 ? lacks('no respiratory rate in the last 12 hours') : [];
    return found(`${signs.filter(Boolean).join(' and ')}, with ${namesOf(opioids)} still charted`, opioids[0], {
      basis: `${slow?.taken.at ?? ''} ${naloxone?.at ?? ''}`,
    });
  },
});
