import type { Instant } from '#kernel';
import type { Report } from '#patients/contract';
import { keyOf } from '#patients/domain';
import { shortForm } from './fhir-bundle.js';

/** What takes back each thing that the resource at this address may have been recorded as. */
export function takingsBack(url: string, at: Instant): Report[] {
  const [type, id] = url.includes('?') ? [] : shortForm(url).split('/');
  const gone = (topic: Report['type'], ...parts: (string | number | undefined)[]): Report => ({
    type: topic,
    key: keyOf(...parts),
    value: null,
  });
  switch (type) {
    case 'MedicationRequest':
      return [gone('OrderReported', 'order', id)];
    case 'MedicationAdministration':
      return [gone('AdministrationReported', 'dose', id)];
    case 'AllergyIntolerance':
      return [gone('AllergiesReported', 'allergy', id)];
    case 'Condition':
      return [gone('ConditionsReported', 'condition', id)];
    case 'DiagnosticReport':
      return [gone('CultureReported', 'culture', id)];
    case 'Observation':
      return [gone('ResultReported', 'observation', id, 0), gone('CultureReported', 'culture', `Observation/${id}`)];
    case 'Encounter': {
      const value = { discharged: { at, hasTime: true }, died: false, neverAdmitted: true };
      return [{ type: 'DischargeReported', key: keyOf('stay', id), value }];
    }
    default:
      return [];
  }
}
