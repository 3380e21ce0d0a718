import { DAY_MS, HOUR_MS } from '#kernel';
import type { Stay } from '#patients/contract';
import { startOf } from '#patients/domain';
import { dayNumbered } from '../engine/calendar.js';
import { NOWHERE, rowOf, type Place, type Row } from '../engine/row.js';
import { ageGroupOn, type AgeGroup, type CountedChart, type Setting } from './setting.js';

/** CIHI joins stays that are less than this far apart into one episode of care. */
const TRANSFER_MS = 7 * HOUR_MS;
export const READMISSION_DAYS = 30;

/** Unbroken time in hospital: one stay, or several that overlap. */
export interface Spell {
  readonly startMs: number;
  readonly endMs: number;
  readonly end: 'discharged' | 'died' | 'still in' | 'not recorded';
  /** The end is known only to the day, and `endMs` is that day's start. */
  readonly endsOnADate: boolean;
  readonly isPlanned: boolean;
  readonly overlapping: number;
  readonly moves: readonly { readonly atMs: number; readonly place: Place }[];
}

export function spellsOf(stays: readonly Stay[], { places, endOfTodayMs }: Setting): Spell[] {
  const spells: Spell[] = [];
  for (const stay of stays.filter(({ admitted, moves }) => admitted ?? moves.length > 0)) {
    const startMs = Date.parse(startOf(stay));
    if (startMs > endOfTodayMs) continue;
    const moves = stay.moves.map((move) => ({ atMs: Date.parse(move.at), place: places.of(move) }));
    const lastHeardMs = Math.max(startMs, moves.at(-1)?.atMs ?? 0);
    const wasLeftOpen = stays.some(({ admitted }) => admitted && Date.parse(admitted.at) > lastHeardMs + DAY_MS);
    const isOvertaken = stay.endInferredFrom === 'later stay';
    const dischargedMs = stay.discharged && !isOvertaken ? Math.max(startMs, Date.parse(stay.discharged.at)) : Infinity;
    const ending =
      dischargedMs <= endOfTodayMs
        ? ({ endMs: dischargedMs, end: stay.died ? 'died' : 'discharged' } as const)
        : isOvertaken || (!stay.discharged && wasLeftOpen)
          ? ({ endMs: lastHeardMs, end: 'not recorded' } as const)
          : ({ endMs: endOfTodayMs, end: 'still in' } as const);
    const spell: Spell = {
      endMs: ending.endMs,
      end: ending.end,
      startMs,
      moves,
      overlapping: 0,
      endsOnADate: stay.discharged?.hasTime === false,
      isPlanned: /(?<!non.?|un)(elective|planned)/i.test(stay.admissionType ?? ''),
    };

    const last = spells.at(-1);
    if (!last || (startMs >= last.endMs && startMs > last.startMs)) spells.push(spell);
    else {
      const { endMs, end, endsOnADate } =
        spell.endMs > last.endMs || (spell.endMs === last.endMs && stay.died) ? spell : last;
      const together = [...last.moves, ...moves].sort((a, b) => a.atMs - b.atMs);
      spells.splice(
        -1,
        1,
        rowOf(last, { endMs, end, endsOnADate, moves: together, overlapping: last.overlapping + 1 }),
      );
    }
  }
  return spells;
}

/** Whether a patient who left `spell` and came in at `startMs` was only moved. */
export const isTransfer = ({ endMs, endsOnADate }: Spell, startMs: number, clock: Setting['clock']) =>
  endsOnADate ? clock.dayNumber(startMs) <= clock.dayNumber(endMs) : startMs - endMs < TRANSFER_MS;

export const placeIn = ({ moves }: Pick<Spell, 'moves'>, atMs: number): Place =>
  (moves.findLast((move) => move.atMs <= atMs) ?? moves[0])?.place ?? NOWHERE;

/** The spell that holds an instant, or failing that its day: a dose with no time is dated at midnight. */
export function spellAt<Timed extends Pick<Spell, 'startMs' | 'endMs'>>(
  spells: readonly Timed[],
  atMs: number,
  { clock }: Pick<Setting, 'clock'>,
): Timed | undefined {
  const exact = spells.find(({ startMs, endMs }) => startMs <= atMs && atMs <= endMs);
  if (exact) return exact;
  const day = clock.dayNumber(atMs);
  return spells.find(({ startMs, endMs }) => clock.dayNumber(startMs) <= day && day <= clock.dayNumber(endMs));
}

/** A patient, a ward and a day with any time there. A patient's rows of one day stand together. */
export interface WardDay extends Row {
  /** 1 if the patient was here at the midnight that ends the day. A figure from a file is a whole ward's. */
  readonly bedDays: number;
  readonly ageGroup: AgeGroup;
}

export function wardDaysOf({ patientId, birthDate }: CountedChart, spells: readonly Spell[], { clock }: Setting) {
  const rows: WardDay[] = [];
  for (const spell of spells) {
    const [first, last] = [clock.dayNumber(spell.startMs), clock.dayNumber(spell.endMs)];
    const moves = spell.moves.map(({ atMs, place }) => ({ number: clock.dayNumber(atMs), place }));
    let place = placeIn(spell, spell.startMs);
    for (let number = first; number <= last; number++) {
      const visited = [place, ...moves.filter((move) => move.number === number).map((move) => move.place)];
      place = visited.at(-1) ?? place;
      const day = dayNumbered(number);
      for (const each of new Set(visited)) {
        const bedDays = each === place && number < last ? 1 : 0;
        rows.push({ day, patientId, place: each, bedDays, ageGroup: ageGroupOn(day, birthDate) });
      }
    }
  }
  return rows;
}

/** Dated by its admission, or by its discharge. */
export interface StayRow extends Row {
  readonly spell: Spell;
  /** The antimicrobials of the stay. */
  readonly drugs: readonly string[];
  /** Midnights, and 1 for a stay within a day. */
  readonly lengthDays: number;
  readonly isReadmission: boolean;
  /** What came next: a return within hours is a transfer, and one within 30 days a readmission. */
  readonly sequel: 'transfer' | 'planned readmission' | 'readmission' | null;
}

export function stayRowsOf(
  { patientId }: CountedChart,
  spells: readonly Spell[],
  drugsIn: (spell: Spell) => string[],
  { clock }: Setting,
) {
  function sequelOf(spell: Spell | undefined, next: Spell | undefined): StayRow['sequel'] {
    if (spell?.end !== 'discharged' || !next) return null;
    const days = clock.dayNumber(next.startMs) - clock.dayNumber(spell.endMs);
    if (isTransfer(spell, next.startMs, clock)) return 'transfer';
    return days > READMISSION_DAYS ? null : next.isPlanned ? 'planned readmission' : 'readmission';
  }
  const rowAt = (spell: Spell, index: number, atMs: number): StayRow => ({
    day: clock.day(atMs),
    patientId,
    place: placeIn(spell, atMs),
    spell,
    drugs: drugsIn(spell),
    lengthDays: Math.max(1, clock.dayNumber(spell.endMs) - clock.dayNumber(spell.startMs)),
    isReadmission: sequelOf(spells[index - 1], spell)?.endsWith('readmission') ?? false,
    sequel: sequelOf(spell, spells[index + 1]),
  });
  return {
    admissions: spells.map((spell, index) => rowAt(spell, index, spell.startMs)),
    discharges: spells.flatMap((spell, index) =>
      spell.end === 'discharged' || spell.end === 'died' ? [rowAt(spell, index, spell.endMs)] : [],
    ),
  };
}
