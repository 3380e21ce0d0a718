import { DAY_MS, type Instant } from '#kernel';
import type { Placement, Report, Source } from '#patients/contract';
import type { Chart } from './chart-state.js';
import type { Moment } from './moment.js';
import { staysIn, tracedStaysIn, type TracedStay } from './reconcile/index.js';
import { doorOf, isFeed, knownTo, mayPredate, newestFirst } from './reconcile/said.js';
import { isDoubtful } from './reconcile/stay-ends.js';
import { agree, msBetween } from './reconcile/times.js';
import {
  SEEN,
  currentStay,
  dischargeReport,
  isCurrent,
  isSameWard,
  moveReport,
  placementAmong,
  wardKey,
} from './stays.js';

// A ward list and a form know no stay's key, so what they say is put under the stay that the chart already has.

export const dischargeFromAll = (chart: Chart, moment: Moment, died = false): Report[] =>
  staysIn(chart, moment)
    .filter(isCurrent)
    .map(({ stayKey }) => dischargeReport(stayKey, { at: moment.now, hasTime: true }, died));

function stayMeant(stays: readonly TracedStay[], { admitted }: Placement, source: Source, { timeZone }: Moment) {
  const current = currentStay(stays.map(({ stay }) => stay));
  const open = stays.find(({ stay }) => stay === current);
  if (!admitted) {
    const latest = stays.at(-1);
    const isLate = source.listSince && latest?.end && !latest.end.inferredFrom && mayPredate({ source }, latest.end.at);
    return { open, meant: open ?? (isLate ? latest : undefined) };
  }
  // Within a day it is the same admission, told with more or less precision. A list's own key lets a late discharge part them.
  const apartMs = open ? msBetween(open.visit.start, admitted.at) : Infinity;
  const isOwnStay = !source.listSince || open?.stay.stayKey.startsWith(SEEN) || apartMs <= 0;
  const isOpen = open && isOwnStay && (open.visit.admitted ? Math.abs(apartMs) : apartMs) <= DAY_MS;
  const same = stays.filter(({ visit }) => visit.admitted && agree(visit.admitted, admitted, timeZone));
  // A day with no time may hold a discharge and then a readmission.
  const isBack = ({ end }: TracedStay) =>
    !admitted.hasTime &&
    end &&
    !end.inferredFrom &&
    agree(end.discharged, admitted, timeZone) &&
    knownTo({ source }) > end.at;
  const closed = same.findLast((each) => (source.listSince ? !isBack(each) : each.visit.admitted?.at === admitted.at));
  // A person, and a list that is the only source, may be correcting the admission to an earlier day.
  const isCorrection =
    open && admitted.at < open.visit.start && (!source.listSince || open.stay.stayKey.startsWith(SEEN));
  return { open, meant: open && same.includes(open) ? open : (closed ?? (isOpen || isCorrection ? open : undefined)) };
}

/** Whether a list names a stay whose discharge it may be older than. It then says nothing of the present. */
export function hasLeftSince(chart: Chart, placement: Placement, source: Source, moment: Moment): boolean {
  const { open, meant } = stayMeant(tracedStaysIn(chart, moment).facts, placement, source, moment);
  if (!meant?.end || meant === open || meant.end.inferredFrom) return false;
  return isDoubtful(meant.end.told) ? mayPredate({ source }, meant.end.at) : knownTo({ source }) <= meant.end.at;
}

/** What it takes to have a patient in this place now. */
export function seenIn(chart: Chart, placement: Placement, source: Source, moment: Moment): Report[] {
  const { admitted } = placement;
  const now: Instant = source.time;
  const { open, meant } = stayMeant(tracedStaysIn(chart, moment).facts, placement, source, moment);
  const stayKey = meant?.stay.stayKey ?? SEEN + (admitted?.at ?? now);
  const isList = source.listSince !== undefined;
  const reports: Report[] = [];

  const isReadmitted =
    !meant && open && admitted && msBetween(open.visit.start, admitted.at) > DAY_MS && admitted.at <= now;
  // A feed will say when its own stay ended.
  if (isReadmitted && !(isList && [...open.visit.admissions, ...open.visit.moves].some(isFeed)))
    reports.push(dischargeReport(open.stay.stayKey, { at: admitted.at, hasTime: true }));
  if (meant?.end && meant !== open && !isList)
    reports.push({ type: 'DischargeReported', key: stayKey, value: null, afresh: true });
  if (admitted && (isList || stayKey.startsWith(SEEN) || !meant?.stay.admitted))
    reports.push({
      type: 'AdmissionReported',
      key: stayKey,
      value: { admitted, admissionType: null, diagnosis: null },
    });

  const shown = meant && meant === open && !meant.omission?.at ? placementAmong([meant.stay]) : null;
  const isAlike = (part: 'bed' | 'team' | 'site') =>
    (isList && !placement[part]) || placement[part]?.toLowerCase() === shown?.[part]?.toLowerCase();
  if (shown && isSameWard(shown, placement) && isAlike('bed') && isAlike('team') && (isList || isAlike('site'))) {
    if (!isList) return reports;
    // Said again, it records nothing, and shows that this list relies on the one that said it first.
    const [own] = meant?.visit.moves.filter((move) => doorOf(move.source) === 'list').sort(newestFirst) ?? [];
    if (own && wardKey(own.value) === wardKey(placement))
      return [...reports, { type: 'MoveReported', key: own.key, value: own.value }];
  }
  const lastAt = meant?.stay.moves.findLast(({ isPlanned }) => !isPlanned)?.at;
  const at = lastAt ? (lastAt > now && !isList ? lastAt : now) : admitted && admitted.at < now ? admitted.at : now;
  return [...reports, moveReport(stayKey, at, placement)];
}
