import { dequal } from 'dequal';
import type { Knowledge } from '#formulary/domain';
import { DAY_MS, HOUR_MS, groupBy, instantAt, medianOf, plural, stream, sum, type Instant } from '#kernel';
import { backtestEvents } from '#reports/contract';
import type { Backtest, BacktestDay, BacktestResult, Effect, TriedChange } from '#reports/contract';
import { URGENT_WEIGHT, type Flag, type StewardshipSettings } from '#stewardship/contract';
import { applyRules, listRowOf, thisStay, tunedRules, type PatientCase, type ListContext } from '#stewardship/domain';

export const backtestStream = stream({
  kind: 'backtest',
  noun: 'back-test',
  events: backtestEvents,
  beginsWith: 'BacktestRequested',
  begin: ({ data, recordedAt }): Backtest => ({ ...data, until: recordedAt }),
  evolve: (backtest) => backtest,
  describe: ({ type, data }) =>
    type === 'BacktestRequested'
      ? `tried a change to a list on the last ${plural(data.days, 'day')}`
      : `replayed ${plural(data.daysDone, 'day')} of a back-test`,
});

/** One for each day, oldest first, at the time of day at which it was asked for. */
export const instantsOf = ({ until, days }: Backtest): Instant[] =>
  Array.from({ length: days }, (_, index) => instantAt(Date.parse(until) - (days - 1 - index) * DAY_MS));

/** Gives the way to lay a change over any day's rules and formulary. */
export function changerOf(change: TriedChange | null) {
  const relisted = new WeakMap<Knowledge, Knowledge>();
  return (listContext: ListContext, settings: StewardshipSettings): ListContext => {
    if (!change) return listContext;
    if (change.kind === 'listing') {
      const knowledge = relisted.get(listContext.knowledge) ?? listContext.knowledge.withListing(change.row);
      relisted.set(listContext.knowledge, knowledge);
      return { ...listContext, knowledge };
    }
    const changed =
      change.kind === 'tuning'
        ? { tuned: [change.rule, ...settings.tuned] }
        : { ownRules: [...settings.ownRules.filter(({ id }) => id !== change.rule.id), change.rule] };
    return { ...listContext, rules: tunedRules(listContext.drugClass, { ...settings, ...changed }) };
  };
}

/** Null for a patient who is not on the main list. */
function flagsOnList(patientCase: PatientCase, listContext: ListContext): readonly Flag[] | null {
  const { part, row } = listRowOf(patientCase, listContext);
  return part === 'main' ? row.flags : null;
}

/** A patient's flags as they were and with the change. Where a changed rule finds the same, the rest are not run again. */
export function flagsBothWays(
  patientCase: PatientCase,
  change: TriedChange | null,
  before: ListContext,
  after: ListContext,
) {
  const without = flagsOnList(patientCase, before);
  if (change && change.kind !== 'listing') {
    const [id, { clinical }] = [
      change.kind === 'tuning' ? change.rule.rule : change.rule.id,
      thisStay(patientCase, before),
    ];
    const foundBy = ({ rules }: ListContext) =>
      applyRules(
        rules.filter(({ rule }) => rule.id === id),
        clinical,
      ).flags;
    if (dequal(foundBy(before), foundBy(after))) return { without, with: without };
  }
  return { without, with: flagsOnList(patientCase, after) };
}

type Side = 'with' | 'without';

/** One rule's flag about one drug, in one stay. It holds nothing that is personal, so erasing a patient need not find it. */
export interface Sighting extends Partial<Record<Side, Instant>>, Pick<Flag, 'rule' | 'drug'> {
  readonly patientId: string;
  /** The start of the stay as it was first known. With no stay, the day before the patient was first seen. */
  readonly since: Instant;
  lastSeen: Instant;
  interventionAt?: Instant;
}

export interface Tallied {
  readonly days: BacktestDay[];
  readonly sightings: Record<string, Sighting>;
  /** Each patient's latest stay, while days are still being replayed. */
  stays?: Record<string, Pick<Sighting, 'since' | 'lastSeen'>>;
}

export function beginDay({ days }: Tallied, at: Instant): BacktestDay {
  const day = { at, without: { patients: 0, flags: 0, urgent: 0 }, with: { patients: 0, flags: 0, urgent: 0 } };
  days.push(day);
  return day;
}

/** A stay's start may be corrected from one day to the next, so only one after the patient was last seen begins another. */
function stayOf(tally: Tallied, patientId: string, startAt: Instant | undefined, at: Instant) {
  const stays = (tally.stays ??= {});
  const last = stays[patientId];
  const goesOn = last && (!startAt || startAt <= last.lastSeen);
  const since = goesOn ? last.since : (startAt ?? instantAt(Date.parse(at) - DAY_MS));
  return (stays[patientId] = { since, lastSeen: at });
}

/** Adds one patient's row, as it was and as it would have been, to a day. */
export function tallyRow(
  tally: Tallied,
  day: BacktestDay,
  { patientId, startAt }: { patientId: string; startAt: Instant | undefined },
  sides: Record<Side, readonly Pick<Flag, 'rule' | 'drug' | 'weight'>[] | null>,
): void {
  const { since } = stayOf(tally, patientId, startAt, day.at);
  for (const side of ['without', 'with'] as const) {
    if (sides[side]) day[side].patients++;
    for (const { rule, drug, weight } of sides[side] ?? []) {
      day[side].flags++;
      if (weight >= URGENT_WEIGHT) day[side].urgent++;
      const key = [patientId, since, rule, drug].join(' ');
      const sighting = (tally.sightings[key] ??= { patientId, rule, drug, since, lastSeen: day.at });
      sighting[side] ??= day.at;
      sighting.lastSeen = day.at;
    }
  }
}

/** Keeps only the flags of rules that the change bore on, each with the first intervention of its stay. */
export function settled(
  { days, sightings }: Tallied,
  interventions: readonly { patientId: string; at: Instant }[],
): Tallied {
  const changed = new Set(Object.values(sightings).flatMap((each) => (each.with === each.without ? [] : each.rule)));
  const byPatient = groupBy(interventions, ({ patientId }) => patientId);
  const kept = Object.entries(sightings).filter(([, { rule }]) => changed.has(rule));
  for (const [, sighting] of kept) {
    const until = instantAt(Date.parse(sighting.lastSeen) + DAY_MS);
    const times = (byPatient.get(sighting.patientId) ?? []).map(({ at }) => at);
    sighting.interventionAt = times.filter((at) => at >= sighting.since && at <= until).sort()[0];
  }
  return { days, sightings: Object.fromEntries(kept) };
}

function effectOn({ with: changed, without }: Sighting): Effect | null {
  if (!changed || !without) return changed ? 'gained' : 'lost';
  return changed === without ? null : changed < without ? 'sooner' : 'later';
}

export const firstSeen = (sighting: Sighting) => [sighting.with, sighting.without].sort()[0] ?? '';

/** One for each patient, latest first: of several, one that had an intervention. */
export function patientsWith(effect: Effect, { sightings }: Tallied): Sighting[] {
  const all = Object.values(sightings)
    .filter((each) => effectOn(each) === effect)
    .sort((a, b) => firstSeen(b).localeCompare(firstSeen(a)) || a.patientId.localeCompare(b.patientId));
  return [...groupBy(all, ({ patientId }) => patientId).values()].flatMap(
    (own) => own.find(({ interventionAt }) => interventionAt) ?? own.slice(0, 1),
  );
}

const hoursBetween = (from: Instant, to: Instant) => (Date.parse(to) - Date.parse(from)) / HOUR_MS;

export function resultOf(tally: Tallied): BacktestResult {
  const affected = (effect: Effect) => {
    const own = patientsWith(effect, tally);
    return { patients: own.length, withIntervention: own.filter(({ interventionAt }) => interventionAt).length };
  };
  // A flag that stood on the first day may have come at any time before it.
  const shifts = Object.values(tally.sightings).flatMap((each) =>
    each.with && each.without && firstSeen(each) !== tally.days[0]?.at ? hoursBetween(each.with, each.without) : [],
  );
  const leads = patientsWith('gained', tally).flatMap((each) =>
    each.with && each.interventionAt ? hoursBetween(each.with, each.interventionAt) : [],
  );
  return {
    days: tally.days,
    gained: affected('gained'),
    lost: affected('lost'),
    sooner: affected('sooner'),
    later: affected('later'),
    hoursSooner: shifts.length > 0 ? sum(shifts) / shifts.length : null,
    hoursBeforeIntervention: medianOf(leads),
  };
}
