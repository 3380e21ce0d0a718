import { DAY_MS, dayOf, groupBy, unique, type Instant } from '#kernel';
import type { ClinicalTime, ValueOf } from '#patients/contract';
import { keyOf } from '../claims.js';
import { SEEN, isSameWard } from '../stays.js';
import { match, pairsOf } from './matching.js';
import {
  asListed,
  doorOf,
  isFeed,
  isListed,
  isTold,
  knownTo,
  latestWords,
  mayPredate,
  standingEnds,
  surestFirst,
  type Said,
  type Told,
} from './said.js';
import { agree, earliest, last, latestOf, msBetween, sharpest } from './times.js';

export type Admission = ValueOf<'AdmissionReported'>;
export type Move = ValueOf<'MoveReported'>;
export type Discharge = ValueOf<'DischargeReported'>;

export interface StayReports {
  readonly admissions: readonly Said<Admission>[];
  readonly moves: readonly Said<Move>[];
  readonly discharges: readonly Said<Discharge>[];
}

/** What was said under one key, or under several that turn out to be one stay. Each list has the surest first. */
export interface Visit {
  readonly keys: string[];
  readonly admissions: Told<Admission>[];
  readonly moves: Told<Move>[];
  readonly discharges: Said<Discharge>[];
  readonly admitted: ClinicalTime | null;
  readonly start: Instant;
}

function visitOf(keys: string[], parts: Pick<Visit, 'admissions' | 'moves' | 'discharges'>, timeZone: string): Visit {
  const [admissions, moves, discharges] = [
    parts.admissions.toSorted(surestFirst),
    parts.moves.toSorted(surestFirst),
    parts.discharges.toSorted(surestFirst),
  ];
  // Of one feed's visits that make one stay, the first began it.
  const [lead] = admissions;
  const own = admissions.filter((each) => lead && isFeed(lead) && each.source.kind === lead.source.kind);
  const times = [...own.sort((a, b) => a.value.admitted.at.localeCompare(b.value.admitted.at)), ...admissions];
  const admitted = sharpest(
    times.map(({ value }) => value.admitted),
    timeZone,
  );
  const start = admitted?.at ?? earliest(...moves.map(({ value }) => value.at)) ?? '';
  return { keys, admissions, moves, discharges, admitted, start };
}

export function joined(visits: readonly Visit[], timeZone: string): Visit {
  if (visits.length === 1 && visits[0]) return visits[0];
  const keys = visits.flatMap((visit) => visit.keys);
  keys.sort((a, b) => Number(a.startsWith(SEEN)) - Number(b.startsWith(SEEN)) || a.localeCompare(b));
  const parts = {
    admissions: visits.flatMap(({ admissions }) => admissions),
    moves: visits.flatMap(({ moves }) => moves),
    discharges: visits.flatMap(({ discharges }) => discharges),
  };
  return visitOf(keys, parts, timeZone);
}

/** A ward list keys its own stays as seen, and dates what it infers by its upload. */
function withListsKnown<Value>(said: readonly Said<Value>[], shape: (value: Value) => [key: string, at: Instant]) {
  return latestWords(said).map((each) => {
    const [key, at] = each.value ? shape(each.value) : ['', ''];
    return each.key.startsWith(SEEN) || key.startsWith(SEEN) || at === each.source.time ? asListed(each) : each;
  });
}

/** The visits that all the sources told of, with those that are one stay joined. Oldest first. */
export function visitsFrom(reports: StayReports, timeZone: string): Visit[] {
  const admissions = groupBy(withListsKnown(reports.admissions, () => ['', '']).filter(isTold), ({ key }) => key);
  const moves = groupBy(
    withListsKnown(reports.moves, ({ stayKey, at }) => [stayKey, at]).filter(isTold),
    ({ value }) => value.stayKey,
  );
  const discharges = groupBy(
    withListsKnown(reports.discharges, ({ discharged }) => ['', discharged.at]),
    ({ key }) => key,
  );
  const visits = unique([...admissions.keys(), ...moves.keys()]).map((key) => {
    const parts = {
      admissions: admissions.get(key) ?? [],
      moves: moves.get(key) ?? [],
      discharges: discharges.get(key) ?? [],
    };
    return visitOf([key], parts, timeZone);
  });
  const oldestFirst = (a: Visit, b: Visit) =>
    a.start.localeCompare(b.start) || a.keys.join().localeCompare(b.keys.join());
  if (visits.length < 2) return visits;
  const reach = new Map(visits.map((visit) => [visit, standingEnds(visit.discharges)[0]]));
  const inReach = (a: Visit, b: Visit) => {
    const end = reach.get(a);
    return (
      !end ||
      msBetween(last([end.value.discharged.at, isListed(end) ? end.source.time : a.start]), b.start) <= 3 * DAY_MS
    );
  };
  visits.sort(oldestFirst);
  return match(visits, (a, b) => distance(a, b, timeZone), pairsOf(visits, inReach))
    .map((same) => joined(same, timeZone))
    .sort(oldestFirst);
}

const isSeen = ({ keys }: Visit) => keys.every((key) => key.startsWith(SEEN));

/** Two visit numbers from one feed, two ids from files, and two rows of one file, are two visits. */
function areToldApart(a: Visit, b: Visit): boolean {
  const voicesOf = (visit: Visit) =>
    isSeen(visit)
      ? []
      : [...visit.admissions, ...visit.moves].filter((each) => isFeed(each) || doorOf(each.source) === 'file');
  const hasId = ({ keys, admissions }: Visit) =>
    !admissions.some(({ value }) => keys.includes(keyOf('stay', value.admitted.at)));
  const others = voicesOf(b);
  return voicesOf(a).some(({ source }) =>
    others.some(
      (other) =>
        other.source.kind === source.kind && (other.source.importId === source.importId || (hasId(a) && hasId(b))),
    ),
  );
}

function distance(a: Visit, b: Visit, timeZone: string): number | null {
  const apart = startsApart(a, b, timeZone);
  return apart === null || areToldApart(a, b) ? null : apart;
}

/** Whether to join these would end an open visit within a day, on the word of one that may be another. */
function wouldCloseTooSoon(closed: Visit, open: Visit, timeZone: string): boolean {
  const [end] = standingEnds(closed.discharges).filter((each) => !isListed(each));
  if (!end || standingEnds(open.discharges).some((each) => !isListed(each))) return false;
  const endsAt = latestOf(end.value.discharged, timeZone);
  if (msBetween(last([closed.start, open.start]), endsAt) > DAY_MS) return false;
  // A short episode, as in the emergency department, can share its day with the admission that follows.
  if (open.admissions.some(isFeed)) return true;
  const isOnlyDay =
    open.admitted?.hasTime === false && dayOf(end.value.discharged.at, timeZone) === dayOf(open.start, timeZone);
  // It is a readmission if a list surely has them afterwards, or a file has them where that stay never was.
  const isAfter = (move: Told<Move>) =>
    isListed(move)
      ? isSeen(open) && knownTo(move) > endsAt
      : move.source.time > endsAt &&
        closed.moves.length > 0 &&
        !closed.moves.some(({ value }) => isSameWard(value, move.value));
  return isOnlyDay && open.moves.some(isAfter);
}

function startsApart(a: Visit, b: Visit, timeZone: string): number | null {
  const [first, second] = a.start <= b.start ? [a, b] : [b, a];
  const [end, secondEnd] = [first, second].map(({ discharges }) => standingEnds(discharges)[0]);
  const isSameStart = first.admitted && second.admitted && agree(first.admitted, second.admitted, timeZone);
  const isSameMinute = isSameStart && [a, b].every(({ admitted }) => admitted?.hasTime);
  if (
    !isSameMinute &&
    first.admitted &&
    second.admitted &&
    (wouldCloseTooSoon(a, b, timeZone) || wouldCloseTooSoon(b, a, timeZone))
  )
    return null;
  if (isSameStart) {
    // A day may hold two admissions, so their ends decide.
    if (!end || !secondEnd) return end || secondEnd ? 2 : 1;
    return agree(end.value.discharged, secondEnd.value.discharged, timeZone) ? 0 : 3;
  }
  if (!second.admitted) return !end ? 6 : isSeenWithin(second, end, timeZone) ? 5 : null;
  const beganWithin = end ? latestOf(second.admitted, timeZone) < end.value.discharged.at : true;
  // Systems count from arrival, from the decision to admit, or from reaching the ward.
  if (beganWithin && msBetween(first.start, second.start) <= DAY_MS) return 4;
  return beganWithin && end && !isListed(end) && isSeen(second) ? 5 : null;
}

/** Whether a visit with no admission is part of the stay that ended so. */
function isSeenWithin({ start, moves }: Visit, end: Told<Discharge>, timeZone: string): boolean {
  const endsAt = latestOf(end.value.discharged, timeZone);
  if (start < endsAt) return true;
  // Each ward's list may come by itself, so one that drops a patient can come before the one that has them.
  if (isListed(end)) return msBetween(end.source.time, start) <= DAY_MS / 2;
  return moves.length > 0 && moves.every((move) => isListed(move) && mayPredate(move, endsAt));
}
