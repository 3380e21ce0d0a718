import { dayOf } from '#kernel';
import type { ClinicalTime, Details, Report, Sex } from '#patients/contract';
import { keyOf } from '#patients/domain';
import { ADT_EVENTS, MERGE_EVENTS, allergyReports, stayReports } from './hl7-adt.js';
import { administrationReports, orderReports } from './hl7-medicines.js';
import { resultIn, resultReports } from './hl7-results.js';
import { Segments, type Segment } from './hl7-segments.js';
import { patientNumberIn, sourceTime, unusable, type FeedConventions, type Said } from './message.js';

const SEXES: Partial<Record<string, Sex>> = { F: 'female', M: 'male', O: 'other', A: 'other', X: 'other' };

/** The medical record number; or the only identifier, or the first that has no type. Never an insurer's number. */
function numberIn(segment: Segment, field: number): string | null {
  const all = segment.repetitions(field).filter((index) => segment.text(field, 1, index));
  const ofType = (...types: (string | null)[]) => all.find((index) => types.includes(segment.text(field, 5, index)));
  const chosen = ofType('MR', 'MRN') ?? ofType('PI', 'PT') ?? ofType(null);
  return chosen === undefined ? null : segment.text(field, 1, chosen);
}

function detailsIn(pid: Segment, { now, timeZone }: FeedConventions): Details {
  const born = pid.time(7);
  // The day as written: a birth date does not pass through a time zone.
  const birthDate = born && pid.text(7)?.replace(/^(\d{4})-?(\d{2})-?(\d{2}).*/, '$1-$2-$3');
  if (birthDate && birthDate > dayOf(now, timeZone)) unusable('PID-7 is a birth in the future');
  const birthTime = born?.hasTime && !/^\d{8}0000/.test(pid.text(7) ?? '') ? born.at : null;
  return { familyName: pid.text(5), givenName: pid.text(5, 2), birthDate, birthTime, sex: SEXES[pid.text(8) ?? ''] };
}

function reportsIn(type: string, event: string, patient: Segments, sent: ClinicalTime, notes: string[]): Report[] {
  if (type === 'ORU') return resultReports(patient, notes);
  if (type === 'RDE') return [...orderReports(patient, sent), ...allergyReports(patient)];
  if (type === 'RAS') return administrationReports(patient);
  const observations = patient.named('OBX').flatMap((obx) => resultIn(obx, null, obx.time(14) ?? sent, notes));
  return [...stayReports(event, patient, sent), ...allergyReports(patient), ...observations];
}

/** Throws `Unusable`. A message is used whole or not at all. */
export function readHl7(text: string, conventions: FeedConventions): { said: Said[]; notes: string[] } {
  const message = Segments.parse(text, conventions);
  const header = message.first('MSH');
  if (message.named('MSH').length > 1) unusable('It holds several messages. Send them one at a time');
  const [type, event] = [header.text(9) ?? '', header.text(9, 2) ?? message.first('EVN').text(1) ?? ''];
  if (type === 'ADT' ? !ADT_EVENTS.includes(event) : !['ORU', 'RDE', 'RAS'].includes(type)) {
    unusable(`${type} ${event} is not a kind of message that Wardlight reads`);
  }
  const sent = header.time(7) ?? unusable('MSH-7 gives no time');
  const source = {
    ...{ kind: 'hl7' as const, time: sourceTime(sent.at, 'MSH-7', conventions), importId: null },
    // Control ids mostly count up. The digest parts messages that share one.
    serial: `${(header.text(10) ?? '').replace(/[^ -~]/g, '').replace(/\d+/g, (digits) => digits.padStart(12, '0'))} ${keyOf(text.trim().replace(/[\r\n]+/g, '\r')).slice(0, 8)}`,
  };

  const notes: string[] = [];
  const patients = message.groups('PID');
  if (patients.length === 0) unusable('It has no PID segment');
  const said = patients.map((group): Said => {
    const pid = group.first('PID');
    const patient = new Segments([...message.named('EVN'), ...group.all], conventions);
    const isMerge = type === 'ADT' && MERGE_EVENTS.includes(event);
    return {
      source,
      number: patientNumberIn(numberIn(pid, 3) ?? pid.text(2), conventions),
      details: detailsIn(pid, conventions),
      reports: reportsIn(type, event, patient, sent, notes),
      absorbs: isMerge ? patientNumberIn(numberIn(group.first('MRG'), 1), conventions) : undefined,
    };
  });
  return { said, notes };
}
