import { z } from 'zod';
import type { HookRequest, PrefetchKey } from '#cds-hooks/contract';
import { FhirReader, type FeedConventions, type Said } from '#intake/domain/feeds';
import { Refusal, invalidInput, keysOf, unique } from '#kernel';
import type { ChartOrder, Demographics } from '#patients/contract';
import { isActive, newChart, numberKey, ordersIn, withReports, type Chart, type Moment } from '#patients/domain';

/** Each part of a chart, with the resource that tells of it under any key. A weight says nothing of results. */
const PARTS = {
  patient: 'Patient',
  allergies: 'AllergyIntolerance',
  medications: 'MedicationRequest',
  doses: 'MedicationAdministration',
  results: null,
  cultures: 'DiagnosticReport',
} satisfies Partial<Record<PrefetchKey, string | null>>;
export type Part = keyof typeof PARTS;

/** What one request says. */
export interface Prefetched {
  /** Null when the request gives no record number that this health service could have. */
  readonly number: string | null;
  readonly person: Partial<Demographics>;
  readonly chart: Chart;
  /** The parts that the caller answered, if only to say that there is nothing. */
  readonly sent: readonly Part[];
  readonly drafts: readonly ChartOrder[];
  /** The drafts that the hook is about. Null for `patient-view`. */
  readonly chosen: readonly ChartOrder[] | null;
  /** What was sent and could not be used. */
  readonly problems: readonly string[];
}

/** A null or blank id is none. Written out, it would make one thing of all the resources that have it. */
const resourceId = z
  .union([z.string(), z.number(), z.null()])
  .transform((id) => String(id ?? '').trim() || undefined)
  .optional();
const resource = z.looseObject({ resourceType: z.string(), id: resourceId });
const entry = z.object({ fullUrl: z.string().optional().catch(undefined), resource });
type Entry = z.infer<typeof entry>;
const paged = z.object({ link: z.array(z.looseObject({ relation: z.unknown() })) });

const nameOf = ({ resource: { resourceType, id } }: Entry) => `${resourceType}/${id ?? ''}`;
const isA = (type: string | null) => (each: Entry) => each.resource.resourceType === type;

function entriesOf(key: string, sent: z.infer<typeof resource> | null | undefined, problems: string[]): Entry[] {
  if (!sent) return [];
  const all = sent.resourceType === 'Bundle' ? [sent.entry ?? []].flat() : [{ resource: sent }];
  const entries = all.flatMap((each) => entry.safeParse(each).data ?? []);
  if (entries.length < all.length) problems.push(`An entry of "${key}" holds no resource, or one whose id is not text`);
  // The other searches ask for the latest few, so a further page is to be expected.
  const hasMore = paged.safeParse(sent).data?.link.some(({ relation }) => relation === 'next');
  if (hasMore && ['allergies', 'medications'].includes(key)) problems.push(`Only the first page of "${key}" was sent`);
  return entries;
}

function readerOf(entries: readonly Entry[], conventions: FeedConventions): FhirReader {
  try {
    return new FhirReader(JSON.stringify({ resourceType: 'Bundle', entry: entries }), conventions);
  } catch (error) {
    throw error instanceof RangeError ? new Refusal('UNREADABLE_BODY', 'A resource is nested too deeply.', 400) : error;
  }
}

const chartFrom = (said: readonly Said[]): Chart =>
  said.reduce((chart, { source, reports }) => withReports(chart, reports, source), newChart(''));

/** Reads a request as a feed's bundle would be read. Nothing is fetched, and nothing is kept. */
export function readRequest(
  { hook, context, prefetch }: HookRequest,
  conventions: FeedConventions & Moment,
): Prefetched {
  const { patientId, draftOrders, selections } = context;
  const { now, timeZone } = conventions;
  if (hook !== 'patient-view' && !draftOrders)
    throw invalidInput([{ field: 'context.draftOrders', message: `Send the draft orders with ${hook}` }]);

  const problems: string[] = [];
  const answers = Object.entries(prefetch ?? {}).filter(([, sent]) => sent?.resourceType !== 'OperationOutcome');
  const found = answers.flatMap(([key, sent]) => entriesOf(key, sent, problems));
  // Two searches may find one resource, which must count once.
  const entries = [...new Map(found.map((each) => [each.resource.id ? nameOf(each) : each, each])).values()];
  const patient = entries.find((each) => nameOf(each) === `Patient/${patientId}`);
  const number = patient ? (readerOf([patient], conventions).read(new Map())[0]?.number ?? null) : null;

  // A feed needs a record number and a card does not, so the patient is read under whatever they have.
  const alias = number ?? 'this patient';
  const standIn = {
    fullUrl: patient?.fullUrl,
    resource: { resourceType: 'Patient', ...patient?.resource, id: patientId, identifier: [{ value: alias }] },
  };
  function read(some: readonly Entry[]): Said[] {
    // A feed passes over prescriptions for use at home, and a card must check them.
    const others = some
      .filter((each) => !isA('Patient')(each))
      .map((each) =>
        isA('MedicationRequest')(each) ? { ...each, resource: { ...each.resource, category: [] } } : each,
      );
    const reader = readerOf([standIn, ...others], { ...conventions, patientNumberFormat: 'anythingGoes' });
    const said = reader.read(new Map(reader.strangers.map((reference) => [reference, 'another patient'])));
    const own = said.filter((each) => numberKey(each.number) === numberKey(alias));
    problems.push(...reader.problems, ...reader.notes.filter((note) => !note.endsWith('passed over')));
    if (own.length < said.length) problems.push('Something that was sent is about another patient');
    return own;
  }

  const drafted = hook === 'patient-view' ? [] : entriesOf('draftOrders', draftOrders, problems);
  const medicines = [...entries, ...drafted].filter(isA('Medication'));
  /** Each draft as it would stand once it is signed. */
  const asSigned = (some: Entry[]) =>
    ordersIn(chartFrom(read([...medicines, ...some])), conventions).map((order) => ({
      ...order,
      start: order.start ?? { at: now, hasTime: true },
      stop: isActive(order, now, timeZone) ? order.stop : null,
    }));
  const requests = drafted.filter(isA('MedicationRequest')).map(({ resource: draft }, index) => ({
    resource: { ...draft, id: draft.id ?? `draft-${index}`, status: 'active', intent: 'order' },
  }));
  const drafts = asSigned(requests);
  const isSelected = (each: Entry) => selections?.some((name) => `/${name}`.endsWith(`/${nameOf(each)}`));
  // Selections that name no draft at all are no reason to check nothing.
  const isNarrowed = hook === 'order-select' && drafted.some(isSelected);
  const chosen = isNarrowed ? asSigned(requests.filter(isSelected)) : drafts;

  const said = read(entries);
  const isAnswered = (part: Part) => answers.some(([key]) => key === part) || entries.some(isA(PARTS[part]));
  return {
    number,
    drafts,
    chart: chartFrom(said),
    problems: unique(problems),
    person: said.find(({ details }) => details)?.details ?? {},
    sent: keysOf(PARTS).filter((part) => (part === 'patient' ? patient !== undefined : isAnswered(part))),
    chosen: hook === 'patient-view' ? null : chosen,
  };
}
