import { DAY_MS, daysBefore, formatInstant, type Instant } from '#kernel';
import type { ClinicalTime, Disagreement, Stay } from '#patients/contract';
import { wardKey } from '../stays.js';
import { DISAGREEMENT_DAYS, disagreement, when, who } from './disagreements.js';
import { isMention } from './route.js';
import { doorOf, isFeed, isListed, knownTo, mayPredate, newestFirst, standingEnds, type Told } from './said.js';
import { agree, earliest, last, latestOf, msBetween, sharpest } from './times.js';
import type { Admission, Discharge, Move, Visit } from './visits.js';

/** Orders and doses that are further apart than this are not taken as one spell of care. */
export const LONGEST_QUIET_MS = 3 * DAY_MS;

export interface StaySetting {
  readonly now: Instant;
  readonly timeZone: string;
  /** When doses were given and orders written, oldest first. It is asked for only when a stay's end is in doubt. */
  activity(): readonly Instant[];
}

export interface End {
  readonly discharged: ClinicalTime;
  /** The instant by which the patient had left, or will have. */
  readonly at: Instant;
  readonly died: boolean;
  readonly neverAdmitted: boolean;
  /** It was told before it was due. */
  readonly isPlanned: boolean;
  readonly told: Told<Discharge> | null;
  readonly inferredFrom?: Stay['endInferredFrom'];
}

/** A ward list that left the patient out, and was not believed. */
export interface Omission {
  readonly at: Instant;
  readonly importId: string | null;
  /** When something else last showed the patient to be there. */
  readonly lastHeard: Instant;
}

export interface Ending {
  readonly end: End | null;
  readonly omission?: Omission;
  readonly disagreements: Disagreement[];
}

/** The last of the doses and orders that follow on from `from` without a long gap, or `from` itself. */
export function activeUntil(from: Instant, before: Instant, setting: StaySetting): Instant {
  return setting
    .activity()
    .reduce((until, at) => (at > until && at < before && msBetween(until, at) <= LONGEST_QUIET_MS ? at : until), from);
}

/** A file, and a discharge that was only planned, can be shown wrong by what happens next. */
export const isDoubtful = (end: Told<Discharge> | null) =>
  end !== null && !end.value.died && (end.source.kind === 'upload' || end.value.discharged.at > end.source.time);

interface Moves {
  readonly told: readonly Told<Move>[];
  readonly lastWard: string;
}

/** What shows that the patient was still in after this discharge, if anything does. */
function disproofOf(end: Told<Discharge>, visit: Visit, { told }: Moves, nextStart: Instant, setting: StaySetting) {
  const at = latestOf(end.value.discharged, setting.timeZone);
  const isOpenTo = ({ source: { kind } }: Told<unknown>) =>
    kind !== 'upload' && !visit.discharges.some((own) => own.value && own.source.kind === kind);
  if (end.value.neverAdmitted) return undefined;
  if (
    told.some((move) => !isMention(move) && isOpenTo(move) && move.value.at <= move.source.time && move.value.at > at)
  )
    return 'they were moved after that';
  if (!isDoubtful(end)) return undefined;
  if (visit.moves.some((move) => isListed(move) && move.source.time > at && !mayPredate(move, at)))
    return 'a later ward list has them';
  const isFed = end.source.kind === 'upload' && visit.admissions.some((each) => isFeed(each) && isOpenTo(each));
  return isFed && activeUntil(at, nextStart, setting) > at ? 'they have had doses or orders since' : undefined;
}

/** How a stay ended, if it has. `nextStart` is when the stay after it began. */
export function endingOf(visit: Visit, moves: Moves, nextStart: Instant, setting: StaySetting): Ending {
  const { timeZone, now } = setting;
  const [basis = ''] = visit.keys;
  const discharges = standingEnds(visit.discharges).filter((each) => !isListed(each));
  const disproofs = discharges.map((each) => disproofOf(each, visit, moves, nextStart, setting));
  const firm = discharges.filter((_, index) => !disproofs[index]);
  const [[lead], [doubted]] = [firm, discharges];
  if (lead) {
    const end = firmEnd(lead, firm, timeZone);
    const recently = daysBefore(now, DISAGREEMENT_DAYS);
    const isStillListed = (move: Told<Move>) => isListed(move) && !mayPredate(move, end.at);
    // With only a day, a file's open stay may be this one or a readmission.
    const mayBeBack = ({ key, value: { admitted }, source }: Told<Admission>) =>
      doorOf(source) === 'file' &&
      source.time > end.at &&
      !admitted.hasTime &&
      agree(admitted, end.discharged, timeZone) &&
      !firm.some((each) => each.key === key || each.source.kind === 'upload');
    const rival = [...visit.moves.filter(isStillListed), ...visit.admissions.filter(mayBeBack)].find(
      ({ source }) => source.time > recently,
    );
    if (!rival || nextStart <= now) return { end, disagreements: [] };
    const text = `${who(rival)} has this patient in, but ${who(lead)} ended the stay on ${when(end.discharged, timeZone)}. They are on no ward's list.`;
    return { end, disagreements: [disagreement('stay', [basis, end.at], text)] };
  }
  const ending = endingByList(visit, moves, nextStart, setting);
  // A plan that did not come about disagrees with nothing.
  if (!doubted || doubted.value.discharged.at > doubted.source.time) return ending;
  // Once the lists agree that the patient has gone, the file knows better when.
  if (ending.end)
    return disproofs[0] === 'a later ward list has them'
      ? { ...ending, end: firmEnd(doubted, [doubted], timeZone) }
      : ending;
  const text = `${who(doubted)} discharged this patient on ${when(doubted.value.discharged, timeZone)}, but ${disproofs[0] ?? ''}. They are shown as in.`;
  return {
    ...ending,
    disagreements: [disagreement('stay', [basis, doubted.value.discharged.at], text), ...ending.disagreements],
  };
}

/** The end of a stay that a ward list left out, if that is believed. */
function endingByList(visit: Visit, moves: Moves, nextStart: Instant, setting: StaySetting): Ending {
  const [{ timeZone }, [basis = '']] = [setting, visit.keys];
  const standing = standingEnds(visit.discharges);
  const [sighting] = visit.moves.filter(isListed).sort(newestFirst);
  const disagreements: Disagreement[] = [];
  const [leftOut] = standing.filter(isListed).sort(newestFirst);
  if (!leftOut) return { end: null, disagreements };
  const { discharged, ward = moves.lastWard } = leftOut.value;
  const isListedElsewhere = visit.moves.some(
    (move) =>
      isListed(move) && move.record !== leftOut.record && !standing.some(({ key }) => key === move.value.stayKey),
  );
  // It speaks only of its own ward. Whoever is on a later list, or still on it under another number, never left.
  const isAnswered =
    ward !== moves.lastWard || isListedElsewhere || (sighting && sighting.source.time >= leftOut.source.time);

  const placed = last([
    ...moves.told.map(({ value, source }) => earliest(value.at, source.time)),
    ...visit.admissions.filter((each) => !isListed(each)).map(({ value }) => value.admitted.at),
  ]);
  // A stay that only lists know of has no other word on its end, so doses after it are an outpatient's.
  const isFed = [...visit.admissions, ...moves.told].some(
    ({ source }) => doorOf(source) !== 'manual' && !source.listSince,
  );
  const active = isFed && !isAnswered ? activeUntil(discharged.at, nextStart, setting) : '';
  const wasActive = active > discharged.at;
  if (!isAnswered && !wasActive && placed <= knownTo(leftOut)) {
    const end = { discharged, at: discharged.at, died: false, neverAdmitted: false, isPlanned: false, told: leftOut };
    return { end: { ...end, inferredFrom: 'ward list' }, disagreements: [] };
  }

  const { importId } = leftOut.source;
  if (isAnswered) return { end: null, omission: { at: '', importId, lastHeard: '' }, disagreements };
  // A list that is only a little older than the admission disagrees with nothing.
  if (msBetween(placed, leftOut.source.time) > DAY_MS) {
    const text = `The ward list of ${formatInstant(leftOut.source.time, timeZone)} leaves this patient out, but nothing shows that they have left. They are shown as in.`;
    disagreements.push(disagreement('stay', [basis, discharged.at], text));
  }
  return {
    end: null,
    omission: { at: discharged.at, importId, lastHeard: wasActive ? last([active, placed]) : placed },
    disagreements,
  };
}

function firmEnd(lead: Told<Discharge>, all: readonly Told<Discharge>[], timeZone: string): End {
  // What has happened stands over what was only expected.
  const hasHappened = ({ value, source }: Told<Discharge>) => value.discharged.at <= source.time;
  const happened = all.filter(hasHappened);
  const [told = lead] = happened;
  const times = (happened.length > 0 ? happened : all).map(({ value }) => value.discharged);
  const discharged = sharpest(times, timeZone) ?? told.value.discharged;
  const latest = latestOf(discharged, timeZone);
  return {
    discharged,
    told,
    neverAdmitted: told.value.neverAdmitted,
    isPlanned: happened.length === 0,
    at: earliest(latest, ...happened.map(({ source }) => (discharged.hasTime ? null : source.time))) ?? latest,
    died: all.some(({ value }) => value.died),
  };
}

export const lastWardOf = (route: Stay['moves']) => {
  const place = route.findLast(({ isPlanned }) => !isPlanned);
  return place ? wardKey(place) : '';
};
