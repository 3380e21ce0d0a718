import { formatDose } from '#formulary/domain';
import { daysBefore } from '#kernel';
import type { Administration, ChartDose, Disagreement } from '#patients/contract';
import type { Moment } from '../moment.js';
import { DISAGREEMENT_DAYS, disagreement, when, who, type Reconciled } from './disagreements.js';
import { matchEvents } from './matching.js';
import { doseAmong, drugOf, isSameAmount, isSameMedicine } from './medicines.js';
import { firstGiven, isFeed, isTold, latestWords, sourcesOf, surestFirst, type Said, type Told } from './said.js';
import { MINUTE_MS, agree, msBetween, sharpest } from './times.js';

type Dose = Told<Administration>;

/** One system records when a dose was due, and another when it was given. */
const DUE_WITHIN_MS = 30 * MINUTE_MS;

export const wasGiven = ({ notGiven }: Pick<Administration, 'notGiven'>) => notGiven === undefined;

const isGiven = ({ value }: Dose) => wasGiven(value);

/** "Due" in a file that was made beforehand says nothing against a dose that was then given. */
const isForecast = (dose: Dose) => !isGiven(dose) && dose.source.time < dose.value.given.at;

function distance(a: Dose, b: Dose, { knowledge, timeZone }: Moment): number | null {
  const [one, other] = [a.value, b.value];
  // Files key a dose by these, so two keys are a real repeat, whichever files they came in.
  const isRepeat =
    a.source.kind === b.source.kind &&
    (isFeed(a) || (one.drugText === other.drugText && one.route === other.route && one.given.at === other.given.at));
  if (isRepeat || !isSameMedicine(one, other, knowledge)) return null;
  const isTimed = one.given.hasTime && other.given.hasTime;
  const differs = isSameAmount(one, other) === false || isGiven(a) !== isGiven(b);
  const isInError = one.inError ?? other.inError;
  if (!agree(one.given, other.given, timeZone)) {
    const apart = Math.abs(msBetween(one.given.at, other.given.at)) / DUE_WITHIN_MS;
    return isTimed && apart < 1 && a.source.kind !== b.source.kind && !differs && !isInError ? 8 + apart : null;
  }
  if (differs && (!isTimed || (isInError && isGiven(a) === isGiven(b)))) return null;
  return (isTimed ? 0 : 1) + (differs ? 4 : 0) + (one.inError === other.inError ? 0 : 2);
}

function disagreementIn([lead, ...others]: readonly Dose[], { now, timeZone }: Moment): Disagreement[] {
  if (!lead || others.length === 0 || lead.value.given.at < daysBefore(now, DISAGREEMENT_DAYS)) return [];
  const rival = others.find(
    (each) =>
      !isForecast(each) &&
      (isGiven(each) !== isGiven(lead) || (isGiven(lead) && isSameAmount(each.value, lead.value) === false)),
  );
  if (!rival) return [];
  const says = (each: Dose) =>
    `${who(each)} says ${isGiven(each) ? `${formatDose(each.value.dose, each.value.unit)} was given`.trim() : 'it was not given'}`;
  const text = `${lead.value.drugText} on ${when(lead.value.given, timeZone)}: ${says(lead)}, and ${says(rival)}. The first is shown.`;
  return [disagreement('dose', [text], text)];
}

/** Each dose once, given or not, oldest first. */
export function reconcileDoses(said: readonly Said<Administration>[], moment: Moment): Reconciled<ChartDose> {
  const groups = matchEvents(latestWords(said).filter(isTold), {
    subjectOf: (value) => drugOf(value, moment.knowledge),
    timeOf: ({ given }) => given,
    reachMs: DUE_WITHIN_MS,
    distance: (a, b) => distance(a, b, moment),
  }).filter((same) => !same.some(({ value }) => value.inError));
  for (const same of groups) same.sort((a, b) => Number(isForecast(a)) - Number(isForecast(b)) || surestFirst(a, b));

  const facts = groups.flatMap((same): ChartDose[] => {
    const values = same.map(({ value }) => value);
    const [lead] = values;
    if (!lead) return [];
    const sources = sourcesOf(same);
    if (same.length === 1) return [{ ...lead, sources }];
    const times = values.map(({ given }) => given);
    return [
      {
        ...lead,
        ...doseAmong(values),
        sources,
        given: sharpest(times, moment.timeZone) ?? lead.given,
        route: firstGiven(same, 'route'),
        infusionMinutes: firstGiven(same, 'infusionMinutes'),
      },
    ];
  });
  return {
    facts: facts.sort((a, b) => Number(a.given.at > b.given.at) - Number(a.given.at < b.given.at)),
    disagreements: groups.flatMap((same) => disagreementIn(same, moment)),
  };
}
