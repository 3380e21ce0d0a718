import { DAY_MS, HOUR_MS, groupBy } from '#kernel';
import type { StayRow } from '../charts/index.js';
import type { Loaded, Row } from '../engine/index.js';
import type { Sources } from '../sources.js';

// What every admission should get: an assessment of its risk of clots, and the pharmacist's attention.

export interface Timed extends Row {
  readonly atMs: number;
}

export interface Admission<Care> extends Row, Pick<StayRow, 'spell'> {
  /** What was recorded during the stay, earliest first. */
  readonly care: readonly Care[];
  readonly lastedADay: boolean;
}

/** Stays from before anyone recorded this kind of care here would all count as failures, so they are left out. */
export async function admissionsWith<Care extends Timed>(
  sources: Sources,
  all: readonly Care[],
): Promise<Loaded<Admission<Care>, Row>> {
  const [survivorOf, admissions] = [await sources.survivors(), await sources.chartRows('admissions')];
  const firstMs = all.reduce((least, { atMs }) => Math.min(least, atMs), Infinity) - DAY_MS;
  const careOf = groupBy(all, ({ patientId }) => survivorOf(patientId));
  const rows = admissions
    .filter(({ spell }) => spell.startMs >= firstMs)
    .map((row) => {
      const { startMs, endMs, endsOnADate } = row.spell;
      const during = ({ atMs }: Care) => atMs >= startMs && atMs <= endMs + (endsOnADate ? DAY_MS : 0);
      const care = (careOf.get(row.patientId) ?? []).filter(during).sort((a, b) => a.atMs - b.atMs);
      const { day, patientId, place, spell } = row;
      return { day, patientId, place, spell, care, lastedADay: Math.min(endMs, sources.nowMs) - startMs >= DAY_MS };
    });
  const earlier = admissions.filter(({ spell }) => spell.startMs < firstMs);
  const reason = 'Admissions from before this care was first recorded in Wardlight';
  return { rows, omissions: earlier.map(({ day, patientId, place }) => ({ day, patientId, place, reason })) };
}

export const hoursUntil = ({ spell }: Admission<Timed>, care: Timed | undefined) =>
  care ? (care.atMs - spell.startMs) / HOUR_MS : null;
export const lastedADay = <Care>(row: Admission<Care>) => row.lastedADay;
export const whyLeftOut = (row: Admission<unknown>) =>
  row.lastedADay ? null : 'Admissions that have not lasted 24 hours';
export const WAITS = {
  'Up to 6 hours': 6,
  '6 to 12 hours': 12,
  '12 to 24 hours': 24,
  '1 to 2 days': 48,
  'Over 2 days': Infinity,
};
