import { formatDose } from '#formulary/domain';
import { DAY_MS, daysBefore, formatInstant, groupBy, type Instant } from '#kernel';
import type { ChartOrder, ClinicalTime, Disagreement } from '#patients/contract';
import { isActive } from '../orders.js';
import { DISAGREEMENT_DAYS, disagreement, when, who, type Reconciled } from './disagreements.js';
import { drugOf, isSameAmount, isSameMedicine } from './medicines.js';
import { lastKnownToRun, leavingList, stayAt, stayOf, type OrderSetting } from './order-ends.js';
import { ceasedAt, entriesByKey, isOnList, type Entry, type OrderReports } from './order-entries.js';
import { matchOrders } from './order-matching.js';
import { isListed, knownTo, mayPredate, newestFirst, sourcesOf, standingEnds } from './said.js';
import type { Omission } from './stay-ends.js';
import { earliest, latestOf, msBetween } from './times.js';

/** An order, with what the next report needs to know of how it was worked out. */
export interface TracedOrder {
  readonly order: ChartOrder;
  readonly keys: readonly string[];
  /** A ward list left it out, and was not believed. */
  readonly omission: Omit<Omission, 'importId'> | undefined;
  /** It ended by leaving a list, or with a stay that did. */
  readonly isOffList: boolean;
  readonly disagreements: readonly Disagreement[];
}

const OLD_ORDER_DAYS = 30;

/** The latest ward list to have an order, unless a later one left it out. */
function sightingOf({ reports, endings }: Entry) {
  const [sighting] = reports.filter(isListed).sort(newestFirst);
  const isLeftOut = standingEnds(endings).some(
    (end) => isListed(end) && sighting && end.source.time > sighting.source.time,
  );
  return isLeftOut || sighting?.value.hasEnded || sighting?.value.inError ? undefined : sighting;
}

/** It never was, unless a ward list goes on showing it. */
function isCancelled(entry: Entry): boolean {
  const sighting = sightingOf(entry);
  return entry.reports.some(
    ({ value, source }) =>
      value.inError && (!sighting || mayPredate(sighting, source.time) || sighting.source.time < source.time),
  );
}

/** What a person should settle, given how the order is shown. */
function disagreementsOn(entry: Entry, order: ChartOrder, list: ReturnType<typeof leavingList>, setting: OrderSetting) {
  const { now, timeZone } = setting;
  const { drugText, orderKey, dose, unit } = order;
  const [[lead], sighting] = [entry.reports, sightingOf(entry)];
  const found: Disagreement[] = [];
  const isRunning = isActive(order, now, timeZone);

  const cancelledAt = entry.reports.find(({ value }) => value.inError)?.source.time;
  const toldEnd = earliest(ceasedAt(entry), order.stop && latestOf(order.stop, timeZone), cancelledAt);
  const isCurrent = sighting && sighting.source.time > daysBefore(now, DISAGREEMENT_DAYS);
  const listedUntil = sighting?.value.stop ? latestOf(sighting.value.stop, timeZone) : '9';
  if (sighting && toldEnd && toldEnd <= now && listedUntil > sighting.source.time) {
    const text = `${drugText} ended on ${formatInstant(toldEnd, timeZone)}, but a later ward list still has it. It is shown as ${isRunning ? 'active' : 'ended'}.`;
    if (isRunning || (isCurrent && msBetween(toldEnd, sighting.source.time) > DAY_MS))
      found.push(disagreement('order', [orderKey, toldEnd], text));
  }
  if (isRunning && list.isPlain) {
    const text = `The ward list of ${formatInstant(list.leftOut.source.time, timeZone)} leaves out ${drugText}, but nothing shows that it was ceased. It is shown as active.`;
    found.push(disagreement('order', [orderKey, list.omission.at], text));
  }
  const rival = entry.reports.find(
    (each) =>
      (each === sighting || !isListed(each)) &&
      knownTo(each) > lead.source.time &&
      isSameAmount(each.value, order) === false,
  );
  if (isRunning && rival) {
    const text = `${drugText}: ${who(lead)} says ${formatDose(dose, unit)}, and ${who(rival)} says ${formatDose(rival.value.dose, rival.value.unit)}. The first is shown.`;
    found.push(disagreement('order', [text], text));
  }
  return found;
}

/** A file cannot tell long-term prophylaxis from a course whose stop it lost, in a stay that we never heard of. */
function doubtOfAge(order: ChartOrder, setting: OrderSetting): Disagreement[] {
  const { drugText, route, start, stop, endedAt, orderKey, sources } = order;
  if (!start || stop || endedAt || sources?.join() !== 'file') return [];
  const admitted = setting.stays.findLast(({ end }) => !end)?.visit.admitted;
  const isOld = admitted && start.at < daysBefore(admitted.at, OLD_ORDER_DAYS) && !stayAt(start, setting);
  if (
    !isOld ||
    !setting.knowledge.matcher.match(drugText, route).therapy.some(({ drugClass }) => drugClass === 'antimicrobial')
  )
    return [];
  const text = `Only a file has ${drugText}, from ${when(start, setting.timeZone)} with no stop, long before this admission. It is shown as active.`;
  return [disagreement('order', [orderKey, 'old'], text)];
}

/** A list may show a new dose under the old start. It runs from the list that dropped the old one. */
function changedAtOf(entry: Entry, all: readonly Entry[], setting: OrderSetting): Instant | undefined {
  const { order, reports } = entry;
  const { time } = reports[0].source;
  const isOldForm = (other: Entry) =>
    other !== entry &&
    other.order.start?.at === order.start?.at &&
    isSameMedicine(order, other.order, setting.knowledge) &&
    leavingList(other, all, setting).at === time;
  return order.start && order.start.at < time && isOnList(entry) && all.some(isOldForm) ? time : undefined;
}

function trace(entry: Entry, all: readonly Entry[], setting: OrderSetting): TracedOrder {
  const { keys, reports } = entry;
  const { drugText, dose, unit, route, frequency, start, stop, indication, prescriber, orderedAt } = entry.order;
  const byHand = reports.every(({ source }) => source.kind === 'manual');
  const [list, sighting, told] = [leavingList(entry, all, setting), sightingOf(entry), ceasedAt(entry)];
  const isListedSince = told && sighting && (start ? knownTo(sighting) > told : !mayPredate(sighting, told));
  const ceased = isListedSince ? null : told;

  const end = stayOf(entry, setting)?.end;
  // The system behind a ward list never knew of an order that was entered by hand.
  const left = byHand && end?.inferredFrom ? undefined : end;
  const isCeasePlanned = standingEnds(entry.endings).every(
    ({ value, source }) => value.at !== ceased || value.at > source.time,
  );
  const ends = [
    { at: ceased, isPlanned: isCeasePlanned },
    // A list only shows that an order had gone by then, and a file may know when.
    { at: ceased ? null : (list.at ?? lastKnownToRun(entry, all, setting)), isPlanned: false },
    { at: left?.at ?? null, isPlanned: left?.isPlanned ?? false },
  ];
  const isAhead = ({ at, isPlanned }: (typeof ends)[number]) => isPlanned && at !== null && at > setting.now;
  const endedAt = earliest(...ends.filter((each) => !isAhead(each)).map(({ at }) => at));
  const [dueToEndAt, changedAt] = [
    endedAt ? null : earliest(...ends.map(({ at }) => at)),
    changedAtOf(entry, all, setting),
  ];
  const [orderKey = ''] = keys;
  const order: ChartOrder = {
    orderKey,
    byHand,
    endedAt,
    drugText,
    dose,
    unit,
    route,
    frequency,
    indication,
    prescriber,
    start,
    stop,
  };
  order.sources = sourcesOf(reports);
  if (orderedAt) order.orderedAt = orderedAt;
  if (dueToEndAt) order.dueToEndAt = dueToEndAt;
  if (changedAt) order.changedAt = changedAt;
  const isUndisputed = (reports.length === 1 && entry.endings.length === 0) || (left && left.at <= setting.now);
  return {
    order,
    keys,
    omission: list.omission,
    isOffList: list.at !== undefined || left?.inferredFrom !== undefined,
    disagreements: doubtOfAge(order, setting).concat(isUndisputed ? [] : disagreementsOn(entry, order, list, setting)),
  };
}

const compare = (a: string, b: string) => (a < b ? -1 : Number(a > b));

const oldestFirst = ({ order: a }: TracedOrder, { order: b }: TracedOrder) =>
  compare(a.start?.at ?? '9', b.start?.at ?? '9') ||
  compare(a.drugText.toLowerCase(), b.drugText.toLowerCase()) ||
  compare(a.orderKey, b.orderKey);

/** Each order once, ended ones too, oldest first and then by drug. */
export function reconcileOrders(reports: OrderReports, setting: OrderSetting): Reconciled<TracedOrder> {
  // No file of orders tells of a stay, or ends an order.
  const ofLists = [...setting.stays.flatMap(({ visit }) => [...visit.admissions, ...visit.moves]), ...reports.endings];
  const listIds = new Set(ofLists.flatMap(({ source }) => source.importId ?? []));
  const leftAfter = (time: ClinicalTime) => {
    const end = stayAt(time, setting)?.end;
    return end && !end.inferredFrom ? end.at : null;
  };
  const entries = matchOrders(entriesByKey(reports, listIds, setting), {
    now: setting.now,
    timeZone: setting.timeZone,
    knowledge: setting.knowledge,
    leftAfter,
  });
  const byDrug = groupBy(
    entries.filter((entry) => !isCancelled(entry)),
    ({ order }) => drugOf(order, setting.knowledge),
  );
  const facts = [...byDrug.values()]
    .flatMap((same) => same.map((entry) => trace(entry, same, setting)))
    .sort(oldestFirst);
  return { facts, disagreements: facts.flatMap(({ disagreements }) => disagreements) };
}
