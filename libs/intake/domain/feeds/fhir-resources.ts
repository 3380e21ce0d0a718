import type {
  AllergyIntolerance,
  Encounter,
  MedicationAdministration,
  MedicationRequest,
  Quantity,
  Timing,
} from '@medplum/fhirtypes';
import type { Instant } from '#kernel';
import { severity, type Report } from '#patients/contract';
import { dischargeReport, keyOf, moveReport, orderEndReport, orderReport } from '#patients/domain';
import { codesOf, labelOf, type FhirBundle } from './fhir-bundle.js';
import { isVoid } from './fhir-results.js';
import { tidy, unusable } from './message.js';

const IN_A_BED = ['IMP', 'ACUTE', 'NONAC', 'EMER', 'OBSENC', 'SS'];
const PERIODS: Partial<Record<string, string>> = { min: 'minutes', h: 'hours', d: 'days', wk: 'weeks', mo: 'months' };

export function encounterReports(encounter: Encounter, bundle: FhirBundle, sentAt: Instant, notes: string[]): Report[] {
  const { id, identifier, status, period, location = [], hospitalization } = encounter;
  if (!IN_A_BED.includes(encounter.class.code ?? '') || status === 'planned') {
    notes.push(`Encounter/${id} is not a stay in hospital, and was passed over`);
    return [];
  }
  const visitNumber = identifier?.find(({ type }) => codesOf(type).includes('VN'))?.value;
  const key = keyOf('stay', visitNumber ?? id ?? period?.start);
  const sent = { at: sentAt, hasTime: true };
  if (isVoid(status))
    return [{ type: 'DischargeReported', key, value: { discharged: sent, died: false, neverAdmitted: true } }];

  const admitted = bundle.time(period?.start, 'period.start');
  const discharged = status === 'finished' ? (bundle.time(period?.end, 'period.end') ?? sent) : null;
  const details = { admissionType: labelOf(encounter.priority), diagnosis: labelOf(encounter.reasonCode?.[0]) };
  const beds = location.filter((each) => !['planned', 'reserved'].includes(each.status ?? ''));
  const isPart = (each: (typeof beds)[number]) =>
    codesOf(each.physicalType).some((code) => ['bd', 'ro', 'si', 'bu'].includes(code));
  const moves = (beds.every(isPart) ? beds : beds.filter((each) => !isPart(each))).map((each) => {
    const found = bundle.find(each.location, encounter);
    const ward =
      tidy(found?.resourceType === 'Location' ? found.name : undefined) ??
      tidy(each.location.display) ??
      unusable('A location has no name');
    const place = {
      site: tidy(encounter.serviceProvider?.display),
      ward,
      bed: null,
      team: labelOf(encounter.serviceType),
    };
    return moveReport(key, (bundle.time(each.period?.start, 'location.period') ?? admitted ?? sent).at, place);
  });
  if (moves.length === 0 && !discharged)
    notes.push(`Encounter/${id} has no location, so its patient is on no ward's list`);
  return [
    ...(admitted ? [{ type: 'AdmissionReported' as const, key, value: { admitted, ...details } }] : []),
    ...moves,
    discharged
      ? dischargeReport(key, discharged, codesOf(hospitalization?.dischargeDisposition).includes('exp'))
      : { type: 'DischargeReported', key, value: null },
  ];
}

function drugIn(resource: MedicationRequest | MedicationAdministration, bundle: FhirBundle): string {
  const found = bundle.find(resource.medicationReference, resource);
  const medication = found?.resourceType === 'Medication' ? found : undefined;
  const ingredients = medication?.ingredient?.flatMap((each) => labelOf(each.itemCodeableConcept) ?? []).join(' + ');
  const named =
    labelOf(resource.medicationCodeableConcept) ??
    labelOf(medication?.code) ??
    tidy(resource.medicationReference?.display);
  return named ?? tidy(ingredients) ?? unusable('It names no drug, and its Medication is not in the bundle');
}

const doseIn = (...ends: (Quantity | undefined)[]) => ({
  dose: ends.flatMap((end) => (typeof end?.value === 'number' ? [end.value] : [])).join('-') || null,
  unit: tidy(ends.find(Boolean)?.unit ?? ends.find(Boolean)?.code),
});

const routeIn = (route: Parameters<typeof labelOf>[0]) =>
  labelOf(route)?.replace(/( (route|use))?( \(qualifier value\))?$/i, '') ?? null;

function frequencyIn({ code, repeat }: Timing = {}): string | null {
  const { frequency = 1, frequencyMax, period, periodMax, periodUnit = '' } = repeat ?? {};
  if (typeof period !== 'number') return labelOf(code);
  const range = (low: number, high?: number) => (high ? `${low}-${high}` : String(low));
  const times = frequency === 1 && !frequencyMax ? '' : `${range(frequency, frequencyMax)} times `;
  const isDaily = period === 1 && periodUnit === 'd' && !periodMax;
  return tidy(times + (isDaily ? 'daily' : `every ${range(period, periodMax)} ${PERIODS[periodUnit] ?? periodUnit}`));
}

export function requestReports(
  request: MedicationRequest,
  bundle: FhirBundle,
  sentAt: Instant,
  notes: string[],
): Report[] {
  const { id, status, intent, doNotPerform, dosageInstruction = [], authoredOn, reasonCode, requester } = request;
  const drugText = drugIn(request, bundle);
  const orderKey = keyOf('order', id ?? `${drugText} ${authoredOn}`);
  if (isVoid(status) || doNotPerform || ['proposal', 'plan', 'option'].includes(intent)) {
    return [{ type: 'OrderReported', key: orderKey, value: null }];
  }
  const [{ timing, route, doseAndRate, asNeededBoolean, asNeededCodeableConcept } = {}] = dosageInstruction;
  if (dosageInstruction.length > 1)
    notes.push(`MedicationRequest/${id} has several dosages, and only the first is shown`);
  const { doseQuantity, doseRange } = doseAndRate?.[0] ?? {};
  const order = {
    ...{ orderKey, drugText, route: routeIn(route), ...doseIn(doseQuantity, doseRange?.low, doseRange?.high) },
    frequency:
      [frequencyIn(timing), (asNeededBoolean ?? asNeededCodeableConcept) && 'when required']
        .filter(Boolean)
        .join(' ') || null,
    start: bundle.time(timing?.repeat?.boundsPeriod?.start ?? authoredOn, 'start'),
    stop: bundle.time(dosageInstruction.at(-1)?.timing?.repeat?.boundsPeriod?.end, 'end'),
    ...{ indication: labelOf(reasonCode?.[0]), prescriber: tidy(requester?.display) },
  };
  return [orderReport(order), orderEndReport(orderKey, ['active', 'unknown'].includes(status) ? null : sentAt)];
}

export function administrationReport(resource: MedicationAdministration, bundle: FhirBundle): Report {
  const { id, status, effectiveDateTime, effectivePeriod, dosage } = resource;
  const start = effectiveDateTime ?? effectivePeriod?.start;
  const wasNotGiven = isVoid(status) || status === 'on-hold';
  if (id && wasNotGiven) return { type: 'AdministrationReported', key: keyOf('dose', id), value: null };
  const [drugText, given] = [
    drugIn(resource, bundle),
    bundle.time(start, 'effective') ?? unusable('It has no effective time'),
  ];
  const minutes =
    (Date.parse(bundle.time(effectivePeriod?.end, 'effective')?.at ?? given.at) - Date.parse(given.at)) / 60_000;
  const value = {
    drugText,
    given,
    ...doseIn(dosage?.dose),
    route: routeIn(dosage?.route),
    infusionMinutes: minutes > 0 ? minutes : null,
  };
  return {
    type: 'AdministrationReported',
    key: keyOf('dose', id ?? drugText + given.at),
    value: wasNotGiven ? null : value,
  };
}

/** SNOMED CT's "no known allergy" and "no known drug allergy". */
const NONE_KNOWN_CODES = ['716186003', '409137002'];

export function allergyReports({
  id,
  code,
  reaction = [],
  clinicalStatus,
  verificationStatus,
}: AllergyIntolerance): Report[] {
  const substance = labelOf(code) ?? labelOf(reaction[0]?.substance) ?? unusable('It names no substance');
  const key = keyOf('allergy', id ?? substance);
  const statuses = [...codesOf(clinicalStatus), ...codesOf(verificationStatus)];
  const ruledOut = statuses.some((status) => ['refuted', 'entered-in-error', 'resolved', 'inactive'].includes(status));
  if (ruledOut) return [{ type: 'AllergiesReported', key, value: null }];
  if (codesOf(code).some((each) => NONE_KNOWN_CODES.includes(each)))
    return [{ type: 'AllergiesReported', key, value: { allergies: [], ruledOut } }];
  // "No known latex allergy" says nothing about drugs.
  if (/^no known/i.test(substance)) return [];
  const signs = reaction.flatMap(({ manifestation }) => manifestation.flatMap((sign) => labelOf(sign) ?? []));
  const worst = severity.options.findLast((level) => reaction.some((each) => each.severity === level)) ?? null;
  return [
    {
      type: 'AllergiesReported',
      key,
      value: { allergies: [{ substance, reaction: signs.join(', ') || null, severity: worst }], ruledOut },
    },
  ];
}
