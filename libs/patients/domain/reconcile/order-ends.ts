import { DAY_MS, instantAt, type Instant } from '#kernel';
import type { Administration, ClinicalTime } from '#patients/contract';
import type { Moment } from '../moment.js';
import { isSameAmount, isSameMedicine } from './medicines.js';
import type { Entry } from './order-entries.js';
import { isFeed, isListed, knownTo, mayPredate, newestFirst, standingEnds } from './said.js';
import { LONGEST_QUIET_MS } from './stay-ends.js';
import type { TracedStay } from './stays.js';
import { MINUTE_MS, earliest, last, latestOf, msBetween } from './times.js';

// The ways in which an order ends without anyone saying when. `all` is always the entries of the same drug.

export interface OrderSetting extends Moment {
  readonly stays: readonly TracedStay[];
  /** The doses that were given. They are asked for only when an order's end is in doubt. */
  doses(): readonly Administration[];
}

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
      (at, { given }) => (msBetween(at ?? from, given.at) <= LONGEST_QUIET_MS ? given.at : at),
      null,
    );
}

/** An order that is over, with no word of when, is counted only as far as it is known to have run. */
export function lastKnownToRun(entry: Entry, all: readonly Entry[], setting: OrderSetting): Instant | null {
  const { reports, order } = entry;
  const over = reports.find(({ value }) => value.hasEnded);
  if (
    !over ||
    reports.some((each) => !each.value.hasEnded && knownTo(each) > over.source.time && (isFeed(each) || isListed(each)))
  )
    return null;
  if (order.stop && order.stop.at <= over.source.time)
    return earliest(latestOf(order.stop, setting.timeZone), over.source.time);
  // Ward lists had it until then, or one would have left it out.
  if (reports.some(isListed)) return over.source.time;
  const start = order.start?.at ?? over.source.time;
  const dose = lastDoseFrom(start, entry, all, setting);
  return earliest(dose ? instantAt(Date.parse(dose) + MINUTE_MS) : start, over.source.time);
}

/** When a ward list ended an order by leaving it out, if it is believed. */
export function leavingList(entry: Entry, all: readonly Entry[], setting: OrderSetting) {
  const { reports, endings } = entry;
  if (endings.length === 0) return {};
  // A list that is not believed about the patient is not believed about their orders.
  const [leftOut] = standingEnds(endings)
    .filter((end) => isListed(end) && !setting.stays.some(({ omission }) => omission?.importId === end.source.importId))
    .sort(newestFirst);
  // A list that shows a changed order leaves out its old form, and has not ended it.
  if (!leftOut || reports.some((each) => isListed(each) && each.source.time >= leftOut.source.time)) return {};
  const { at } = leftOut.value;
  // The lists knew of an order that one of them had, though only a feed can tell of its being written again.
  const others = reports.filter((each) => isFeed(each) || (each.source.kind === 'upload' && !reports.some(isListed)));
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
export const stayAt = (time: ClinicalTime, setting: OrderSetting) =>
  stayAround(time.at, latestOf(time, setting.timeZone), setting) ??
  setting.stays.find(({ visit }) => visit.start > time.at && msBetween(time.at, visit.start) <= DAY_MS);

/** The stay whose discharge ends an order. */
export function stayOf({ reports, order: { start } }: Entry, setting: OrderSetting): TracedStay | undefined {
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
