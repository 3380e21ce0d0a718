import { z } from 'zod';
import { MAX_MESSAGE_BYTES } from '#intake/contract';
import { ADMINS, id, keysOf, query, text } from '#kernel';

// The shapes are those of CDS Hooks 2.0, with FHIR R4. Each service's id is the name of its hook.

export const HOOKS = {
  'patient-view': { title: 'Stewardship flags', description: "The flags that Wardlight's lists show of this patient." },
  'order-select': {
    title: 'Checks while ordering',
    description: 'Flags, formulary restrictions and pathways for the medicines that have just been chosen.',
  },
  'order-sign': {
    title: 'Checks before signing',
    description: 'Flags, formulary restrictions and pathways for every medicine that is about to be signed.',
  },
};
const hook = z.enum(keysOf(HOOKS));
export type Hook = z.infer<typeof hook>;

const OF_PATIENT = 'patient={{context.patientId}}';

const MEDICATIONS = `MedicationRequest?${OF_PATIENT}&status=active`;
const DOSES = `MedicationAdministration?${OF_PATIENT}&_sort=-effective-time&_count=100`;
const CULTURES = `DiagnosticReport?${OF_PATIENT}&category=MB&_sort=-date&_count=20`;

export const PREFETCH = {
  patient: 'Patient/{{context.patientId}}',
  encounters: `Encounter?${OF_PATIENT}&status=in-progress`,
  allergies: `AllergyIntolerance?${OF_PATIENT}`,
  conditions: `Condition?${OF_PATIENT}&clinical-status=active`,
  medications: MEDICATIONS,
  doses: DOSES,
  results: `Observation?${OF_PATIENT}&category=laboratory&_sort=-date&_count=300`,
  observations: `Observation?${OF_PATIENT}&category=vital-signs&_sort=-date&_count=100`,
  weightAndHeight: `Observation?${OF_PATIENT}&code=http://loinc.org|29463-7,http://loinc.org|8302-2&_sort=-date&_count=20`,
  cultures: CULTURES,
  // Not every medical record has `_include`. One that lacks it leaves these out, and still answers those above.
  medicationDetails: `${MEDICATIONS}&_include=MedicationRequest:medication`,
  doseDetails: `${DOSES}&_include=MedicationAdministration:medication`,
  cultureDetails: `${CULTURES}&_include=DiagnosticReport:result`,
};
export type PrefetchKey = keyof typeof PREFETCH;

export const MAX_DRAFT_ORDERS = 200;

const resource = z.looseObject({ resourceType: text(60) });

/** `fhirServer` and `fhirAuthorization` are not named here, so they never get past the source. */
const hookRequest = z.object({
  hook,
  hookInstance: text(100),
  context: z.object({
    userId: text(200).optional(),
    patientId: text(200),
    selections: z.array(text(200)).max(MAX_DRAFT_ORDERS).optional(),
    draftOrders: resource.extend({ entry: z.array(z.unknown()).max(MAX_DRAFT_ORDERS).optional() }).optional(),
  }),
  /** Null says that the record holds no such data. */
  prefetch: z.record(z.string(), resource.nullable()).nullish(),
});
export type HookRequest = z.infer<typeof hookRequest>;

const card = z.object({
  summary: z.string(),
  /** Markdown. */
  detail: z.string(),
  indicator: z.enum(['critical', 'warning', 'info']),
  source: z.object({ label: z.string(), url: z.string(), topic: z.object({ code: z.string(), display: z.string() }) }),
  links: z.array(z.object({ label: z.string(), url: z.string(), type: z.literal('absolute') })).optional(),
});
export type Card = z.infer<typeof card>;

const answer = z.object({ cards: z.array(card) });
const provenBy = 'a bearer token, signed with a key that is registered at /MedicalRecordCards';

export const discoverServices = query({
  path: '/api/cds/:healthServiceId/cds-services',
  summary: 'CDS Hooks discovery',
  access: 'public',
  provenBy,
  input: z.object({ healthServiceId: id }),
  output: z.object({
    services: z.array(
      z.object({
        id: hook,
        hook,
        title: z.string(),
        description: z.string(),
        usageRequirements: z.string(),
        prefetch: z.record(z.string(), z.string()),
      }),
    ),
  }),
});

export const callHook = query({
  method: 'POST',
  path: '/api/cds/:healthServiceId/cds-services/:service',
  summary: 'The cards for one CDS Hooks request',
  access: 'public',
  provenBy,
  maxJsonBytes: MAX_MESSAGE_BYTES,
  input: hookRequest.extend({ healthServiceId: id, service: hook }),
  output: answer,
});

export const tryHook = query({
  method: 'POST',
  path: '/api/cds-trials',
  summary: 'The cards for a CDS Hooks request, made from the request alone. No stored chart is read.',
  access: ADMINS,
  maxJsonBytes: MAX_MESSAGE_BYTES,
  input: hookRequest,
  output: answer,
});
