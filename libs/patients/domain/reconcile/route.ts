import { dayOf, startOfDay, type Instant } from '#kernel';
import type { ClinicalTime, Place, Stay } from '#patients/contract';
import { MENTIONED, SEEN, isSameWard, placeKey } from '../stays.js';
import { doorOf, isListed, isOneVoice, knownTo, surestFirst, type Told } from './said.js';
import { agree, latestOf } from './times.js';
import type { Move, Visit } from './visits.js';

export const isMention = ({ key }: Told<Move>) => key.startsWith(MENTIONED);

const inOrder = (a: Told<Move>, b: Told<Move>) => a.value.at.localeCompare(b.value.at) || a.key.localeCompare(b.key);

/** A mention is dated when it was sent, so it yields to a move that was told afterwards, and to a later admission. */
function isOverruled(mention: Told<Move>, visit: Visit, all: readonly Visit[]): boolean {
  const { at } = mention.value;
  const corrects = (other: Told<Move>) =>
    !isMention(other) && other.source.kind !== 'upload' && other.value.at <= at && other.source.time >= at;
  const began = visit.admitted?.at ?? at;
  const supersedes = ({ keys, admitted }: Visit) =>
    !keys[0]?.startsWith(SEEN) && admitted && admitted.at > began && admitted.at <= at;
  return visit.moves.some(corrects) || all.some(supersedes);
}

/** The moves that feeds, people and files told of, each once, oldest first. */
export function toldMoves(visit: Visit, all: readonly Visit[], timeZone: string): Told<Move>[] {
  const told = visit.moves.filter((move) => !isListed(move) && !(isMention(move) && isOverruled(move, visit, all)));
  if (told.every((move) => told[0] && isOneVoice(told[0], move))) return told.sort(inOrder);

  // A move keeps no note of its precision, and hardly anyone is moved at midnight exactly.
  const timeOf = ({ value: { at } }: Told<Move>): ClinicalTime => ({
    at,
    hasTime: at !== startOfDay(dayOf(at, timeZone), timeZone),
  });
  // A source with one ward for the whole stay often gives the last, and dates it from admission.
  const isEcho = (move: Told<Move>) =>
    told.some(
      (other) =>
        other.source.kind !== move.source.kind &&
        other.value.at > latestOf(timeOf(move), timeZone) &&
        isSameWard(other.value, move.value),
    ) && told.every((other) => other === move || other.source.kind !== move.source.kind);
  const merits = (move: Told<Move>) => [timeOf(move).hasTime, !isEcho(move), doorOf(move.source) !== 'file'];
  const yieldsTo = (move: Told<Move>, other: Told<Move>) => {
    if (isOneVoice(move, other) || isMention(move) || isMention(other) || !agree(timeOf(move), timeOf(other), timeZone))
      return false;
    const [own, others] = [merits(move), merits(other)];
    const differs = own.findIndex((merit, index) => merit !== others[index]);
    if (differs >= 0) return others[differs] === true;
    const fuller = isSameWard(move.value, other.value) && Number(!move.value.bed) - Number(!other.value.bed);
    return (fuller || surestFirst(move, other) || move.source.kind.localeCompare(other.source.kind)) > 0;
  };
  return told.filter((move) => !told.some((other) => yieldsTo(move, other))).sort(inOrder);
}

/** What a ward list adds to the told moves. It never overrules one that may have happened after it was made. */
function sightings(visit: Visit, told: readonly Told<Move>[], timeZone: string): Move[] {
  const listed = visit.moves
    .filter(isListed)
    .sort((a, b) => a.source.time.localeCompare(b.source.time) || inOrder(a, b));
  const firstTold = told[0]?.value.at;
  // The first sighting is dated from the admission, which only holds if nothing else tells where the stay began.
  const isStartKnown = firstTold && visit.admitted && firstTold <= latestOf(visit.admitted, timeZone);
  return listed.flatMap((sighting, index) => {
    const { value, source } = sighting;
    const before = told.findLast((move) => move.value.at <= source.time)?.value;
    const fromStart = index === 0 && !isStartKnown && value.at < (firstTold ?? '9') ? [value] : [];
    if (!before) return fromStart.length > 0 ? fromStart : [{ ...value, at: source.time }];
    if (before.at > knownTo(sighting)) return fromStart;
    const kept = isSameWard(before, value) ? before : value;
    const place = { site: kept.site, ward: kept.ward, bed: value.bed ?? kept.bed, team: value.team ?? kept.team };
    return [...fromStart, { ...value, ...place, at: source.time }];
  });
}

/** Where the patient was, oldest first. */
export function routeOf(visit: Visit, told: readonly Told<Move>[], now: Instant, timeZone: string): Stay['moves'] {
  const asMove = ({ site, ward, bed, team, at }: Place & { at: Instant }) => ({ site, ward, bed, team, at });
  return [
    ...told.map(({ value, source }) =>
      value.at > now && value.at > source.time ? { ...asMove(value), isPlanned: true as const } : asMove(value),
    ),
    ...sightings(visit, told, timeZone).map(asMove),
  ]
    .sort((a, b) => a.at.localeCompare(b.at))
    .filter((move, index, all) => placeKey(move) !== placeKey(all[index - 1] ?? { ...move, ward: '' }));
}
