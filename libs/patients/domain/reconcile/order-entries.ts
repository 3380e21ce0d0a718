import { DAY_MS, HOUR_MS, groupBy, type Instant } from '#kernel';
import type { ClinicalTime, ValueOf } from '#patients/contract';
import type { Moment } from '../moment.js';
import { keyOfOrder } from '../orders.js';
import { match, pairsOf } from './matching.js';
import { doseAmong, drugOf, isSameAmount, isSameMedicine } from './medicines.js';
import { asListed, doorOf, firstGiven, isFeed, isListed, isTold, knownTo, latestWords, mayPredate } from './said.js';
import { newestFirst, standingEnds, type Said, type Told } from './said.js';
import { agree, earliest, latestOf, msBetween, sharpest } from './times.js';

export type Prescription = ValueOf<'OrderReported'>;
export type OrderEnd = ValueOf<'OrderEndReported'>;

export interface OrderReports {
  readonly orders: readonly Said<Prescription>[];
  readonly endings: readonly Said<OrderEnd>[];
}

/** What was said under one key, or under several that turn out to be one order. The report that leads is first. */
export interface Entry {
  readonly keys: readonly string[];
  readonly reports: readonly [Told<Prescription>, ...Told<Prescription>[]];
  readonly endings: readonly Said<OrderEnd>[];
  readonly order: Prescription;
}

export interface EntrySetting extends Moment {
  /** The uploads that are known to be ward lists, though their sources do not say so. */
  readonly listIds: ReadonlySet<string | null>;
  /** When the stay that held this time was ended by a discharge. */
  leftAfter(time: ClinicalTime): Instant | null;
}

/** The distance of two forms of an order that was changed in place. */
const CHANGED = 20;

/** Systems date an order from when it was written, verified or first due. */
const STARTS_APART_MS = 12 * HOUR_MS;

const rankOf = (report: Told<Prescription>) => (isFeed(report) ? 0 : report.source.kind === 'manual' ? 1 : 2);

function entryOf(keys: readonly string[], told: Entry['reports'], endings: Entry['endings'], timeZone: string): Entry {
  if (told.length === 1) return { keys, reports: told, endings, order: told[0].value };
  const reports: Entry['reports'][number][] & Entry['reports'] = [...told];
  reports.sort((a, b) => rankOf(a) - rankOf(b) || newestFirst(a, b) || a.key.localeCompare(b.key));
  const [lead] = reports;
  const values = reports.map(({ value }) => value);
  // A list that was surely made later knows of an extension, and one that outlasts a file's stop disproves it.
  const list = reports.filter(isListed).sort(newestFirst)[0];
  const isNewest = list?.value.stop && reports.every(({ source }) => source.listSince ?? source.time < knownTo(list));
  const stops = [...(isNewest ? [list] : []), ...reports.filter((each) => each === list || !isListed(each))]
    .filter((each) => !list || isFeed(each) || !each.value.stop || latestOf(each.value.stop, timeZone) > knownTo(list))
    .map(({ value }) => value.stop);
  const starts = reports.toSorted((a, b) => Number(isListed(a)) - Number(isListed(b))).map(({ value }) => value.start);
  const orderedAt = firstGiven(reports, 'orderedAt');
  const order = {
    ...{ ...lead.value, ...doseAmong(values), ...(orderedAt && { orderedAt }) },
    ...{ start: sharpest(starts, timeZone), stop: sharpest(stops, timeZone) ?? list?.value.stop ?? null },
    ...{ route: firstGiven(reports, 'route'), frequency: firstGiven(reports, 'frequency') },
    ...{ indication: firstGiven(reports, 'indication'), prescriber: firstGiven(reports, 'prescriber') },
  };
  return { keys, reports, endings, order };
}

function joined([first, ...rest]: readonly Entry[], timeZone: string): Entry[] {
  if (!first || rest.length === 0) return first ? [first] : [];
  const all = [first, ...rest];
  const whole = entryOf(
    [],
    [...first.reports, ...rest.flatMap(({ reports }) => reports)],
    all.flatMap(({ endings }) => endings),
    timeZone,
  );
  // A list's key can later turn out to be another order's, so it is the last to stand for this one.
  const rank = (entry: Entry) => (isOnList(entry) ? 3 : rankOf(entry.reports[0]));
  return [{ ...whole, keys: all.sort((a, b) => rank(a) - rank(b)).flatMap(({ keys }) => keys) }];
}

function entriesByKey({ orders, endings }: OrderReports, moment: EntrySetting): Entry[] {
  // Only a ward list ends an order by upload.
  const endsByKey = groupBy(latestWords(endings).map(asListed), ({ key }) => key);
  const unmarked = new Set(endings.flatMap((end) => (end.source.kind === 'upload' && !isListed(end) ? [end.key] : [])));
  const isOfList = (each: Said<Prescription>) =>
    moment.listIds.has(each.source.importId) || (unmarked.has(each.key) && isTold(each) && !hasId(each));
  const reports = latestWords(orders.map((each) => (isOfList(each) ? asListed(each) : each)));
  return [...groupBy(reports, ({ key }) => key)].flatMap(([key, same]) => {
    if (same.length > 1 && same.toSorted(newestFirst)[0]?.value === null) return [];
    const ends = endsByKey.get(key) ?? [];
    // Two systems can give one number to different orders.
    const byDrug = [...groupBy(same.filter(isTold), ({ value }) => same.length > 1 && drugOf(value, moment.knowledge))];
    return byDrug.flatMap(([drug, [first, ...rest]]) => {
      if (!first) return [];
      if (byDrug.length === 1) return [entryOf([key], [first, ...rest], ends, moment.timeZone)];
      const ownKey = `${key} ${String(drug).slice(0, 50)}`;
      const own = ends.filter((end) =>
        [first, ...rest].some(({ source }) => source.kind === end.source.kind && !isListed(end)),
      );
      return [entryOf([ownKey], [first, ...rest], [...own, ...(endsByKey.get(ownKey) ?? [])], moment.timeZone)];
    });
  });
}

/** When a feed or a person ceased it. */
export const ceasedAt = ({ endings }: Entry): Instant | null =>
  earliest(...standingEnds(endings).flatMap((end) => (isListed(end) ? [] : [end.value.at])));

const isOnList = ({ reports }: Entry) =>
  reports.every(({ source }) => source.kind === 'upload') && reports.some(isListed);

const hasId = ({ key, value }: Told<Prescription>) => !key.startsWith(keyOfOrder(value));

const isOffList = ({ reports, endings }: Entry) =>
  standingEnds(endings).some((end) => isListed(end) && reports.every(({ source }) => source.time < end.source.time));

/** One feed's two numbers, two ids from files, two rows of one file, and two entries by hand, are two orders. */
const areToldApart = (a: Entry, b: Entry) =>
  a.reports.some((one) =>
    b.reports.some(
      (other) =>
        one.source.kind === other.source.kind &&
        (one.record === other.record || isFeed(one)) &&
        (one.source.importId === other.source.importId || (hasId(one) && hasId(other))),
    ),
  );

function isSameFrequency(a: Prescription, b: Prescription, { knowledge }: Moment): boolean | null {
  const [one, other] = [knowledge.frequencies.read(a.frequency), knowledge.frequencies.read(b.frequency)];
  if (!one || !other) return null;
  const isAsOften = one.dosesPerDay === other.dosesPerDay || one.dosesPerDay === null || other.dosesPerDay === null;
  return isAsOften && one.kind === other.kind && one.whenRequired === other.whenRequired;
}

const hadEnded = ({ reports: [{ source }] }: Entry, end: Instant | null) =>
  end !== null && source.time >= end && doorOf(source);

/** An order with no start is the one that was running when it was told. */
function distanceWithNoStart(vague: Entry, { order: { start } }: Entry, ownEnd: Instant | null, setting: EntrySetting) {
  const [lead] = vague.reports;
  const end = earliest(ownEnd, start && setting.leftAfter(start));
  if (end && !mayPredate(lead, end)) return null;
  const aheadMs = start ? msBetween(lead.source.time, start.at) : 0;
  if (aheadMs > DAY_MS && isOffList(vague)) return null;
  return aheadMs > STARTS_APART_MS ? 3 : Math.min(1, Math.abs(aheadMs) / (100 * DAY_MS));
}

function distance(a: Entry, b: Entry, setting: EntrySetting): number | null {
  const { knowledge, timeZone } = setting;
  const [one, other] = [a.order, b.order];
  if (!isSameMedicine(one, other, knowledge)) return null;
  const endOf = (entry: Entry) => earliest(ceasedAt(entry), entry.order.stop && latestOf(entry.order.stop, timeZone));
  const [endA, endB] = [endOf(a), endOf(b)];
  const likeness = [isSameAmount(one, other), isSameFrequency(one, other, setting)];
  const differences = likeness.filter((same) => same === false).length;
  // A person who enters an order, and a list that names one, mean one that is running.
  const toldAfterEnd = [hadEnded(a, endB), hadEnded(b, endA)];
  const isStale = toldAfterEnd.some((door) => door === 'manual' || door === 'list');
  const isRestarted = toldAfterEnd.includes('manual');
  const doubts =
    likeness.filter((same) => same === null).length * 0.1 +
    (one.inError === other.inError ? 0 : 3) +
    (isStale ? 2 : 0) +
    (endA && endB ? Math.min(1, Math.abs(msBetween(endA, endB)) / (100 * HOUR_MS)) * 0.9 : endA === endB ? 0 : 0.5);

  if (!one.start || !other.start) {
    if (differences > 0) return null;
    const apart = one.start ? distanceWithNoStart(b, a, endA, setting) : distanceWithNoStart(a, b, endB, setting);
    return apart === null ? null : 10 + apart + doubts;
  }
  const isTimed = one.start.hasTime && other.start.hasTime;
  const isByHand = [a, b].some(({ reports }) => reports[0].source.kind === 'manual');
  if (agree(one.start, other.start, timeZone)) {
    if (differences === 0) return isRestarted && !isTimed ? null : (isTimed ? 0 : 1) + doubts;
    // An order that was changed in place. A load beside a course differs in kind, and is another order.
    const kinds = [one, other].map(({ frequency }) => knowledge.frequencies.read(frequency));
    const isOneKind = kinds[0] && kinds[0].kind === kinds[1]?.kind && kinds[0].whenRequired === kinds[1].whenRequired;
    const isChange =
      isOneKind &&
      !isByHand &&
      !one.inError &&
      !other.inError &&
      (isTimed || (!isStale && differences === 1 && !endA && !endB));
    return isChange ? CHANGED + differences + doubts : null;
  }
  const apartMs = Math.abs(msBetween(one.start.at, other.start.at));
  const startsBy = ({ at }: ClinicalTime, end: Instant | null, start: ClinicalTime) =>
    at < (earliest(end, setting.leftAfter(start)) ?? '9');
  const overlaps = startsBy(other.start, endA, one.start) && startsBy(one.start, endB, other.start);
  const isCourse = likeness.every((same) => same) && knowledge.frequencies.read(one.frequency)?.kind !== 'once';
  // By hand, an order that is already running is often entered with no start, and dated from then.
  const isNear = isByHand ? !isRestarted || apartMs <= STARTS_APART_MS : isTimed && apartMs <= STARTS_APART_MS;
  return isCourse && overlaps && isNear ? 5 + Math.min(1, apartMs / STARTS_APART_MS) + doubts : null;
}

/** The orders that all the doors told of, with those that are one order joined. */
export function entriesFrom(reports: OrderReports, moment: EntrySetting): Entry[] {
  const entries = entriesByKey(reports, moment);
  const voices = new Set(
    entries.flatMap((entry) =>
      entry.reports.map(({ source, record }) => source.kind + (source.importId ?? '') + record),
    ),
  );
  if (voices.size <= 1) return entries;

  entries.sort((a, b) => a.keys.join().localeCompare(b.keys.join()));
  const apart = (a: Entry, b: Entry) => {
    if (!isOnList(a) || !isOnList(b)) {
      const found = distance(a, b, moment);
      return found === null || areToldApart(a, b) ? null : found;
    }
    // Lists can have shown one order in several forms, one after another, or under two numbers at once.
    const isOneText =
      keyOfOrder(a.order) === keyOfOrder(b.order) && a.reports[0].source.importId !== b.reports[0].source.importId;
    return isOffList(a) || isOffList(b) || a.reports[0].record !== b.reports[0].record || isOneText ? 0 : null;
  };
  function matched(some: readonly Entry[], isCandidate: (a: Entry, b: Entry) => boolean): Entry[] {
    const byDrug = groupBy(some, ({ order }) => drugOf(order, moment.knowledge));
    const candidates = [...byDrug.values()].flatMap((same) => [...pairsOf(same)].filter(([a, b]) => isCandidate(a, b)));
    return match(some, apart, candidates).flatMap((same) => joined(same, moment.timeZone));
  }
  // A list says least, so its orders are placed once all else is known of the others.
  const told = matched(
    entries.filter((entry) => !isOnList(entry)),
    () => true,
  );
  return matched([...told, ...entries.filter(isOnList)], (a, b) =>
    isOnList(a) && isOnList(b)
      ? a.reports[0].record !== b.reports[0].record && (distance(a, b, moment) ?? CHANGED) < CHANGED
      : isOnList(a) || isOnList(b),
  );
}
