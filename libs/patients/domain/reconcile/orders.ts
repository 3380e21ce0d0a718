import { formatDose } from '#formulary/domain';
import { DAY_MS, formatInstant, instantAt, type Instant } from '#kernel';
import type { Administration, ChartOrder, ClinicalTime, Disagreement } from '#patients/contract';
import type { Moment } from '../moment.js';
import { isActive } from '../orders.js';
import { disagreement, who, type Reconciled } from './disagreements.js';
import { isSameAmount, isSameMedicine } from './medicines.js';
import { ceasedAt, entriesFrom, type Entry, type OrderReports } from './order-entries.js';
import { isFeed, isListed, knownTo, mayPredate, newestFirst, sourcesOf, standingEnds } from './said.js';
import type { Omission } from './stay-ends.js';
import type { TracedStay } from './stays.js';
import { MINUTE_MS, earliest, last, latestOf, msBetween } from './times.js';

export interface OrderSetting extends Moment {
  readonly stays: readonly TracedStay[];
  /** The doses that were given. They are asked for only when an order's end is in doubt. */
  doses(): readonly Administration[];
}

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

const LONGEST_DOSE_GAP_MS = 3 * DAY_MS;

/** The last dose of an unbroken run from `from` that no later order of the drug accounts for. */
function lastDoseFrom(from: Instant, entry: Entry, all: readonly Entry[], setting: OrderSetting): Instant | null {
  const { order } = entry;
  const isOwn = (other: Pick<Administration, 'drugText' | 'dose' | 'unit' | 'route'>) =>
    isSameMedicine(order, other, setting.knowledge);
  const successors = all.filter(
    (other) => other !== entry && (other.order.start?.at ?? '') > (order.start?.at ?? '') && isOwn(other.order),
  );
  const before = earliest(...successors.map((other) => other.order.start?.at)) ?? '9';
  return setting
    .doses()
    .filter(
      (dose) => dose.given.at >= from && dose.given.at < before && isOwn(dose) && isSameAmount(order, dose) !== false,
    )
    .reduce<Instant | null>(
      (at, { given }) => (msBetween(at ?? from, given.at) <= LONGEST_DOSE_GAP_MS ? given.at : at),
      null,
    );
}

/** An order that is over, with no word of when, is counted only as far as it is known to have run. */
function lastKnownToRun(entry: Entry, all: readonly Entry[], setting: OrderSetting): Instant | null {
  const { reports, order } = entry;
  const over = reports.find(({ value }) => value.hasEnded);
  if (
    !over ||
    reports.some((each) => !each.value.hasEnded && knownTo(each) > over.source.time && (isFeed(each) || isListed(each)))
  )
    return null;
  if (order.stop && order.stop.at <= over.source.time)
    return earliest(latestOf(order.stop, setting.timeZone), over.source.time);
  const start = order.start?.at ?? over.source.time;
  const dose = lastDoseFrom(start, entry, all, setting);
  const known = last([
    start,
    dose && instantAt(Date.parse(dose) + MINUTE_MS),
    ...reports.filter(isListed).map(knownTo),
  ]);
  return earliest(known, over.source.time);
}

/** When a ward list ended an order by leaving it out, if it is believed. */
function leavingList(entry: Entry, all: readonly Entry[], setting: OrderSetting) {
  const { reports, endings } = entry;
  // A list that is not believed about the patient is not believed about their orders.
  const [leftOut] = standingEnds(endings)
    .filter((end) => isListed(end) && !setting.stays.some(({ omission }) => omission?.importId === end.source.importId))
    .sort(newestFirst);
  // A list that shows a changed order leaves out its old form, and has not ended it.
  if (!leftOut || reports.some((each) => isListed(each) && each.source.time >= leftOut.source.time)) return {};
  const { at } = leftOut.value;
  const others = reports.filter((each) => !isListed(each) && each.source.kind !== 'manual');
  const written = last(
    others.map((each) => (isFeed(each) ? each.source.time : earliest(each.value.start?.at, each.source.time))),
  );
  const dose = others.some(isFeed) ? lastDoseFrom(at, entry, all, setting) : null;
  if (!dose && written <= knownTo(leftOut)) return { at };
  return {
    leftOut,
    omission: { at, lastHeard: last([written, dose]) },
    isPlain: msBetween(written, leftOut.source.time) > DAY_MS,
  };
}

function stayAround(from: Instant, to: Instant, { stays }: OrderSetting): TracedStay | undefined {
  const found = stays.filter(({ visit, end }) => visit.start <= to && (!end || from <= end.at));
  return found.find(({ end }) => !end) ?? found.at(-1);
}

/** An order may be written in the emergency department, before the admission. */
const stayAt = (time: ClinicalTime, setting: OrderSetting) =>
  stayAround(time.at, latestOf(time, setting.timeZone), setting) ??
  setting.stays.find(({ visit }) => visit.start > time.at && msBetween(time.at, visit.start) <= DAY_MS);

/** The stay whose discharge ends an order. */
function stayOf({ reports, order: { start } }: Entry, setting: OrderSetting): TracedStay | undefined {
  const { stays } = setting;
  const began = start ? stayAt(start, setting) : undefined;
  const isOfEarlierStay = (report: Entry['reports'][number]) =>
    began?.end &&
    (isListed(report)
      ? !began.end.inferredFrom && mayPredate(report, began.end.at)
      : report.source.time <= began.end.at);
  // A feed, a person or a list says that the order is running as they speak. A file tells of the past.
  const [running] = reports
    .filter((each) => !each.value.hasEnded && (isListed(each) || each.source.kind !== 'upload'))
    .filter((each) => !isOfEarlierStay(each))
    .sort(newestFirst);
  const { time } = (running ?? reports[0]).source;
  const listedLate = () =>
    stays.findLast(({ end }) => running && isListed(running) && end && end.at < time && mayPredate(running, end.at));
  const during = stayAround(time, time, setting);
  const own = running ? (during ?? began ?? listedLate()) : (began ?? during);
  // Where the discharge is missing, the order may be running still.
  return own?.end?.inferredFrom === 'later stay'
    ? stays.slice(stays.indexOf(own)).find(({ end }) => end?.inferredFrom !== 'later stay')
    : own;
}

function trace(entry: Entry, all: readonly Entry[], setting: OrderSetting): TracedOrder {
  const { keys, reports } = entry;
  const { now, timeZone } = setting;
  const { drugText, dose, unit, route, frequency, start, stop, indication, prescriber, orderedAt } = entry.order;
  const [orderKey = ''] = keys;
  const byHand = reports.every(({ source }) => source.kind === 'manual');
  const found: Disagreement[] = [];
  const list = leavingList(entry, all, setting);
  const sighting = reports.filter(isListed).sort(newestFirst)[0];

  let ceased = ceasedAt(entry);
  if (
    ceased &&
    sighting &&
    !list.at &&
    !list.omission &&
    (start ? knownTo(sighting) > ceased : !mayPredate(sighting, ceased))
  ) {
    const text = `${drugText} was ceased on ${formatInstant(ceased, timeZone)}, but a later ward list still has it. It is shown as active.`;
    found.push(disagreement('order', [orderKey, ceased], text));
    ceased = null;
  }
  if (list.isPlain) {
    const text = `The ward list of ${formatInstant(list.leftOut.source.time, timeZone)} leaves out ${drugText}, but nothing shows that it was ceased. It is shown as active.`;
    found.push(disagreement('order', [orderKey, list.omission.at], text));
  }
  const rival = reports.find(
    (each) =>
      (each === sighting || !isListed(each)) &&
      knownTo(each) > reports[0].source.time &&
      isSameAmount(each.value, entry.order) === false,
  );
  if (rival) {
    const text = `${drugText}: ${who(reports[0])} says ${formatDose(dose, unit)}, and ${who(rival)} says ${formatDose(rival.value.dose, rival.value.unit)}. The first is shown.`;
    found.push(disagreement('order', [text], text));
  }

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
  const isAhead = ({ at, isPlanned }: (typeof ends)[number]) => isPlanned && at !== null && at > now;
  const endedAt = earliest(...ends.filter((each) => !isAhead(each)).map(({ at }) => at));
  const dueToEndAt = endedAt ? null : earliest(...ends.map(({ at }) => at));
  const order = {
    ...{ orderKey, byHand, endedAt, drugText, dose, unit, route, frequency, indication, prescriber, start, stop },
    ...{ sources: sourcesOf(reports), ...(orderedAt && { orderedAt }), ...(dueToEndAt && { dueToEndAt }) },
  };
  return {
    order,
    keys,
    omission: list.omission,
    isOffList: list.at !== undefined || left?.inferredFrom !== undefined,
    disagreements: found.length > 0 && isActive(order, now, timeZone) ? found : [],
  };
}

/** Each order once, ended ones too, oldest first and then by drug. */
export function reconcileOrders(reports: OrderReports, setting: OrderSetting): Reconciled<TracedOrder> {
  // No file of orders tells of a stay, or ends an order.
  const listIds = new Set(
    [...setting.stays.flatMap(({ visit }) => [...visit.admissions, ...visit.moves]), ...reports.endings].map(
      ({ source }) => source.importId,
    ),
  );
  listIds.delete(null);
  const leftAfter = (time: ClinicalTime) => {
    const end = stayAt(time, setting)?.end;
    return end && !end.inferredFrom ? end.at : null;
  };
  const entries = entriesFrom(reports, { ...setting, listIds, leftAfter }).filter(
    (entry) => !entry.reports.some(({ value }) => value.inError),
  );
  const rankOf = ({ order }: TracedOrder) =>
    `${order.start?.at ?? '9'} ${order.drugText.toLowerCase()} ${order.orderKey}`;
  const facts = entries.map((entry) => trace(entry, entries, setting)).sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1));
  return { facts, disagreements: facts.flatMap(({ disagreements }) => disagreements) };
}
