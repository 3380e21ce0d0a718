import type { Allergy, ClinicalTime, Report } from '#patients/contract';
import { allergyListReport, dischargeReport, keyOf, mentionReport, moveReport } from '#patients/domain';
import { NONE_KNOWN } from '../uploads/cells.js';
import type { Segment, Segments } from './hl7-segments.js';
import { unusable } from './message.js';

/** Table 0004: outpatient, pre-admission, recurring, commercial and not applicable. */
const NOT_IN_A_BED = ['O', 'P', 'R', 'C', 'N'];
/** Table 0112's dispositions for a patient who died. */
const DIED = /^(20|4[0-2]|EXP|DIED)$/i;
const SEVERITIES: Partial<Record<string, Allergy['severity']>> = { MI: 'mild', MO: 'moderate', SV: 'severe' };

export const ADT_EVENTS = 'A01 A02 A03 A04 A05 A06 A07 A08 A11 A12 A13 A18 A28 A31 A34 A40 A47 A60'.split(' ');
export const MERGE_EVENTS = ['A18', 'A34', 'A40', 'A47'];

export function placeIn(visit: Segment) {
  const ward = visit.text(3);
  const bed = [visit.text(3, 2), visit.text(3, 3)].filter(Boolean).join('-');
  return ward ? { site: visit.text(3, 4), ward, bed: bed || null, team: visit.label(10) } : null;
}

/** Each message speaks only for its own part of a stay, which is why their order of arrival does not matter. */
export function stayReports(event: string, message: Segments, sent: ClinicalTime): Report[] {
  const [visit, happening] = [message.first('PV1'), message.first('EVN')];
  const key = keyOf('stay', visit.text(19) ?? message.first('PID').text(18) ?? 'unnumbered');
  const occurred = happening.time(6) ?? sent;
  const [admitted, discharged] = [visit.time(44), visit.time(45)];
  const died = DIED.test(visit.text(36) ?? '');
  const reopen: Report = { type: 'DischargeReported', key, value: null };

  if (event === 'A11')
    return [{ type: 'DischargeReported', key, value: { discharged: occurred, died: false, neverAdmitted: true } }];
  if (event === 'A07') return [dischargeReport(key, occurred)];
  if (!['A01', 'A02', 'A03', 'A04', 'A06', 'A08', 'A12', 'A13'].includes(event)) return [];
  const ending =
    event === 'A03' || (discharged && event === 'A08') ? [dischargeReport(key, discharged ?? occurred, died)] : [];
  if (NOT_IN_A_BED.includes(visit.text(2) ?? '')) return ending;

  const isAdmission = ['A01', 'A04', 'A06'].includes(event);
  const start = admitted ?? (isAdmission ? occurred : null);
  const place = placeIn(visit);
  if (!place && ['A01', 'A02', 'A12'].includes(event)) unusable('PV1-3 names no ward');
  const reports: Report[] = isAdmission || event === 'A13' ? [reopen] : [...ending];
  if (start) {
    const value = { admitted: start, admissionType: visit.label(4), diagnosis: message.first('DG1').label(3) };
    reports.push({ type: 'AdmissionReported', key, value });
  }
  if (!place || ending.length > 0) return reports;
  if (event === 'A08') return [...reports, mentionReport(key, sent.at, place)];
  // A cancelled transfer carries the time of that transfer and the ward before it, and so writes over it.
  const movedAt = isAdmission && start ? start.at : ['A02', 'A12'].includes(event) ? occurred.at : sent.at;
  return [...reports, moveReport(key, movedAt, place)];
}

function allergyIn(segment: Segment): Allergy[] {
  const substance = segment.label(3) ?? unusable(`${segment.name}-3 names no allergen`);
  const reaction = segment
    .repetitions(5)
    .flatMap((index) => segment.text(5, 2, index) ?? segment.text(5, 1, index) ?? []);
  const severity = SEVERITIES[segment.text(4) ?? ''] ?? null;
  return NONE_KNOWN.test(substance) ? [] : [{ substance, reaction: reaction.join(', ') || null, severity }];
}

/** AL1 segments are the whole list, and each IAM segment adds, changes or deletes one allergy. */
export function allergyReports(message: Segments): Report[] {
  const listed = message.named('AL1').filter((segment) => segment.label(3));
  return [
    ...(listed.length > 0 ? [allergyListReport('hl7', listed.flatMap(allergyIn))] : []),
    ...message.named('IAM').flatMap((segment): Report[] => {
      const allergies = allergyIn(segment);
      const ruledOut = segment.text(6) === 'D' || ['I', 'E'].includes(segment.text(17) ?? '');
      const key = keyOf('allergy', segment.text(7) ?? segment.label(3));
      return [
        { type: 'AllergiesReported', key, value: ruledOut && allergies.length === 0 ? null : { allergies, ruledOut } },
      ];
    }),
  ];
}
