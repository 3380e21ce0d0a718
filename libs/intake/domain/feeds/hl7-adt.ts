import { DAY_MS, HOUR_MS } from '#kernel';
import type { Allergy, ClinicalTime, Report } from '#patients/contract';
import { allergyListReport, dischargeReport, keyOf, mentionReport, moveReport } from '#patients/domain';
import type { Segment, Segments } from './hl7-segments.js';
import { unusable } from './message.js';
import { UNNUMBERED } from './unnumbered-stays.js';
import { allergenKind } from './words.js';

/** Table 0004: outpatient, pre-admission, recurring, commercial and not applicable, or words for them. */
const NOT_IN_A_BED =
  /^([OPRCN]|OPD?|AMB|PRE|REC|(out.?pat|pre.?(adm|reg)|recurr|ambulat|clinic|communit|wait.?list).*)$/i;
/** Table 0112's dispositions for a patient who died. */
const DIED = /^(20|4[0-2]|EXP|DIED)$/i;
const SEVERITIES: Partial<Record<string, Allergy['severity']>> = {
  MI: 'mild',
  MO: 'moderate',
  SV: 'severe',
  MILD: 'mild',
  MODERATE: 'moderate',
  SEVERE: 'severe',
};

export const MERGE_EVENTS = ['A18', 'A34', 'A40', 'A47'];
const ADMISSIONS = ['A01', 'A04', 'A06'];
const TRANSFERS = ['A02', 'A12', 'A17'];
const STAY_EVENTS = [...ADMISSIONS, ...TRANSFERS, 'A03', 'A07', 'A08', 'A11', 'A13', 'A23', 'A50'];
/** These move an account or a visit, which matters only if it goes to another patient. */
export const ACCOUNT_EVENTS = ['A44', 'A45'];
/** Plans, leave, a visit to another department, and their cancellations. The patient keeps their bed. */
const MOVE_NOBODY = 'A05 A09 A10 A14 A15 A16 A21 A22 A24 A25 A26 A27 A28 A31 A32 A33 A37 A38 A52 A53 A54 A55 A60'.split(
  ' ',
);
export const ADT_EVENTS = [...STAY_EVENTS, ...MERGE_EVENTS, ...ACCOUNT_EVENTS, ...MOVE_NOBODY];

export function placeIn(visit: Segment) {
  const ward = visit.text(3);
  const bed = [visit.text(3, 2), visit.text(3, 3)].filter(Boolean).join('-');
  return ward ? { site: visit.text(3, 4), ward, bed: bed || null, team: visit.label(10) } : null;
}

const msBetween = (from: ClinicalTime, to: ClinicalTime) => Date.parse(to.at) - Date.parse(from.at);

/** A day alone yields to a time within it. */
const sharpened = (time: ClinicalTime, other: ClinicalTime) =>
  !time.hasTime && msBetween(time, other) >= 0 && msBetween(time, other) < DAY_MS ? other : time;

/** When it occurred, or else when it was recorded, or else when it was sent. */
function occurredIn(happening: Segment, sent: ClinicalTime): ClinicalTime {
  const written = happening.time(2);
  const recorded = written && written.at <= sent.at ? sharpened(written, sent) : sent;
  return sharpened(happening.time(6) ?? recorded, recorded);
}

/** Every later message about an old visit also says that the patient is dead, so the time of death must fit the stay. */
function diedIn(message: Segments, discharged: ClinicalTime, isDischarge: boolean): boolean {
  const pid = message.first('PID');
  if (DIED.test(message.first('PV1').text(36) ?? '')) return true;
  const death = /^\d{8}/.test(pid.text(29) ?? '') ? pid.time(29) : null;
  if (pid.text(30)?.startsWith('N')) return false;
  if (!death) return isDischarge && pid.text(30) === 'Y';
  return msBetween(discharged, death) < (discharged.hasTime ? HOUR_MS : DAY_MS);
}

/** The keys of an A50's stay, before and after. */
export function renumberingIn(message: Segments) {
  const from = keyOf('stay', message.first('MRG').text(5) ?? unusable('MRG-5 gives no earlier visit number'));
  const to = keyOf('stay', message.first('PV1').text(19) ?? unusable('PV1-19 gives no new visit number'));
  return from === to ? undefined : { from, to };
}

const neverAdmitted = (key: string, discharged: ClinicalTime): Report => ({
  type: 'DischargeReported',
  key,
  value: { discharged, died: false, neverAdmitted: true },
});

/** Each message speaks only for its own part of a stay, which is why their order of arrival does not matter. */
export function stayReports(event: string, message: Segments, sent: ClinicalTime): Report[] {
  if (!STAY_EVENTS.includes(event)) return [];
  if (event === 'A50') {
    const { from } = renumberingIn(message) ?? {};
    return [...(from ? [neverAdmitted(from, sent)] : []), ...stayReports('A08', message, sent)];
  }
  const visit = message.first('PV1');
  const visitNumber = visit.text(19) ?? message.first('PID').text(18);
  const key = visitNumber ? keyOf('stay', visitNumber) : UNNUMBERED;
  const occurred = occurredIn(message.first('EVN'), sent);
  const [admitted, left] = [visit.time(44), visit.time(45)];
  const isInABed = !NOT_IN_A_BED.test(visit.text(2) ?? '');
  // In an update, a time that is yet to come is only a plan.
  const isPlanned = (time: ClinicalTime | null) => event === 'A08' && time !== null && msBetween(sent, time) > HOUR_MS;

  // Someone who goes back to being an emergency or observation patient still has a bed.
  if (event === 'A07' && !/^(E|emer.*|obs.*)$/i.test(visit.text(2) ?? '')) return [dischargeReport(key, occurred)];
  // With no number of its own, a clinic visit would end the patient's stay on a ward.
  if ((!isInABed && !visitNumber) || isPlanned(admitted)) return [];
  if (event === 'A23' && !visitNumber) unusable('PV1-19 does not say which visit is deleted');
  if (event === 'A11' || event === 'A23') return [neverAdmitted(key, occurred)];
  const discharged =
    event === 'A03' ? sharpened(left ?? occurred, occurred) : event === 'A08' && !isPlanned(left) ? left : null;
  const reports: Report[] = discharged
    ? [dischargeReport(key, discharged, diedIn(message, discharged, event === 'A03'))]
    : [];
  if (!isInABed) return reports;

  const isAdmission = ADMISSIONS.includes(event);
  const start = admitted ?? (isAdmission ? occurred : null);
  const place = placeIn(visit);
  if (!place && ['A01', ...TRANSFERS].includes(event)) unusable('PV1-3 names no ward');
  if (isAdmission || event === 'A13') reports.push({ type: 'DischargeReported', key, value: null });
  if (start) {
    const value = { admitted: start, admissionType: visit.label(4), diagnosis: message.first('DG1').label(3) };
    reports.push({ type: 'AdmissionReported', key, value });
  }
  if (!place) return reports;
  // This gives a ward to a stay of which nothing else was heard, and moves no other.
  if (discharged)
    return event === 'A03' && discharged.hasTime ? [...reports, mentionReport(key, discharged.at, place)] : reports;
  if (event === 'A08') return [...reports, mentionReport(key, sent.at, place)];
  if (event === 'A13') return [...reports, moveReport(key, sent.at, place)];
  // A cancelled transfer carries the time of that transfer and the ward before it, and so writes over it.
  const isFromTheStart = event === 'A01' || event === 'A04' || occurred.at < (start?.at ?? '');
  return [...reports, moveReport(key, (isFromTheStart && start ? start : occurred).at, place)];
}

function allergyIn(segment: Segment): Allergy[] {
  const substance = segment.label(3) ?? unusable(`${segment.name}-3 names no allergen`);
  const reaction = segment
    .repetitions(5)
    .flatMap((index) => segment.text(5, 2, index) ?? segment.text(5, 1, index) ?? []);
  const severity = SEVERITIES[segment.text(4)?.toUpperCase() ?? ''] ?? null;
  return allergenKind(substance) === 'none' ? [] : [{ substance, reaction: reaction.join(', ') || null, severity }];
}

/** AL1 segments are the whole list, and each IAM segment adds, changes or deletes one allergy. */
export function allergyReports(message: Segments): Report[] {
  const isSilent = (segment: Segment) => allergenKind(segment.label(3) ?? '') === 'silent';
  const listed = message.named('AL1').filter((segment) => segment.label(3) && !isSilent(segment));
  return [
    ...(listed.length > 0 ? [allergyListReport('hl7', listed.flatMap(allergyIn))] : []),
    ...message.named('IAM').flatMap((segment): Report[] => {
      if (isSilent(segment)) return [];
      const allergies = allergyIn(segment);
      const ruledOut = segment.text(6) === 'D' || ['I', 'E'].includes(segment.text(17) ?? '');
      const key = keyOf('allergy', segment.text(7) ?? segment.label(3));
      return [
        { type: 'AllergiesReported', key, value: ruledOut && allergies.length === 0 ? null : { allergies, ruledOut } },
      ];
    }),
  ];
}
