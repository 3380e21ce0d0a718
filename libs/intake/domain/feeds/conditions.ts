import type { Condition } from '@medplum/fhirtypes';
import type { Report } from '#patients/contract';
import { conditionReport, conditionsIn, keyOf } from '#patients/domain';
import { codesOf, labelOf } from './fhir-bundle.js';
import type { Segments } from './hl7-segments.js';
import { isPlaceholderTime } from './message.js';

// A feed sends every diagnosis. Only pregnancy, dialysis and neutropenia go on the chart.

/** From ICD-10 and SNOMED CT, as recalled: unverified. */
const CODES: [RegExp, string][] = [
  [/^(Z3(3\.?1?|[456A][.\d]*)|O09[.\d]*|77386006)$/i, 'Pregnant'],
  [/^(Z99\.?2|105502003)$/i, 'Dialysis'],
  [/^(D70[.\d]*|165517008)$/i, 'Neutropenia'],
];

function wordsFor(label: string | null, codes: readonly string[]): string | undefined {
  if (label && conditionsIn(label).length > 0) return label;
  return CODES.find(([pattern]) => codes.some((code) => pattern.test(code)))?.[1];
}

/** DG1 segments, and table 0009's "pregnant" in PV1-15. */
export function diagnosisReports(message: Segments): Report[] {
  const visit = message.first('PV1');
  const isPregnant = visit.repetitions(15).some((index) => visit.text(15, 1, index) === 'B6');
  const diagnosed = message.named('DG1').flatMap((dg1) => {
    const words = wordsFor(dg1.text(3, 2) ?? dg1.text(4) ?? dg1.text(3), [dg1.text(3) ?? '']);
    if (!words) return [];
    return dg1.text(21) === 'D' ? { ...conditionReport(words), value: null } : conditionReport(words);
  });
  return [...(isPregnant ? [conditionReport('Pregnant')] : []), ...diagnosed];
}

const NO_LONGER = ['inactive', 'remission', 'resolved', 'refuted', 'entered-in-error'];

/** A placeholder, or a period that has nothing else. */
function isNoTime(value: unknown): boolean {
  const parts: unknown[] = typeof value === 'object' && value !== null ? Object.values(value) : [value];
  return parts.every((part) => typeof part === 'string' && isPlaceholderTime(part));
}

export function conditionReports(condition: Condition, notes: string[]): Report[] {
  const { id, code, clinicalStatus, verificationStatus } = condition;
  const words = wordsFor(labelOf(code), codesOf(code));
  if (!words) {
    notes.push('A Condition was passed over');
    return [];
  }
  const report = conditionReport(words, false, keyOf('condition', id ?? words));
  const isOver =
    [...codesOf(clinicalStatus), ...codesOf(verificationStatus)].some((status) => NO_LONGER.includes(status)) ||
    Object.entries(condition).some(([field, value]) => field.startsWith('abatement') && !isNoTime(value));
  return [isOver ? { ...report, value: null } : report];
}
