import { roundTo } from '#kernel';
import { LEAST_SERVICES, type Figure, type Headline, type Section } from '#reports/contract';
import { compose, wholeMonths } from '../engine/index.js';
import { from, only, type LayOut } from './layout.js';

export const outcomes: LayOut = () => {
  const [found, inBlood] = [from('infections'), from('infections', only('kind', 'Bloodstream'))];
  const [checklist, alerts, labels] = [from('aureusChecklist'), from('urgentAlerts'), from('labelsRemoved')];
  return {
    headlines: [
      found.headlines('difficileRate', 'resistantRate', 'hoursToActive', 'activeInADay'),
      checklist.headlines('checklistDone'),
      alerts.headlines('minutesToLook', 'seenInTime'),
      labels.headlines('labelsRemoved'),
    ],
    views: [
      found.bars('By ward', 'ward', 'difficileRate', 'difficileCases', 'resistantRate', 'resistantCases'),
      found.monthly('Hospital-onset C. difficile by month', 'difficileRate'),
      found.monthly('Hospital-onset resistant bloodstream isolates by month', 'resistantRate'),
      inBlood.bars('Time to active therapy, by organism', 'organism', 'hoursToActive', 'activeInADay', 'bloodstream'),
      checklist.bars('S. aureus checklist', 'item', 'checklistDone'),
      alerts.bars('Time to a look, by flag', 'flag', 'minutesToLook', 'seenInTime', 'urgentAlerts'),
      labels.line('Penicillin labels removed over time', 'labelsRemoved'),
    ],
    notes: ['These rest on few events, and much else moves them, so a change is not an effect of stewardship.'],
  };
};

const COMPARED = [
  from('antimicrobialUse').headlines('daysOfTherapyRate', 'dddRate', 'accessShare'),
  from('infections').headlines('difficileRate', 'resistantRate'),
];

/** A rate alone, rounded: its parts would tell a service's size. */
const rateOf = (value: number): Figure => ({
  value: roundTo(value, value < 20 ? 0.1 : 1),
  numerator: null,
  denominator: null,
});

/** Each measure ranks the others afresh, so that one service cannot be followed from measure to measure. */
function ranked({ dataSet, measure, now }: Headline, others: readonly number[]): Section {
  const theirs = (others.length >= LEAST_SERVICES ? others : []).toSorted((a, b) => b - a);
  const groups = [
    ...(now.value === null ? [] : [{ label: 'This health service', figure: rateOf(now.value) }]),
    ...theirs.map((value, rank) => ({
      label: `Another service, ${rank + 1} of ${theirs.length}`,
      figure: rateOf(value),
    })),
  ].sort((a, b) => (b.figure.value ?? 0) - (a.figure.value ?? 0));
  return {
    dataSet,
    where: [],
    mayDrill: false,
    title: measure.label,
    chart: 'bars',
    groupings: [{ id: 'service', label: 'Health service', isTime: false }],
    measures: [{ ...measure, outOf: null }],
    groups: groups.map(({ label, figure }) => ({ keys: [label], labels: [label], figures: [figure] })),
  };
}

export const comparison: LayOut = async (work) => {
  // A ward, a drug or a few days could single out a service, or a patient in it.
  const scope = wholeMonths(work.scope);
  const { isCompared } = await work.sources.settings();
  const ratesIn = async (sources: typeof work.sources) =>
    (await compose({ headlines: COMPARED, views: [] }, { ...work, sources, scope })).headlines;
  const others: Headline[][] = [];
  for (const sources of isCompared ? await work.sources.comparedServices() : []) others.push(await ratesIn(sources));
  const sections = (isCompared ? await ratesIn(work.sources) : []).map((own, index) =>
    ranked(
      own,
      others.flatMap((rates) => rates[index]?.now.value ?? []),
    ),
  );
  return {
    scope,
    headlines: COMPARED,
    views: [],
    sections,
    offersNoFilters: true,
    rowsOf: (_, all) =>
      all.flatMap(({ measures: [measure], groups }) =>
        groups.map(({ labels: [service = null], figures }) => ({
          measure: measure?.id ?? null,
          service,
          value: figures[0]?.value ?? null,
        })),
      ),
    notes: [
      `Only health services that have agreed to be compared see each other, over whole months and with no filter. A measure shows others only if ${LEAST_SERVICES} or more have it. Services differ in their patients, and in whether they count from doses, orders or dispensing.`,
    ],
  };
};
