import { phraseOf, type Knowledge } from '#formulary/domain';
import { daysBefore } from '#kernel';
import type { ChartCulture, Culture, Disagreement, Isolate } from '#patients/contract';
import type { Moment } from '../moment.js';
import { disagreement, when, type Reconciled } from './disagreements.js';
import { matchEvents } from './matching.js';
import { isShortFor } from './medicines.js';
import { firstGiven, isFeed, isTold, latestWords, newestFirst, sourcesOf, surestFirst } from './said.js';
import type { Said, Told } from './said.js';
import { agree, sharpest } from './times.js';

type Report = Told<Culture>;
type Susceptibility = Isolate['susceptibilities'][number];

/** Susceptibilities take days to come, and guide therapy for weeks. */
export const CULTURE_DISAGREEMENT_DAYS = 14;
const LEAST_ACTIVE_FIRST = ['R', 'NS', 'I', 'SDD', 'S'];

const organismOf = ({ organismText }: Isolate, { organisms }: Knowledge) =>
  organisms.read(organismText)?.name ?? phraseOf(organismText);

const drugOf = ({ antimicrobialText }: Susceptibility, knowledge: Knowledge) =>
  knowledge.antimicrobialTested(antimicrobialText)?.name ?? phraseOf(antimicrobialText);

/** `isolates`, with what `more` says of each. `choose` settles two results for one drug. */
function combined(
  isolates: readonly Isolate[],
  more: readonly Isolate[],
  knowledge: Knowledge,
  choose: (own: Susceptibility, other: Susceptibility, isolate: Isolate) => Susceptibility,
): Isolate[] {
  const [all, taken] = [[...isolates], new Set<number>()];
  const resultFor = (test: Susceptibility, { susceptibilities }: Isolate) =>
    susceptibilities.find((each) => drugOf(each, knowledge) === drugOf(test, knowledge));
  for (const other of more) {
    const isAlike = (own: Isolate, index: number) =>
      !taken.has(index) && organismOf(own, knowledge) === organismOf(other, knowledge);
    const agrees = (own: Isolate) =>
      other.susceptibilities.every((test) =>
        [undefined, test.interpretation].includes(resultFor(test, own)?.interpretation),
      );
    const index = [
      isolates.findIndex(({ subId }) => subId !== undefined && subId === other.subId),
      isolates.findIndex((own, at) => isAlike(own, at) && agrees(own)),
      isolates.findIndex(isAlike),
    ].find((found) => found >= 0);
    const own = all[index ?? -1];
    if (index === undefined || !own) {
      all.push(other);
      continue;
    }
    taken.add(index);
    const susceptibilities = [
      ...own.susceptibilities.map((test) => choose(test, resultFor(test, other) ?? test, own)),
      ...other.susceptibilities.filter((test) => !resultFor(test, own)),
    ];
    const measured = [
      ...new Map([...(other.measured ?? []), ...(own.measured ?? [])].map((each) => [each.testText, each])).values(),
    ];
    // A marker that only one source names must not be lost.
    const markersOf = ({ organismText }: Isolate) => knowledge.organisms.parse(organismText).markers.length;
    const { organismText } = markersOf(other) > markersOf(own) ? other : own;
    all[index] = { ...own, organismText, susceptibilities, ...(measured.length > 0 && { measured }) };
  }
  return all;
}

/** Susceptibilities that came by themselves join their culture. Until it comes, they stand as one. */
function withAdditions(told: readonly Report[], knowledge: Knowledge): Report[] {
  const keys = new Set(told.map(({ key }) => key));
  const isAddition = ({ value }: Report) => value.addsTo !== undefined && keys.has(value.addsTo);
  const additions = told.filter((each) => isAddition(each) && !each.value.inError).sort((a, b) => newestFirst(b, a));
  return told
    .filter((each) => !isAddition(each))
    .map((parent) =>
      additions
        .filter(({ value }) => value.addsTo === parent.key)
        .reduce((culture, addition) => {
          const isNewer = newestFirst(addition, parent) <= 0;
          const isolates = combined(culture.value.isolates, addition.value.isolates, knowledge, (own, other) =>
            isNewer ? other : own,
          );
          const unread = [culture.value.unread, addition.value.unread].filter(Boolean).join('\n');
          return { ...culture, value: { ...culture.value, isolates, ...(unread && { unread }) } };
        }, parent),
    );
}

const isSettled = ({ isFinal, isPending, unread }: Culture) => isFinal && !isPending && unread === undefined;

function distance(a: Report, b: Report, { knowledge, timeZone }: Moment): number | null {
  const [one, other] = [a.value, b.value];
  if ((isFeed(a) && a.source.kind === b.source.kind) || !agree(one.collected, other.collected, timeZone)) return null;
  const [kind, otherKind] = [one, other].map(({ specimen }) => knowledge.specimens.read(specimen));
  const isBlood = kind?.name === 'Blood' && kind === otherKind && isFeed(a) !== isFeed(b);
  if (!isBlood && !isShortFor(one.specimen ?? '', other.specimen ?? '')) return null;
  const isTimed = one.collected.hasTime && other.collected.hasTime;
  const grown = new Set(one.isolates.map((isolate) => organismOf(isolate, knowledge)));
  const isAlike =
    other.isolates.some((isolate) => grown.has(organismOf(isolate, knowledge))) ||
    one.isolates.length + other.isolates.length === 0;
  if (isAlike) return (isTimed ? 0 : 1) + (one.inError === other.inError ? 0 : 2);
  // An early report of the same specimen. Growth in one of two bottles must never yield to none in the other.
  const precedes = (early: Culture, late: Culture) =>
    !isSettled(early) && late.isolates.length > 0 && (isTimed || early.isolates.length === 0);
  return !one.inError && !other.inError && (precedes(one, other) || precedes(other, one)) ? 4 : null;
}

function cultureOf(
  same: Report[],
  { knowledge, now, timeZone }: Moment,
  disagreements: Disagreement[],
): ChartCulture[] {
  const merit = ({ value }: Report) => Number(isSettled(value)) + Math.min(1, value.isolates.length) * 2;
  const [lead, ...others] = same.sort((a, b) => merit(b) - merit(a) || surestFirst(a, b));
  if (!lead) return [];
  const { specimen, isFinal, isPending, unread } = lead.value;
  const times = same.map(({ value }) => value.collected);
  const collected = sharpest(times, timeZone) ?? lead.value.collected;
  const lessActive = (own: Susceptibility, other: Susceptibility, { organismText }: Isolate) => {
    const [first = own, second = own] = [own, other].sort(
      (a, b) => LEAST_ACTIVE_FIRST.indexOf(a.interpretation) - LEAST_ACTIVE_FIRST.indexOf(b.interpretation),
    );
    if (first.interpretation !== second.interpretation && collected.at >= daysBefore(now, CULTURE_DISAGREEMENT_DAYS)) {
      const text = `${organismText} of ${when(collected, timeZone)}: sources give ${own.antimicrobialText} as ${first.interpretation} and as ${second.interpretation}. The first is shown.`;
      disagreements.push(disagreement('culture', [text], text));
    }
    return first;
  };
  const isolates = others
    .filter(({ value }) => isSettled(value) || !isSettled(lead.value))
    .reduce((all, { value }) => combined(all, value.isolates, knowledge, lessActive), lead.value.isolates);
  return [
    {
      collected,
      isFinal,
      isolates,
      specimen: specimen ?? firstGiven(same, 'specimen'),
      sources: sourcesOf(same),
      site: firstGiven(same, 'site'),
      ward: firstGiven(same, 'ward'),
      ...(isPending && isolates.length === 0 && { isPending }),
      ...(unread !== undefined && { unread }),
    },
  ];
}

/** Each culture once, oldest first. Those of one time keep the order of `said`, which settles whose isolate is first. */
export function reconcileCultures(said: readonly Said<Culture>[], moment: Moment): Reconciled<ChartCulture> {
  const told = withAdditions(latestWords(said, (each) => !isFeed(each)).filter(isTold), moment.knowledge);
  const disagreements: Disagreement[] = [];
  const facts = matchEvents(told, {
    subjectOf: () => '',
    timeOf: ({ collected }) => collected,
    distance: (a, b) => distance(a, b, moment),
  })
    .filter((same) => !same.some(({ value }) => value.inError))
    .flatMap((same) => cultureOf(same, moment, disagreements));
  return { facts: facts.sort((a, b) => a.collected.at.localeCompare(b.collected.at)), disagreements };
}
