import { IANAZone } from 'luxon';
import type { PatientNumberFormat } from '#health-services/contract';
import { DAY_MS, type Instant } from '#kernel';
import { numberKey, readPatientNumber } from '#patients/domain';

/** Whether whatever named this record under one format still names it under another, or is at least refused. */
export function keepsItsNumber(stored: string, from: PatientNumberFormat, to: PatientNumberFormat): boolean {
  const read = (text: string, format: PatientNumberFormat) => readPatientNumber(text, format, 'file').number;
  const isStored = (number: string | undefined) => number !== undefined && numberKey(number) === numberKey(stored);
  // Files may have been sending it without its zeros all along.
  const short = stored.replace(/^0+/, '');
  return isStored(read(stored, to)) && (!isStored(read(short, from)) || isStored(read(short, to) ?? stored));
}

/** Whether two zones show the same time from `since` until a year after `now`, as Sydney and Melbourne do. */
export function clocksAgree(one: string, other: string, since: Instant, now: Instant): boolean {
  const [a, b] = [IANAZone.create(one), IANAZone.create(other)];
  const differAt = (ms: number) => a.offset(ms) !== b.offset(ms);
  // Clocks change at least a week apart. Before 1970, zones differ in ways that no record depends on.
  for (let ms = Math.max(Date.parse(since), 0); ms < Date.parse(now) + 366 * DAY_MS; ms += 6 * DAY_MS)
    if (differAt(ms)) return false;
  return true;
}
