import { DAY_MS, daysBefore, formatInstant, type Instant } from '#kernel';
import type { ClinicalTime, Disagreement, Stay } from '#patients/contract';
import { wardKey } from '../stays.js';
import { DISAGREEMENT_DAYS, disagreement, when, who } from './disagreements.js';
import { isMention } from './route.js';
import { doorOf, isListed, knownTo, mayPredate, newestFirst, standingEnds, type Told } from './said.js';
import { earliest, last, latestOf, msBetween, sharpest } from './times.js';
import type { Discharge, Move, Visit } from './visits.js';

/** Orders and doses that are further apart than this are not taken as one spell of care. */
const LONGEST_QUIET_MS = 3 * DAY_MS;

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

/** How a stay ended, if it has. `nextStart` is when the stay after it began. */
export function endingOf(
  visit: Visit,
  moves: { told: readonly Told<Move>[]; lastWard: string },
  nextStart: Instant,
  setting: StaySetting,
): Ending {
  const { timeZone, now } = setting;
  const [basis = ''] = visit.keys;
  const standing = standingEnds(visit.discharges);
  const sighting = visit.moves.filter(isListed).sort(newestFirst)[0];
  const discharges = standing.filter((each) => !isListed(each));
  const movedAfter = ({ value, source }: Told<Discharge>) =>
    moves.told.findLast(
      (move) =>
        !isMention(move) &&
        ![source.kind, 'upload'].includes(move.source.kind) &&
        move.value.at <= move.source.time &&
        move.value.at > latestOf(value.discharged, timeZone) &&
        !discharges.some((own) => own.source.kind === move.source.kind),
    );

  const firm = discharges.filter((each) => each.value.neverAdmitted || !movedAfter(each));
  const [lead] = firm;
  if (lead) {
    const end = firmEnd(lead, firm, timeZone);
    const isStillListed =
      sighting && !mayPredate(sighting, end.at) && sighting.source.time > daysBefore(now, DISAGREEMENT_DAYS);
    const text = `A ward list has this patient in, but ${who(lead)} ended the stay on ${when(end.discharged, timeZone)}. They are on no ward's list.`;
    return {
      end,
      disagreements: isStillListed && nextStart > now ? [disagreement('stay', [basis, end.at], text)] : [],
    };
  }

  const disagreements = discharges.slice(0, 1).map((each) => {
    const text = `${who(each)} discharged this patient on ${when(each.value.discharged, timeZone)}, but they were moved after that. They are shown as in.`;
    return disagreement('stay', [basis, each.value.discharged.at], text);
  });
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
    ...{ discharged, told, neverAdmitted: told.value.neverAdmitted, isPlanned: happened.length === 0 },
    at: earliest(latest, ...happened.map(({ source }) => (discharged.hasTime ? null : source.time))) ?? latest,
    died: all.some(({ value }) => value.died),
  };
}

export const lastWardOf = (route: Stay['moves']) => {
  const place = route.findLast(({ isPlanned }) => !isPlanned);
  return place ? wardKey(place) : '';
};
