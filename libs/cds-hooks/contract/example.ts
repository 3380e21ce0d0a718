import { daysBefore, keysOf, type Instant } from '#kernel';
import { PREFETCH, type Hook, type HookRequest } from './hook.calls.js';

export interface Example {
  readonly hook: Hook;
  /** Drafted, or for `patient-view` already charted. */
  readonly drug: string;
  /** Blank for none known. */
  readonly allergy: string;
  readonly creatinineUmolL: number | null;
}

const subject = { reference: 'Patient/example' };

export const searchSet = (...resources: object[]) => ({
  resourceType: 'Bundle',
  type: 'searchset',
  entry: resources.map((resource) => ({ resource })),
});

/** A whole request about a synthetic woman, born in 1950, who weighs 60 kg. */
export function exampleRequest({ hook, drug, allergy, creatinineUmolL }: Example, now: Instant): HookRequest {
  const isDraft = hook !== 'patient-view';
  const order = {
    resourceType: 'MedicationRequest',
    id: 'order',
    status: isDraft ? 'draft' : 'active',
    intent: 'order',
    subject,
    authoredOn: now,
    medicationCodeableConcept: { text: drug },
    reasonCode: [{ text: 'Sepsis' }],
  };
  const measured = (text: string, value: number, unit: string) => ({
    resourceType: 'Observation',
    id: text,
    status: 'final',
    subject,
    code: { text },
    effectiveDateTime: daysBefore(now, 1),
    valueQuantity: { value, unit },
  });
  const noneKnown = { coding: [{ system: 'http://snomed.info/sct', code: '716186003', display: 'No known allergy' }] };
  return {
    hook,
    hookInstance: 'e0a3b1e5-0000-4000-8000-000000000000',
    context: {
      userId: 'Practitioner/example',
      patientId: 'example',
      selections: hook === 'order-select' ? ['MedicationRequest/order'] : undefined,
      draftOrders: isDraft ? searchSet(order) : undefined,
    },
    prefetch: {
      ...Object.fromEntries(keysOf(PREFETCH).map((key) => [key, null])),
      patient: { resourceType: 'Patient', id: 'example', gender: 'female', birthDate: '1950-02-01' },
      medications: isDraft ? null : searchSet(order),
      allergies: searchSet({
        resourceType: 'AllergyIntolerance',
        id: 'allergy',
        patient: subject,
        code: allergy ? { text: allergy } : noneKnown,
      }),
      results: creatinineUmolL === null ? null : searchSet(measured('Creatinine', creatinineUmolL, 'umol/L')),
      weightAndHeight: searchSet(measured('Weight', 60, 'kg'), measured('Height', 165, 'cm')),
    },
  };
}
