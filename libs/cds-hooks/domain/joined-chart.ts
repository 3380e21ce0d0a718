import type { Measurement } from '#patients/contract';
import { allergiesIn, culturesIn, dosesIn, isActive, placementAmong } from '#patients/domain';
import { reconcileConditions, resultsIn, saidIn, staysIn, tracedOrdersIn, wasGiven } from '#patients/domain';
import type { Moment, RuleChart } from '#stewardship/domain';
import type { Prefetched } from './prefetch.js';

/** Of those with the same key, the last. */
const distinct = <Item>(items: readonly Item[], keyOf: (item: Item) => string) => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/**
 * What the request says, on top of what Wardlight holds. The medical record has the last word on what is charted and
 * given, since one order from both would count twice. Allergies, results and cultures are those of either.
 */
export function joinedChart(asked: Prefetched, held: RuleChart | undefined, moment: Moment): RuleChart {
  const { now, timeZone } = moment;
  const { chart, person, sent } = asked;
  const known = held?.patient;

  const readings = resultsIn(chart, moment).facts;
  const measures = (test: 'weight' | 'height', earlier: readonly Measurement[] = []) =>
    readings
      .flatMap(({ value, ...each }) =>
        each.test === test && value !== null ? [{ value, at: each.taken.at, isDated: true }] : [],
      )
      .concat(earlier)
      .sort((a, b) => a.at.localeCompare(b.at));
  const weightsKg = measures('weight', held?.weightsKg);

  const allergyLists = [known?.allergies, allergiesIn(chart)].filter((each) => !!each);
  const allergies = distinct(allergyLists.flat(), (each) => `${each.substance} ${each.reaction ?? ''}`.toLowerCase());

  // With no stays, so that a discharge ends no order that the medical record calls active.
  const charted = tracedOrdersIn(chart, moment, []).facts.map(({ order }) => order);
  // Ended orders are not asked for, and tell when a course began.
  const kept = (held?.orders ?? []).filter((order) => !sent.includes('medications') || !isActive(order, now, timeZone));
  const stays = known?.placement ? (held?.stays ?? []) : staysIn(chart, moment);
  const doses = sent.includes('doses') ? dosesIn(chart, moment).facts : undefined;
  const cultures = culturesIn(chart, moment).facts;

  return {
    ...held,
    patient: {
      id: known?.id ?? '',
      number: known?.number ?? '',
      familyName: null,
      givenName: null,
      birthDate: person.birthDate ?? known?.birthDate ?? null,
      sex: person.sex ?? known?.sex ?? null,
      placement: known?.placement ?? placementAmong(stays),
      weightKg: weightsKg.at(-1)?.value ?? null,
      allergies: allergyLists.length > 0 ? allergies : null,
      conditions: [...(known?.conditions ?? []), ...reconcileConditions(saidIn(chart, 'ConditionsReported'), [], now)],
    },
    stays,
    weightsKg,
    heightsCm: measures('height', held?.heightsCm),
    orders: [...kept, ...charted],
    results: distinct(
      [...(held?.results ?? []), ...readings],
      ({ test, name, taken }) => `${test ?? name ?? ''} ${taken.at}`,
    ),
    cultures: distinct([...(held?.cultures ?? []), ...cultures], ({ collected, specimen, isolates }) =>
      [collected.at, specimen, ...isolates.map(({ organismText }) => organismText)].join(),
    ).sort((a, b) => a.collected.at.localeCompare(b.collected.at)),
    administrations: doses?.filter(wasGiven) ?? held?.administrations,
    dosesNotGiven: doses?.filter((dose) => !wasGiven(dose)) ?? held?.dosesNotGiven,
  };
}
