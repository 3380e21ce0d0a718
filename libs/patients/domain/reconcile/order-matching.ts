import { isModifiedRelease, type Frequency } from '#formulary/domain';
import { DAY_MS, HOUR_MS, groupBy, type Instant } from '#kernel';
import type { ClinicalTime } from '#patients/contract';
import type { Moment } from '../moment.js';
import { keyOfOrder } from '../orders.js';
import { match, pairsOf } from './matching.js';
import { drugOf, isSameAmount, isSameMedicine } from './medicines.js';
import { ceasedAt, hasId, isOnList, joined, type Entry, type Prescription } from './order-entries.js';
import { isFeed, isListed, isOneVoice, mayPredate, standingEnds, type Told } from './said.js';
import { agree, earliest, latestOf, msBetween } from './times.js';

// Which entries are one order. To join two wrongly can end an order that is running, so doubt keeps them apart.

export interface MatchSetting extends Moment {
  /** When the stay that held this time was ended by a discharge. */
  leftAfter(time: ClinicalTime): Instant | null;
}

/** Systems date an order from when it was written, verified or first due. */
const STARTS_APART_MS = 12 * HOUR_MS;

/** The least distance for each way of being one order. Doubts add to it. */
const APART = { sameStart: 0, sameDay: 1, overlapping: 5, noStart: 10, changed: 20 };

/** An entry, with what is asked of it in each comparison. */
interface Side extends Entry {
  readonly lead: Told<Prescription>;
  readonly frequency: Frequency | null;
  /** By a cease or its stop. */
  readonly end: Instant | null;
  /** The same, or by a discharge. */
  readonly over: Instant | null;
  readonly isByHand: boolean;
  readonly isOnList: boolean;
  readonly isOffList: boolean;
  /** It was cancelled, or ended nobody knows when. Only its very start can show that another is the same order. */
  readonly isClosed: boolean;
}

function sideOf(entry: Entry, setting: MatchSetting): Side {
  const { reports, endings, order } = entry;
  const end = earliest(ceasedAt(entry), order.stop && latestOf(order.stop, setting.timeZone));
  return {
    ...entry,
    end,
    lead: reports[0],
    isByHand: reports[0].source.kind === 'manual',
    isOnList: isOnList(entry),
    frequency: setting.knowledge.frequencies.read(order.frequency),
    over: earliest(end, order.start && setting.leftAfter(order.start)),
    isOffList: standingEnds(endings).some(
      (each) => isListed(each) && reports.every(({ source }) => source.time < each.source.time),
    ),
    isClosed: reports.some(({ value }) => value.inError ?? (value.hasEnded && !end)),
  };
}

const either = (a: Side, b: Side, test: (one: Side, other: Side) => unknown) =>
  Boolean(test(a, b)) || Boolean(test(b, a));

/** One feed's two numbers, two ids from files, two rows of one file, and two entries by hand, are two orders. */
const areToldApart = (a: Side, b: Side) =>
  a.reports.some((one) =>
    b.reports.some(
      (other) =>
        one.source.kind === other.source.kind &&
        (one.record === other.record || isFeed(one)) &&
        (one.source.importId === other.source.importId || (hasId(one) && hasId(other))),
    ),
  );

/** A person who enters an order after they or a ward list ended another means them as two. */
const replaces = ({ reports }: Side, { endings, isOffList }: Side) =>
  reports.some(
    ({ source }) =>
      source.kind === 'manual' &&
      standingEnds(endings).some(
        (end) => (end.source.kind === 'manual' || (isOffList && isListed(end))) && end.source.time <= source.time,
      ),
  );

const isToldAfterEnd = ({ lead }: Side, { end }: Side) => end !== null && lead.source.time >= end;

const isOneKind = ({ frequency: one }: Side, { frequency: other }: Side) =>
  one && other && one.kind === other.kind && one.whenRequired === other.whenRequired;

function isSameFrequency(a: Side, b: Side): boolean | null {
  const [one = null, other = null] = [a.frequency?.dosesPerDay, b.frequency?.dosesPerDay];
  return isOneKind(a, b) && (one === other || one === null || other === null);
}

/** An order with no start is the one that was running when it was told. */
function distanceWithNoStart(vague: Side, { order: { start }, over }: Side): number | null {
  if (over && !mayPredate(vague.lead, over)) return null;
  const aheadMs = start ? msBetween(vague.lead.source.time, start.at) : 0;
  if (aheadMs > DAY_MS && vague.isOffList) return null;
  return aheadMs > STARTS_APART_MS ? 3 : Math.min(1, Math.abs(aheadMs) / (100 * DAY_MS));
}

/** Whether two that differ in dose or frequency are one order that was changed in place. A load differs in kind, and is not. */
function isChanged(a: Side, b: Side, differences: number, timeZone: string): boolean {
  const [one, other] = [a.order, b.order];
  if (!isOneKind(a, b) || a.isByHand || b.isByHand || one.inError || other.inError) return false;
  if (isModifiedRelease(one.drugText) !== isModifiedRelease(other.drugText)) return false;
  if (one.start && other.start && !agree(one.start, other.start, timeZone)) return false;
  if (one.start?.hasTime && other.start?.hasTime) return true;
  const showsOldForm = (list: Side, { lead, order: { start } }: Side) =>
    list.isOnList &&
    isFeed(lead) &&
    start &&
    start.at <= list.lead.source.time &&
    list.lead.source.time < lead.source.time;
  return either(a, b, showsOldForm) || (!!one.start && !!other.start && differences === 1 && !a.end && !b.end);
}

function distance(a: Side, b: Side, { knowledge, timeZone }: MatchSetting): number | null {
  const [one, other] = [a.order, b.order];
  if (!isSameMedicine(one, other, knowledge) || either(a, b, replaces)) return null;
  const likeness = [isSameAmount(one, other), isSameFrequency(a, b)];
  const [differences = 0, unknowns = 0] = [false, null].map(
    (found) => likeness.filter((same) => same === found).length,
  );
  // A person who enters an order, and a list that names one, mean one that is running.
  const isRestarted = either(a, b, (own, rest) => own.isByHand && isToldAfterEnd(own, rest));
  const isListedLate = either(a, b, (own, rest) => isListed(own.lead) && isToldAfterEnd(own, rest));
  const endsApart =
    a.end && b.end ? Math.min(0.9, Math.abs(msBetween(a.end, b.end)) / (100 * HOUR_MS)) : a.end === b.end ? 0 : 0.5;
  const doubts =
    unknowns * 0.1 + (one.inError === other.inError ? 0 : 3) + (isRestarted || isListedLate ? 2 : 0) + endsApart;
  const isOnce = [a, b].some(({ frequency }) => frequency?.kind === 'once');

  if (differences > 0) return isChanged(a, b, differences, timeZone) ? APART.changed + differences + doubts : null;
  if (one.start && other.start && agree(one.start, other.start, timeZone)) {
    if (one.start.hasTime && other.start.hasTime) return APART.sameStart + doubts;
    // A list that gives only the drug's name, after its load, has the course that follows.
    return isRestarted || (isListedLate && isOnce && !isOneKind(a, b)) ? null : APART.sameDay + doubts;
  }
  if (a.isClosed || b.isClosed) return null;
  if (!one.start || !other.start) {
    const apart = one.start ? distanceWithNoStart(b, a) : distanceWithNoStart(a, b);
    return apart === null || (isOnce && !isOneKind(a, b)) ? null : APART.noStart + apart + doubts;
  }
  if (isOnce || other.start.at >= (a.over ?? '9') || one.start.at >= (b.over ?? '9')) return null;
  const apartMs = Math.abs(msBetween(one.start.at, other.start.at));
  // By hand, an order that is already running is often entered with no start, and dated from then.
  const isNear =
    a.isByHand || b.isByHand
      ? !isRestarted || apartMs <= STARTS_APART_MS
      : one.start.hasTime && other.start.hasTime && unknowns === 0 && apartMs <= STARTS_APART_MS;
  return isNear ? APART.overlapping + Math.min(1, apartMs / STARTS_APART_MS) + doubts : null;
}

/** Those of one drug that began near each other, and each of the few that could have begun at any time with all. */
function* neighbours(sides: readonly Side[], { knowledge }: MatchSetting): Iterable<[Side, Side]> {
  const startOf = ({ order }: Side) => order.start?.at ?? '';
  for (const same of groupBy(sides, ({ order }) => drugOf(order, knowledge)).values()) {
    const loose = same.filter(({ isByHand, order }) => isByHand || !order.start);
    const dated = same.filter((side) => !loose.includes(side)).sort((a, b) => startOf(a).localeCompare(startOf(b)));
    yield* pairsOf(dated, (a, b) => msBetween(startOf(a), startOf(b)) <= 2 * DAY_MS);
    yield* pairsOf(loose);
    for (const one of loose) for (const other of dated) yield [one, other];
  }
}

/** The entries, with those that are one order joined. */
export function matchOrders(entries: Entry[], setting: MatchSetting): Entry[] {
  const reports = entries.flatMap((entry) => entry.reports);
  if (reports.every((each) => reports[0] && isOneVoice(reports[0], each))) return entries;

  function apart(a: Side, b: Side): number | null {
    if (!a.isOnList || !b.isOnList) {
      const found = isOneVoice(a.lead, b.lead) ? null : distance(a, b, setting);
      return found === null || areToldApart(a, b) ? null : found;
    }
    // Lists can have shown one order in several forms, one after another, or under two numbers at once.
    if (a.isOffList || b.isOffList || a.lead.record !== b.lead.record) return 0;
    return !isOneVoice(a.lead, b.lead) && keyOfOrder(a.order) === keyOfOrder(b.order) ? 0 : null;
  }
  function matched(some: readonly Entry[], isCandidate: (a: Side, b: Side) => boolean): Entry[] {
    const sides = some.map((entry) => sideOf(entry, setting));
    const candidates = [...neighbours(sides, setting)].filter(([a, b]) => isCandidate(a, b));
    return match(sides, apart, candidates).flatMap((same) => joined(same, setting.timeZone));
  }

  entries.sort((a, b) => a.keys.join().localeCompare(b.keys.join()));
  const [listed, told] = [entries.filter(isOnList), entries.filter((entry) => !isOnList(entry))];
  const known = matched(told, () => true);
  if (listed.length === 0) return known;
  // A list says least, so its orders are placed once all else is known of the others.
  return matched([...known, ...listed], (a, b) =>
    a.isOnList && b.isOnList
      ? a.lead.record !== b.lead.record && (distance(a, b, setting) ?? APART.changed) < APART.changed
      : a.isOnList || b.isOnList,
  );
}
