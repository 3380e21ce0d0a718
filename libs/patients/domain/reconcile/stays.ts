import { DAY_MS, HOUR_MS, dayOf, instantAt, type Instant } from '#kernel';
import type { Disagreement, Stay } from '#patients/contract';
import { isCurrent, isSameWard, placementAmong } from '../stays.js';
import { disagreement, when, type Reconciled } from './disagreements.js';
import { routeOf, toldMoves } from './route.js';
import { firstGiven, isListed, knownTo, newestFirst, sourcesOf } from './said.js';
import { activeUntil, endingOf, lastWardOf, type End, type Ending, type StaySetting } from './stay-ends.js';
import { earliest, last, msBetween } from './times.js';
import { joined, visitsFrom, type StayReports, type Visit } from './visits.js';

/** A stay, with what orders and the next report need to know of how it was worked out. */
export interface TracedStay {
  readonly stay: Stay;
  readonly visit: Visit;
  readonly end: End | null;
  readonly omission: Ending['omission'];
}

interface Draft extends Ending {
  readonly visit: Visit;
  readonly route: Stay['moves'];
  /** When the patient is last known to have been in on this visit. */
  readonly lastHeard: Instant;
}

const NEVER = '9';

function draftOf(visit: Visit, all: readonly Visit[], setting: StaySetting): Draft {
  const told = toldMoves(visit, all, setting.timeZone);
  const route = routeOf(visit, told, setting.now, setting.timeZone);
  const nextStart = all.find(({ start, keys }) => start > visit.start && !visit.keys.includes(keys[0] ?? ''))?.start;
  const sightings = visit.moves.filter(isListed).map(knownTo);
  return {
    ...endingOf(visit, { told, lastWard: lastWardOf(route) }, nextStart ?? NEVER, setting),
    visit,
    route,
    lastHeard: last([visit.start, told.at(-1)?.value.at, ...sightings]),
  };
}

/** It was told before it was due, and is not due yet. */
const isExpected = ({ admitted, admissions }: Visit, now: Instant) =>
  admitted !== null && admitted.at > now && admissions.every(({ source }) => source.time < admitted.at);

/** Whether a later stay shows that one with no discharge is no longer a stay of its own. */
function overtakes(later: Draft, open: Draft, setting: StaySetting): boolean {
  const { visit, end } = later;
  if (end?.neverAdmitted || isExpected(visit, setting.now)) return false;
  // One that names no ward must not take the patient off theirs.
  if (!end || end.at > setting.now)
    return later.route.length > 0 || open.route.length === 0 || msBetween(open.lastHeard, visit.start) <= DAY_MS;
  if (open.lastHeard > end.at) return false;
  // An inpatient's trip to theatre or dialysis can be a visit of its own.
  const isDayVisit =
    dayOf(visit.start, setting.timeZone) === dayOf(end.discharged.at, setting.timeZone) &&
    !end.died &&
    !end.inferredFrom &&
    end.told?.source.kind !== 'manual' &&
    open.visit.moves.some(({ record }) => record === end.told?.record);
  const settled = instantAt(Date.parse(end.at) + HOUR_MS);
  return !isDayVisit && (end.died || activeUntil(settled, NEVER, setting) === settled);
}

/** A person is in one place at a time, so at most one stay is open. */
function oneAtATime(visits: Visit[], setting: StaySetting): Draft[] {
  const drafts = visits.map((visit) => draftOf(visit, visits, setting));
  for (const [index, open] of drafts.entries()) {
    const later = open.end ? undefined : drafts.slice(index + 1).find((each) => overtakes(each, open, setting));
    if (!later) continue;
    const { start } = later.visit;
    if (msBetween(open.lastHeard, start) <= DAY_MS) {
      const whole = joined([open.visit, later.visit], setting.timeZone);
      const rest = visits.filter((visit) => visit !== later.visit);
      return oneAtATime(rest.with(index, whole), setting);
    }
    const end = { at: start, died: false, neverAdmitted: false, isPlanned: false, told: null };
    drafts[index] = {
      ...open,
      disagreements: [],
      end: { ...end, discharged: later.visit.admitted ?? { at: start, hasTime: true }, inferredFrom: 'later stay' },
    };
  }
  return drafts;
}

function stayOf({ visit, route, end }: Draft, now: Instant): Stay {
  const { admissions, admitted } = visit;
  return {
    stayKey: visit.keys[0] ?? '',
    admitted,
    admissionType: firstGiven(admissions, 'admissionType'),
    diagnosis: firstGiven(admissions, 'diagnosis'),
    discharged: end?.discharged ?? null,
    died: end?.died ?? false,
    endedByUpload: end?.told?.source.kind === 'upload',
    moves: route.filter(({ at }, index) => index === 0 || !end || at < end.at),
    sources: sourcesOf([...admissions, ...visit.moves, ...(end?.told ? [end.told] : [])]),
    ...(end?.inferredFrom && { endInferredFrom: end.inferredFrom }),
    ...(isExpected(visit, now) && { isExpected: true }),
    ...(end?.isPlanned && end.at > now && { isLeaving: true }),
  };
}

/** What a person should settle about the stay that is open. */
function doubtsOfPresent(stays: readonly TracedStay[], { now, timeZone }: StaySetting): Disagreement[] {
  const present = stays.findLast(({ stay }) => isCurrent(stay));
  const place = present && placementAmong([present.stay]);
  if (!present || !place) return [];
  const [{ stayKey, moves }, found] = [present.stay, [] as Disagreement[]];
  const death = stays.find(({ end }) => end?.died && end.at <= now)?.end;
  if (death) {
    const text = `A death is recorded on ${when(death.discharged, timeZone)}, but the patient has been seen since. They are shown as in.`;
    found.push(disagreement('stay', [stayKey, 'died'], text));
  }
  const [sighting] = present.visit.moves.filter(isListed).sort(newestFirst);
  const movedAt = moves.findLast(({ isPlanned }) => !isPlanned)?.at ?? now;
  if (sighting && !isSameWard(sighting.value, place) && msBetween(movedAt, sighting.source.time) > DAY_MS) {
    const text = `A ward list has this patient on ${sighting.value.ward}, but may be older than their move to ${place.ward}. They are shown on ${place.ward}.`;
    found.push(disagreement('stay', [movedAt, text], text));
  }
  return found;
}

/** One stay for each time in hospital, oldest first. The order in which reports came plays no part. */
export function reconcileStays(reports: StayReports, setting: StaySetting): Reconciled<TracedStay> {
  const drafts = oneAtATime(visitsFrom(reports, setting.timeZone), setting);
  const real = drafts.filter(({ end }) => !end?.neverAdmitted);
  const facts = real.map((draft, index) => {
    const next = real[index + 1]?.visit.admitted;
    // A discharge that has only a day came before that day's readmission.
    const cut =
      draft.end?.discharged.hasTime === false && next?.hasTime && next.at > draft.end.discharged.at && next.at;
    const end = draft.end && { ...draft.end, at: earliest(draft.end.at, cut || null) ?? draft.end.at };
    return { stay: stayOf({ ...draft, end }, setting.now), visit: draft.visit, end, omission: draft.omission };
  });
  return {
    facts,
    disagreements: [...drafts.flatMap(({ disagreements }) => disagreements), ...doubtsOfPresent(facts, setting)],
  };
}
