import { DAY_MS, groupBy } from '#kernel';
import type { ClinicalTime } from '#patients/contract';
import { isOneVoice, type Told } from './said.js';
import { MINUTE_MS } from './times.js';

/** How unlike two reports are, or null if they cannot be of one thing. */
export type Distance<Item> = (a: Item, b: Item) => number | null;

/**
 * Puts together the reports of each thing, the most alike first. Every two in a group can be one thing, so a report that
 * is vague enough to fit two others joins only one. Groups are in the order of their first members.
 */
export function match<Item>(
  items: readonly Item[],
  distance: Distance<Item>,
  candidates: Iterable<[Item, Item]> = pairsOf(items),
): Item[][] {
  const groups = new Map(items.map((item) => [item, [item]]));
  const pairs = [...candidates].flatMap(([a, b]) => {
    const apart = distance(a, b);
    return apart === null ? [] : [{ a, b, apart }];
  });
  for (const { a, b } of pairs.sort((x, y) => x.apart - y.apart)) {
    const [these = [], those = []] = [groups.get(a), groups.get(b)];
    if (these === those || these.some((one) => those.some((other) => distance(one, other) === null))) continue;
    these.push(...those);
    for (const item of those) groups.set(item, these);
  }
  return [...new Set(groups.values())];
}

/** Each item with those after it, for as long as they are `inReach`. */
export function* pairsOf<Item>(
  items: readonly Item[],
  inReach: (a: Item, b: Item) => boolean = () => true,
): Iterable<[Item, Item]> {
  for (const [index, a] of items.entries()) {
    for (let next = index + 1, b = items[next]; b !== undefined && inReach(a, b); b = items[++next]) yield [a, b];
  }
}

interface Kind<Value> {
  /** Only reports with the same subject are compared. */
  subjectOf(value: Value): string;
  timeOf(value: Value): ClinicalTime;
  /** How far apart two times of day may be. A minute, unless it says. */
  reachMs?: number;
  distance: Distance<Told<Value>>;
}

/** `match`, for things that happen at one time. A chart may have thousands, so each meets only its neighbours. */
export function matchEvents<Value>(told: readonly Told<Value>[], kind: Kind<Value>): Told<Value>[][] {
  const [first] = told;
  if (!first || told.every((each) => isOneVoice(first, each))) return told.map((each) => [each]);
  const msOf = new Map(told.map((each) => [each, Date.parse(kind.timeOf(each.value).at)]));
  const between = (a: Told<Value>, b: Told<Value>) => (msOf.get(b) ?? 0) - (msOf.get(a) ?? 0);
  // A day with no time sorts at its start, and can last 25 hours.
  const inReach = (a: Told<Value>, b: Told<Value>) =>
    between(a, b) < (kind.timeOf(a.value).hasTime ? (kind.reachMs ?? MINUTE_MS) : DAY_MS * 1.05);
  const candidates = [...groupBy(told, ({ value }) => kind.subjectOf(value)).values()].flatMap((same) => {
    const vagueFirst = (each: Told<Value>) => Number(kind.timeOf(each.value).hasTime);
    same.sort((a, b) => between(b, a) || vagueFirst(a) - vagueFirst(b) || a.key.localeCompare(b.key));
    return [...pairsOf(same, inReach)];
  });
  return match(told, (a, b) => (isOneVoice(a, b) ? null : kind.distance(a, b)), candidates);
}
