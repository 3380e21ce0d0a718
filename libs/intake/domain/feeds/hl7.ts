import { dayOf } from '#kernel';
import type { ClinicalTime, Details, Report, Sex } from '#patients/contract';
import { keyOf, numberKey } from '#patients/domain';
import { diagnosisReports } from './conditions.js';
import { ACCOUNT_EVENTS, ADT_EVENTS, MERGE_EVENTS, allergyReports, renumberingIn, stayReports } from './hl7-adt.js';
import { administrationReports, orderNumbersIn, orderReports } from './hl7-medicines.js';
import { observationsIn, resultIn } from './hl7-observations.js';
import { resultReports } from './hl7-results.js';
import { Segments, type Segment } from './hl7-segments.js';
import { recordNumbersAmong } from './identifiers.js';
import {
  Rejected,
  birthIn,
  futureIn,
  isPlaceholderTime,
  knowledgeIn,
  patientNumberIn,
  sourceTime,
  unlessInFuture,
  unusable,
  type FeedConventions,
  type Said,
} from './message.js';

const [RESULTS, ORDERS] = [
  ['ORU', 'OUL'],
  ['RDE', 'OMP', 'ORM'],
];
/** Table 0203. A national number is the record number only where a service names its authority. */
const RANKS = new Map<string | null, number | null>([
  ['MR', 0],
  ['MRN', 0],
  ['UR', 1],
  ['PI', 1],
  ['PT', 1],
  [null, 2],
  ['NI', null],
  ['NH', null],
]);

const MAX_PATIENTS = 200;
const SEXES: Partial<Record<string, Sex>> = { F: 'female', M: 'male', O: 'other', A: 'other', X: 'other' };

/** Never an insurer's, a visit's or an account's number. */
function numberIn(segment: Segment, field: number, header: Segment, conventions: FeedConventions): string | undefined {
  const identifiers = segment.repetitions(field).flatMap((index) => {
    const [value, rank] = [
      segment.text(field, 1, index),
      RANKS.get(segment.text(field, 5, index)?.toUpperCase() ?? null),
    ];
    const issuers = segment
      .subcomponents(field, 4, index)
      .slice(0, 2)
      .filter((name) => name !== null);
    const expiry = segment.text(field, 8, index)?.slice(0, 8) ?? '9';
    const isOld =
      !isPlaceholderTime(expiry) && expiry < dayOf(conventions.now, conventions.timeZone).replaceAll('-', '');
    return value && rank !== undefined ? { value, issuers, rank, isOld } : [];
  });
  const facilities = [6, 4].flatMap((facility) => header.text(facility) ?? []);
  return recordNumbersAmong(identifiers, conventions, facilities)[0]?.value;
}

function detailsIn(pid: Segment, conventions: FeedConventions): Details {
  const { now, timeZone } = conventions;
  // A year or a month alone is no birth date.
  const [, birthYear] = /^((?:18|19|20)\d\d)(?:0[1-9]|1[0-2]|0000|00)?(?:00)?$/.exec(pid.text(7) ?? '') ?? [];
  const born = birthYear ? null : birthIn(pid.timestamp(7), 'PID-7', conventions);
  // The day as written: a birth date does not pass through a time zone.
  const birthDate = born && pid.text(7)?.replace(/^(\d{4})-?(\d{2})-?(\d{2}).*/, '$1-$2-$3');
  if ((birthDate ?? birthYear ?? '') > dayOf(now, timeZone)) unusable('PID-7 is a birth in the future');
  const birthTime = born?.hasTime && !/^\d{8}0000/.test(pid.text(7) ?? '') ? born.at : null;
  return {
    familyName: pid.text(5),
    givenName: pid.text(5, 2),
    birthDate,
    birthTime,
    sex: SEXES[pid.text(8) ?? ''],
    ...(birthYear && { birthYear }),
  };
}

function reportsIn(type: string, event: string, patient: Segments, sent: ClinicalTime, notes: string[]): Report[] {
  if (RESULTS.includes(type)) return resultReports(patient, knowledgeIn(patient.conventions), notes);
  if (ORDERS.includes(type)) return [...orderReports(patient, sent, type === 'ORM', notes), ...allergyReports(patient)];
  if (type === 'RAS') return administrationReports(patient);
  const observations = observationsIn(patient).observations.flatMap((each) =>
    resultIn(each, { panelKey: null, specimen: null, collected: each.obx.time(14) ?? sent }, notes),
  );
  // Every message about a stay may repeat one misdated weight. Held, they would keep the patient off the ward.
  const datedRightly = observations.filter((report) => {
    const problem = futureIn(report, patient.conventions);
    if (problem) notes.push(`${problem}, and was passed over`);
    return !problem;
  });
  return [
    ...stayReports(event, patient, sent),
    ...allergyReports(patient),
    ...diagnosisReports(patient),
    ...datedRightly,
  ];
}

/** Throws `Unusable`. A message is used whole or not at all. */
export function readHl7(text: string, conventions: FeedConventions): { said: Said[]; notes: string[] } {
  const message = Segments.parse(text, conventions);
  const header = message.first('MSH');
  if (message.named('MSH').length > 1) unusable('It holds several messages. Send them one at a time');
  const [type, event] = [header.text(9) ?? '', header.text(9, 2) ?? message.first('EVN').text(1) ?? ''];
  if (type === 'ADT' && event === 'A20') return { said: [], notes: ["A bed's status was passed over"] };
  if (type === 'ADT' && event === 'A29') return { said: [], notes: ['The deletion of a person was passed over'] };
  if (type === 'ADT' ? !ADT_EVENTS.includes(event) : ![...RESULTS, ...ORDERS, 'RAS'].includes(type)) {
    throw new Rejected(`${type} ${event} is not a kind of message that Wardlight reads`);
  }
  const processing = header.text(11) ?? 'P';
  if (processing.toUpperCase() !== 'P')
    throw new Rejected(`MSH-11 is ${processing}, not P: a test or training message never reaches a chart`);
  const sent = header.time(7) ?? unusable('MSH-7 gives no time');
  const source = {
    kind: 'hl7' as const,
    time: sourceTime(sent.at, 'MSH-7', conventions),
    importId: null,
    // Control ids mostly count up. The digest parts messages that share one.
    serial: `${(header.text(10) ?? '').replace(/[^ -~]/g, '').replace(/\d+/g, (digits) => digits.padStart(12, '0'))} ${keyOf(text.trim().replace(/[\r\n]+/g, '\r')).slice(0, 8)}`,
  };

  const notes: string[] = [];
  const patients = message.groups('PID');
  if (patients.length === 0) unusable('It has no PID segment');
  if (patients.length > MAX_PATIENTS) unusable(`A message is about at most ${MAX_PATIENTS} patients`);
  const happening = message.first('EVN');
  const said = patients.map((group): Said => {
    const pid = group.first('PID');
    const patient = new Segments([happening, ...group.all], conventions);
    const isMerge = type === 'ADT' && MERGE_EVENTS.includes(event);
    const number = patientNumberIn(
      numberIn(pid, 3, header, conventions) ?? numberIn(pid, 2, header, conventions) ?? null,
      conventions,
    );
    const isAnothers = (mrg: Segment) =>
      mrg.text(1) !== null &&
      numberKey(patientNumberIn(numberIn(mrg, 1, header, conventions) ?? null, conventions)) !== numberKey(number);
    if ([...ACCOUNT_EVENTS, 'A50'].includes(event) && group.named('MRG').some(isAnothers))
      unusable(
        'It moves a visit from another patient, and does not say which orders and results go with it. Check both charts',
      );
    return {
      source,
      number,
      ...(ORDERS.includes(type) && { orderNumbers: orderNumbersIn(patient) }),
      ...(type === 'ADT' && event === 'A50' && { renumbers: renumberingIn(patient) }),
      details: detailsIn(pid, conventions),
      reports: unlessInFuture(reportsIn(type, event, patient, sent, notes), conventions),
      absorbs: isMerge
        ? patientNumberIn(numberIn(group.first('MRG'), 1, header, conventions) ?? null, conventions)
        : undefined,
    };
  });
  return { said, notes };
}
