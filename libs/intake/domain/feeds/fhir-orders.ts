import type {
  CodeableConcept,
  Dosage,
  Duration,
  MedicationAdministration,
  MedicationRequest,
  Quantity,
  Timing,
} from '@medplum/fhirtypes';
import type { Instant } from '#kernel';
import type { Report } from '#patients/contract';
import { keyOf, orderEndReport, orderReport } from '#patients/domain';
import { scheduled, stepKey, type Step } from './courses.js';
import { codesOf, labelOf, type FhirBundle } from './fhir-bundle.js';
import { isStay } from './fhir-resources.js';
import { tidy, unusable } from './message.js';
import { meaningOf, orderMeaningOf } from './words.js';

const PERIODS = new Map(Object.entries({ min: 'minutes', h: 'hours', d: 'days', wk: 'weeks', mo: 'months' }));

function drugIn(resource: MedicationRequest | MedicationAdministration, bundle: FhirBundle): string | null {
  const found = bundle.find(resource.medicationReference, resource);
  const medication = found?.resourceType === 'Medication' ? found : undefined;
  const ingredients = medication?.ingredient?.flatMap((each) => labelOf(each.itemCodeableConcept) ?? []).join(' + ');
  const named =
    labelOf(resource.medicationCodeableConcept) ??
    labelOf(medication?.code) ??
    tidy(resource.medicationReference?.display);
  return named ?? tidy(ingredients);
}
const NO_DRUG = 'It names no drug, and its Medication is not in the bundle';

const doseIn = (...ends: (Quantity | undefined)[]) => ({
  dose: ends.flatMap((end) => (typeof end?.value === 'number' ? [end.value] : [])).join('-') || null,
  unit: tidy(ends.find(Boolean)?.unit ?? ends.find(Boolean)?.code),
});

const routeIn = (route: CodeableConcept | undefined) =>
  labelOf(route)?.replace(/( (route|use))?( \(qualifier value\))?$/i, '') ?? null;

const numberIn = (value: unknown) => (typeof value === 'number' ? value : null);

function frequencyIn({ code, repeat = {} }: Timing = {}): string | null {
  const { frequencyMax, periodMax, timeOfDay, when, dayOfWeek = [] } = repeat;
  // Breakfast, lunch and dinner are three; "with meals" is one word for all of them.
  const timesOfDay = timeOfDay?.length ?? when?.reduce((sum, event) => sum + (/^[AP]?C$/.test(event) ? 3 : 1), 0);
  const isByTheClock = typeof repeat.period !== 'number' && !labelOf(code) && Boolean(timesOfDay ?? dayOfWeek.length);
  const { period, periodUnit = '' } = isByTheClock ? { period: 1, periodUnit: 'd' } : repeat;
  if (typeof period !== 'number') return labelOf(code);
  const isDaily = period === 1 && periodUnit === 'd' && !periodMax;
  const frequency = repeat.frequency ?? (isDaily ? timesOfDay : undefined) ?? 1;
  if (isDaily && !frequencyMax && dayOfWeek.length % 7 > 0) return tidy(`${frequency * dayOfWeek.length} times a week`);
  const range = (low: number, high?: number) => (high ? `${low}-${high}` : String(low));
  const times = frequency === 1 && !frequencyMax ? '' : `${range(frequency, frequencyMax)} times `;
  return tidy(
    times + (isDaily ? 'daily' : `every ${range(period, periodMax)} ${PERIODS.get(periodUnit) ?? periodUnit}`),
  );
}

const durationIn = (duration: Duration | undefined) =>
  typeof duration?.value === 'number'
    ? { amount: duration.value, unit: tidy(duration.code ?? duration.unit) ?? '' }
    : null;

function stepIn(dosage: Dosage, bundle: FhirBundle): Step {
  const { sequence, timing, route, asNeededBoolean, asNeededCodeableConcept } = dosage;
  // The CDS Hooks specification's own examples give one where R4 has a list.
  const doseAndRate = [dosage.doseAndRate ?? []].flat();
  const { boundsPeriod, boundsDuration, boundsRange, count, countMax } = timing?.repeat ?? {};
  const { doseQuantity, doseRange } = doseAndRate.find((each) => each.doseQuantity ?? each.doseRange) ?? {};
  const rate = (doseQuantity ?? doseRange) ? undefined : doseAndRate[0]?.rateQuantity;
  const frequency = frequencyIn(timing) ?? (rate ? 'continuous' : null);
  const inWords = timing ? null : tidy(dosage.text);
  return {
    sequence: numberIn(sequence) ?? 1,
    route: routeIn(route),
    frequency: frequency ?? inWords,
    ...doseIn(doseQuantity ?? rate, doseRange?.low, doseRange?.high),
    start: bundle.time(boundsPeriod?.start, 'start') ?? bundle.time(timing?.event?.[0], 'start'),
    stop: bundle.time(boundsPeriod?.end, 'end'),
    duration: durationIn(boundsDuration ?? boundsRange?.high),
    count: numberIn(countMax ?? count ?? (frequency ? null : timing?.event?.length)),
    isAsNeeded: Boolean(asNeededBoolean ?? asNeededCodeableConcept),
  };
}

/** FHIR's `outpatient` takes in the emergency department, and some servers call every order `community`. */
function isForElsewhere(request: MedicationRequest, bundle: FhirBundle): boolean {
  const { category = [], encounter, dispenseRequest, reportedBoolean, reportedReference } = request;
  const words = category.flatMap((each) => [...codesOf(each), labelOf(each)]).join(' ');
  if (/\bdischarge\b/i.test(words)) return true;
  if (/\binpatient\b/i.test(words) || !/\b(community|outpatient)\b/i.test(words)) return false;
  if (!encounter || dispenseRequest?.quantity || reportedBoolean || reportedReference) return true;
  const visit = bundle.find(encounter, request, 'Encounter');
  return visit?.resourceType === 'Encounter' ? !isStay(visit) : /\bcommunity\b/i.test(words);
}

export function requestReports(
  request: MedicationRequest,
  bundle: FhirBundle,
  sentAt: Instant,
  notes: string[],
): Report[] {
  const { id, status, intent, doNotPerform, dosageInstruction = [], authoredOn, reasonCode, requester } = request;
  const drugText = drugIn(request, bundle);
  const orderKey = keyOf('order', id ?? `${drugText ?? unusable(NO_DRUG)} ${authoredOn}`);
  const isStandard = ['active', 'completed', 'stopped', 'on-hold', 'entered-in-error'].includes(status);
  const meaning = isStandard ? undefined : orderMeaningOf(tidy(status), bundle.conventions);
  const isInError = status === 'entered-in-error' || meaning === 'inError';
  const isNoOrder =
    ['draft', 'cancelled'].includes(status) || doNotPerform === true || ['proposal', 'plan', 'option'].includes(intent);
  const isElsewhere = isForElsewhere(request, bundle);
  if (isElsewhere) notes.push('A prescription for use outside hospital was passed over');
  if (isNoOrder || isElsewhere || (isInError && !drugText))
    return [{ type: 'OrderReported', key: orderKey, value: null }];
  const isOver = ['completed', 'stopped', 'on-hold'].includes(status) || meaning === 'ended';
  if (!isStandard && !meaning) unusable(`Its status, "${tidy(status, 60) ?? ''}", does not say whether it is in force`);

  const steps = (dosageInstruction.length > 0 ? dosageInstruction : [{}]).map((dosage) => stepIn(dosage, bundle));
  // What was supplied for a course that is complete says how long it ran, if nothing else does.
  const supplied =
    status === 'completed' && steps.length === 1 ? durationIn(request.dispenseRequest?.expectedSupplyDuration) : null;
  const dosages = scheduled(
    steps.map((step) => ({ ...step, duration: step.duration ?? (step.count ? null : supplied) })),
    bundle.time(authoredOn, 'start'),
    bundle.conventions,
  );
  const about = {
    drugText: drugText ?? unusable(NO_DRUG),
    indication: labelOf(reasonCode?.[0]),
    prescriber: tidy(requester?.display),
  };
  // When a message was sent says nothing of when an old order ended.
  const isEndKnown =
    bundle.time(request.meta?.lastUpdated, 'lastUpdated') !== null || dosages.every(({ stop }) => stop);
  return dosages.flatMap((dosage, index) => {
    const order = { orderKey: stepKey(orderKey, index), ...about, ...dosage };
    if (isInError) return [orderReport({ ...order, inError: true })];
    if (isOver && !isEndKnown) return [orderReport({ ...order, hasEnded: true })];
    return [orderReport(order), orderEndReport(order.orderKey, isOver ? sentAt : null)];
  });
}

/** One that was stopped had been begun. */
const DOSE_STATUSES = new Map<string, 'given' | 'notGiven' | 'inError'>([
  ...['completed', 'in-progress', 'stopped'].map((status) => [status, 'given'] as const),
  ...['not-done', 'on-hold'].map((status) => [status, 'notGiven'] as const),
  ['entered-in-error', 'inError'],
]);
const NOT_GIVEN = new Map([
  ['not-done', 'Not given'],
  ['on-hold', 'On hold'],
]);

export function administrationReport(resource: MedicationAdministration, bundle: FhirBundle): Report {
  const { id, status, statusReason, effectiveDateTime, effectivePeriod, dosage } = resource;
  const meaning = DOSE_STATUSES.get(status) ?? meaningOf('dose', tidy(status), bundle.conventions);
  const isGiven = meaning === 'given';
  if (!meaning) unusable(`Its status, "${tidy(status, 60) ?? ''}", does not say whether it was given`);
  const [drugText, given] = [
    drugIn(resource, bundle),
    bundle.time(effectiveDateTime ?? effectivePeriod?.start, 'effective'),
  ];
  if (id && !isGiven && !(drugText && given))
    return { type: 'AdministrationReported', key: keyOf('dose', id), value: null };
  if (!drugText || !given) unusable(drugText ? 'It has no effective time' : NO_DRUG);
  const minutes =
    (Date.parse(bundle.time(effectivePeriod?.end, 'effective')?.at ?? given.at) - Date.parse(given.at)) / 60_000;
  const notGiven =
    isGiven || meaning === 'inError'
      ? undefined
      : (labelOf(statusReason?.[0]) ?? NOT_GIVEN.get(status) ?? tidy(status));
  const value = {
    drugText,
    given,
    ...doseIn(dosage?.dose),
    route: routeIn(dosage?.route),
    infusionMinutes: minutes > 0 ? minutes : null,
    ...(notGiven && { notGiven }),
    ...(meaning === 'inError' && { inError: true as const }),
  };
  return { type: 'AdministrationReported', key: keyOf('dose', id ?? drugText + given.at), value };
}
