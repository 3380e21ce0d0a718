import type { Instant } from '#kernel';
import type { ClinicalTime, Place, Placement, Report, Stay } from '#patients/contract';
import { keyOf } from './claims.js';

/** Starts the key of a stay that is known only because someone was seen on a ward. */
export const SEEN = 'seen ';

/** Starts the key of a place that a message mentioned in passing, without telling of a move. */
export const MENTIONED = 'mentioned ';

export const wardKey = ({ site, ward }: Pick<Place, 'site' | 'ward'>) => `${site ?? ''}\n${ward}`.toLowerCase();

export const placeKey = (place: Place) => [wardKey(place), place.bed, place.team].join('\n').toLowerCase();

/** Within one stay, a ward with no site is the ward of that name that another source gave. */
export const isSameWard = (a: Place, b: Place) =>
  wardKey({ ...a, site: a.site ?? b.site }) === wardKey({ ...b, site: b.site ?? a.site });

export const startOf = ({ admitted, moves, discharged }: Stay): Instant =>
  admitted?.at ?? moves[0]?.at ?? discharged?.at ?? '';

export const isCurrent = ({ isExpected, discharged, isLeaving }: Stay) =>
  !isExpected && (!discharged || isLeaving === true);

const lastMoveOf = ({ moves }: Stay) => moves.findLast(({ isPlanned }, index) => !isPlanned || index === 0);

/** Of the stays that have begun and not ended, the one with the latest word of a ward. */
export function currentStay(stays: readonly Stay[]): Stay | undefined {
  const movedAt = (stay: Stay) => lastMoveOf(stay)?.at ?? '';
  return stays
    .filter(isCurrent)
    .sort((a, b) => movedAt(a).localeCompare(movedAt(b)))
    .at(-1);
}

/** Where the patient is now. Null for someone who is not on a ward. */
export function placementAmong(stays: readonly Stay[]): Placement | null {
  const stay = currentStay(stays);
  const move = stay && lastMoveOf(stay);
  return move ? { site: move.site, ward: move.ward, bed: move.bed, team: move.team, admitted: stay.admitted } : null;
}

export const moveReport = (stayKey: string, at: Instant, { site, ward, bed, team }: Place): Report => ({
  type: 'MoveReported',
  key: keyOf(stayKey, at),
  value: { site, ward, bed, team, stayKey, at },
});

/** Where a message about something else says that the patient was when it was sent. */
export const mentionReport = (stayKey: string, sent: Instant, place: Place): Report => ({
  ...moveReport(stayKey, sent, place),
  key: MENTIONED + keyOf(stayKey, sent),
});

export const dischargeReport = (key: string, discharged: ClinicalTime, died = false): Report => ({
  type: 'DischargeReported',
  key,
  value: { discharged, died, neverAdmitted: false },
});
