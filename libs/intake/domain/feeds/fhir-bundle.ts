import type { BundleEntry, CodeableConcept, Identifier, Reference, Resource } from '@medplum/fhirtypes';
import { plural } from '#kernel';
import type { ClinicalTime } from '#patients/contract';
import { tidy, timeIn, unusable, type FeedConventions } from './message.js';

/** A concept in words, or else its code. */
export function labelOf(concept: CodeableConcept | undefined): string | null {
  const { text, coding = [] } = concept ?? {};
  return tidy(text) ?? tidy(coding.find(({ display }) => display)?.display) ?? tidy(coding[0]?.code);
}

export const codesOf = (concept: CodeableConcept | undefined) => concept?.coding?.map(({ code = '' }) => code) ?? [];

/** Some senders write an id as a number. A list or an object, written out, could pass for another resource's id. */
export const hasUsableId = ({ id }: Resource) => typeof (id ?? '') !== 'object';

const MAX_ENTRIES = 20_000;

const identifierKey = (type: string, { system, value }: Identifier) =>
  [type, system, value].map((part) => (typeof part === 'string' ? part : '')).join('|');

/** The identifier in a logical reference, or in a conditional one such as `Patient?identifier=system|value`. */
export function identifierIn(link: Reference | undefined): Identifier | undefined {
  const [, query] = link?.reference?.split('?') ?? [];
  const token = query ? new URLSearchParams(query).get('identifier') : null;
  if (!token) return link?.identifier;
  const bar = token.indexOf('|');
  return { system: token.slice(0, Math.max(0, bar)) || undefined, value: token.slice(bar + 1) };
}

/** The resources of one message. References are followed within it, and never fetched. */
export class FhirBundle {
  readonly resources: Resource[] = [];
  /** What the bundle asks to have deleted, such as `Observation/7`. */
  readonly deletions: string[] = [];
  readonly timestamp: string | undefined;
  private readonly byIdentifier = new Map<string, Resource | undefined>();
  private readonly byReference = new Map<string, Resource>();

  constructor(
    text: string,
    readonly conventions: FeedConventions,
  ) {
    const root = parse(text);
    const entries = root.resourceType === 'Bundle' ? (root.entry ?? []) : [{ resource: root, fullUrl: undefined }];
    if (!Array.isArray(entries)) unusable('Bundle.entry is not a list');
    this.timestamp = root.resourceType === 'Bundle' ? root.timestamp : undefined;
    if (entries.length > MAX_ENTRIES) unusable(`A bundle holds at most ${plural(MAX_ENTRIES, 'entry', 'entries')}`);
    for (const entry of entries as (BundleEntry | null)[]) {
      const { resource, fullUrl, request, response } = entry ?? {};
      if (request?.method === 'DELETE') this.deletions.push(tidy(request.url) ?? 'something');
      if (request?.method === 'DELETE' || (!resource && (request ?? response))) continue;
      if (typeof resource?.resourceType !== 'string') unusable('An entry of the bundle holds no resource');
      // A blank id is none. Kept, it would make one thing of all the resources that have it.
      if (typeof resource.id === 'string' && resource.id.trim() === '') delete resource.id;
      this.resources.push(resource);
      if (hasUsableId(resource)) this.byReference.set(`${resource.resourceType}/${resource.id}`, resource);
      if (fullUrl) this.byReference.set(fullUrl, resource);
      const { identifier } = resource as { identifier?: (Identifier | null)[] };
      for (const each of Array.isArray(identifier) ? identifier : []) {
        const key = identifierKey(resource.resourceType, each ?? {});
        // An identifier that two resources share names neither.
        if (each?.value) this.byIdentifier.set(key, this.byIdentifier.has(key) ? undefined : resource);
      }
    }
  }

  /** `type` is what a reference that gives only an identifier is expected to name. */
  find(link: Reference | undefined, from?: { contained?: Resource[] }, type?: string): Resource | undefined {
    const { reference = '' } = link ?? {};
    if (reference.startsWith('#')) return from?.contained?.find(({ id }) => id === reference.slice(1));
    const identifier = identifierIn(link);
    const named = identifier && identifierKey(/(\w+)\?/.exec(reference.slice(0, 200))?.[1] ?? type ?? '', identifier);
    return (
      this.byReference.get(reference) ??
      this.byReference.get(shortForm(reference)) ??
      this.byIdentifier.get(named ?? '')
    );
  }

  time(text: string | undefined, field: string): ClinicalTime | null {
    return timeIn(tidy(text), field, this.conventions);
  }
}

/** `Patient/123`, without a server or a version. */
export const shortForm = (reference: string) =>
  reference
    .replace(/\/_history\/.*/, '')
    .split('/')
    .slice(-2)
    .join('/');

function parse(text: string): Resource {
  try {
    const root = JSON.parse(text.trim()) as Partial<Resource>;
    if (typeof root.resourceType === 'string') return root as Resource;
  } catch {
    // Answered below.
  }
  return unusable('It is not a FHIR resource in JSON');
}
