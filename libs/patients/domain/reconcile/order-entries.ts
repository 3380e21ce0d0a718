import { groupBy, type Instant } from '#kernel';
import type { ValueOf } from '#patients/contract';
import type { Moment } from '../moment.js';
import { keyOfOrder } from '../orders.js';
import { doseAmong, drugOf } from './medicines.js';
import { asListed, firstGiven, isFeed, isListed, isTold, knownTo, latestWords } from './said.js';
import { newestFirst, standingEnds, type Said, type Told } from './said.js';
import { earliest, latestOf, sharpest } from './times.js';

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
  const correction = reports.filter((each) => each.source.kind === 'manual' && each.source.time > lead.source.time);
  const stops = [
    ...(isNewest ? [list] : []),
    ...correction,
    ...reports.filter((each) => each === list || !isListed(each)),
  ]
    .filter((each) => !list || isFeed(each) || !each.value.stop || latestOf(each.value.stop, timeZone) > knownTo(list))
    .map(({ value }) => value.stop);
  const starts = reports.toSorted((a, b) => Number(isListed(a)) - Number(isListed(b))).map(({ value }) => value.start);
  const orderedAt = firstGiven(reports, 'orderedAt');
  const order = {
    ...lead.value,
    ...doseAmong(values),
    ...(orderedAt && { orderedAt }),
    start: sharpest(starts, timeZone),
    stop: sharpest(stops, timeZone) ?? list?.value.stop ?? null,
    route: firstGiven(reports, 'route'),
    frequency: firstGiven(reports, 'frequency'),
    indication: firstGiven(reports, 'indication'),
    prescriber: firstGiven(reports, 'prescriber'),
  };
  return { keys, reports, endings, order };
}

export function joined([first, ...rest]: readonly Entry[], timeZone: string): Entry[] {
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

/** `listIds` are the uploads that are known to be ward lists, though their sources do not say so. */
export function entriesByKey(
  { orders, endings }: OrderReports,
  listIds: ReadonlySet<string | null>,
  moment: Moment,
): Entry[] {
  // Only a ward list ends an order by upload.
  const endsByKey = groupBy(latestWords(endings).map(asListed), ({ key }) => key);
  const unmarked = new Set(endings.flatMap((end) => (end.source.kind === 'upload' && !isListed(end) ? [end.key] : [])));
  const isOfList = (each: Said<Prescription>) =>
    listIds.has(each.source.importId) || (unmarked.has(each.key) && isTold(each) && !hasId(each));
  const reports = latestWords(orders.map((each) => (isOfList(each) ? asListed(each) : each)));
  return [...groupBy(reports, ({ key }) => key)].flatMap(([key, same]) => {
    if (same.length > 1 && same.toSorted(newestFirst)[0]?.value === null) return [];
    const ends = endsByKey.get(key) ?? [];
    const [only] = same;
    if (only && same.length === 1) return isTold(only) ? [entryOf([key], [only], ends, moment.timeZone)] : [];
    // Two systems can give one number to different orders.
    const byDrug = [...groupBy(same.filter(isTold), ({ value }) => drugOf(value, moment.knowledge))];
    return byDrug.flatMap(([drug, [first, ...rest]]) => {
      if (!first) return [];
      if (byDrug.length === 1) return [entryOf([key], [first, ...rest], ends, moment.timeZone)];
      const ownKey = `${key} ${drug.slice(0, 50)}`;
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

export const isOnList = ({ reports }: Entry) =>
  reports.every(({ source }) => source.kind === 'upload') && reports.some(isListed);

export const hasId = ({ key, value }: Told<Prescription>) => !key.startsWith(keyOfOrder(value));
