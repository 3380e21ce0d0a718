import { rowOf, type Loaded, type Reading, type Row } from '../engine/index.js';
import type { Admission } from '../facts/ward-care.js';
import type { Sources } from '../sources.js';

// What every admission should get: an assessment of its risk of clots, and the pharmacist's attention.

export interface Timed {
  readonly atMs: number;
}

/** Early stays would all count as failures, so they are left out. */
export async function admissionsWith(
  sources: Sources,
  care: Parameters<Sources['admissionsWith']>[0],
  reading: Reading,
): Promise<Loaded<Admission, Row>> {
  const { rows, days } = await sources.admissionsWith(care, reading);
  const reason = 'Admissions from before this care was first recorded in Wardlight';
  return {
    days,
    rows: rows.filter(({ isEarly }) => !isEarly),
    omissions: rows.filter(({ isEarly }) => isEarly).map((row) => rowOf(row, { reason })),
  };
}

export const lastedADay = (row: Admission) => row.lastedOneDay;
export const hoursWaited = (row: Admission) => (row.lastedOneDay ? row.hoursUntil : null);
export const whyLeftOut = (row: Admission) => (row.lastedOneDay ? null : 'Admissions that have not lasted 24 hours');
export const WAITS = {
  'Up to 6 hours': 6,
  '6 to 12 hours': 12,
  '12 to 24 hours': 24,
  '1 to 2 days': 48,
  'Over 2 days': Infinity,
};
