import { DAY_MS, groupBy, unique, type Instant } from '#kernel';
import type { ClinicalTime, Place, Placement, Report, Stay } from '#patients/contract';
import { heldIn, type Chart, type Held } from './chart.js';
import { keyOf } from './claims.js';

export interface StayReports {
  readonly admissions: readonly Held<'AdmissionReported'>[];
  readonly moves: readonly Held<'MoveReported'>[];
  readonly discharges: readonly Held<'DischargeReported'>[];
}

/** Starts the key of a stay that is known only because someone was seen on a ward. */
const SEEN = 'seen ';

/** Starts the key of a place that a message mentioned in passing, without telling of a move. */
const MENTIONED = 'mentioned ';

export const wardKey = ({ site, ward }: Pick<Place, 'site' | 'ward'>) => `${site ?? ''}\n${ward}`.toLowerCase();

const placeKey = (place: Place) => [wardKey(place), place.bed, place.team].join('\n').toLowerCase();

export const startOf = ({ admitted, moves, discharged }: Stay): Instant =>
  admitted?.at ?? moves[0]?.at ?? discharged?.at ?? '';

/** Puts admissions, moves and discharges together, oldest stay first. The order in which they came plays no part. */
export function staysFrom({ admissions, moves, discharges }: StayReports): Stay[] {
  // A ward list and the admission system's own record of the same admission are one stay.
  const official = admissions.filter(({ key }) => !key.startsWith(SEEN));
  const twinOf = (key: string) => {
    const at = key.startsWith(SEEN) && admissions.find((each) => each.key === key)?.value.admitted.at;
    return official.find(({ value }) => value.admitted.at === at)?.key ?? key;
  };
  const trusted = moves.filter((move) => !isOverruled(move, { admissions, moves }));
  const movesByStay = groupBy(trusted, ({ value }) => twinOf(value.stayKey));
  const keys = unique([...admissions.map(({ key }) => twinOf(key)), ...movesByStay.keys()]);

  const stays = keys.flatMap((stayKey): Stay[] => {
    const admission = admissions.find(({ key }) => key === stayKey)?.value;
    const end = discharges.find(({ key }) => key === stayKey) ?? discharges.find(({ key }) => twinOf(key) === stayKey);
    if (end?.value.neverAdmitted) return [];
    const { discharged = null, died = false } = end?.value ?? {};
    return [
      {
        stayKey,
        admitted: null,
        admissionType: null,
        diagnosis: null,
        ...admission,
        discharged,
        died,
        endedByUpload: end?.source.kind === 'upload',
        moves: route(movesByStay.get(stayKey) ?? [], discharged),
      },
    ];
  });
  return stays.sort((a, b) => startOf(a).localeCompare(startOf(b)) || a.stayKey.localeCompare(b.stayKey));
}

/** A mention is dated when it was sent, so it yields to a move that was told afterwards, and to a later admission. */
function isOverruled(
  { key, value }: Held<'MoveReported'>,
  { admissions, moves }: Omit<StayReports, 'discharges'>,
): boolean {
  if (!key.startsWith(MENTIONED)) return false;
  const corrects = (other: Held<'MoveReported'>) =>
    !other.key.startsWith(MENTIONED) &&
    other.value.stayKey === value.stayKey &&
    other.value.at <= value.at &&
    other.source.time >= value.at;
  const began = admissions.find((each) => each.key === value.stayKey)?.value.admitted.at ?? value.at;
  const supersedes = ({ key: otherKey, value: { admitted } }: Held<'AdmissionReported'>) =>
    !otherKey.startsWith(SEEN) && admitted.at > began && admitted.at <= value.at;
  return moves.some(corrects) || admissions.some(supersedes);
}

function route(reports: Held<'MoveReported'>[], discharged: ClinicalTime | null): Stay['moves'] {
  return reports
    .toSorted((a, b) => a.value.at.localeCompare(b.value.at) || a.key.localeCompare(b.key))
    .map(({ value: { site, ward, bed, team, at } }) => ({ site, ward, bed, team, at }))
    .filter(({ at }, index) => index === 0 || !discharged?.hasTime || at < discharged.at)
    .filter((move, index, all) => placeKey(move) !== placeKey(all[index - 1] ?? { ...move, ward: '' }));
}

export const staysIn = (chart: Chart): Stay[] =>
  staysFrom({
    admissions: heldIn(chart, 'AdmissionReported'),
    moves: heldIn(chart, 'MoveReported'),
    discharges: heldIn(chart, 'DischargeReported'),
  });

/** Of the stays that have not ended, the one with the latest word of a ward. */
export function currentStay(stays: readonly Stay[]): Stay | undefined {
  const lastMove = ({ moves }: Stay) => moves.at(-1)?.at ?? '';
  return stays
    .filter(({ discharged }) => !discharged)
    .sort((a, b) => lastMove(a).localeCompare(lastMove(b)))
    .at(-1);
}

/** Where the patient is now. Null for someone who is not on a ward. */
export function placementAmong(stays: readonly Stay[]): Placement | null {
  const { moves = [], admitted = null } = currentStay(stays) ?? {};
  const move = moves.at(-1);
  return move ? { site: move.site, ward: move.ward, bed: move.bed, team: move.team, admitted } : null;
}

export const placementIn = (chart: Chart) => placementAmong(staysIn(chart));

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

export const dischargeFromAll = (chart: Chart, at: Instant, died = false): Report[] =>
  staysIn(chart)
    .filter(({ discharged }) => !discharged)
    .map(({ stayKey }) => dischargeReport(stayKey, { at, hasTime: true }, died));

/** What it takes to have a patient in this place now: for a ward list or a form, which know no stay's key. */
export function seenIn(chart: Chart, placement: Placement, now: Instant): Report[] {
  const { admitted } = placement;
  const stays = staysIn(chart);
  const open = currentStay(stays);
  // Within a day it is the same admission, told with more or less precision.
  const isReadmitted = admitted && open && Date.parse(admitted.at) - Date.parse(startOf(open)) > DAY_MS;
  const stay = isReadmitted ? undefined : (open ?? stays.find((each) => admitted && each.admitted?.at === admitted.at));
  const stayKey = stay?.stayKey ?? SEEN + (admitted?.at ?? now);

  const reports: Report[] = isReadmitted ? dischargeFromAll(chart, admitted.at) : [];
  // Someone who dropped off one list and is on the next never left.
  reports.push({ type: 'DischargeReported', key: stayKey, value: null });
  if (admitted && (stayKey.startsWith(SEEN) || !stay?.admitted)) {
    reports.push({
      type: 'AdmissionReported',
      key: stayKey,
      value: { admitted, admissionType: null, diagnosis: null },
    });
  }
  const last = stay?.moves.at(-1);
  if (last && placeKey(last) === placeKey(placement) && !stay?.discharged) {
    const held = heldIn(chart, 'MoveReported').filter(({ value }) => value.at === last.at);
    return [...reports, ...held.map(({ key, value }): Report => ({ type: 'MoveReported', key, value }))];
  }
  const at = last ? (last.at > now ? last.at : now) : admitted && admitted.at < now ? admitted.at : now;
  return [...reports, moveReport(stayKey, at, placement)];
}
