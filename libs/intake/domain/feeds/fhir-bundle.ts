import type { CodeableConcept, Reference, Resource } from '@medplum/fhirtypes';
import type { ClinicalTime } from '#patients/contract';
import { tidy, timeIn, unusable, type FeedConventions } from './message.js';

/** A concept in words, or else its code. */
export function labelOf(concept: CodeableConcept | undefined): string | null {
  const { text, coding = [] } = concept ?? {};
  return tidy(text) ?? tidy(coding.find(({ display }) => display)?.display) ?? tidy(coding[0]?.code);
}

export const codesOf = (concept: CodeableConcept | undefined) => concept?.coding?.map(({ code = '' }) => code) ?? [];

/** The resources of one message. References are followed within it, and never fetched. */
export class FhirBundle {
  readonly resources: Resource[] = [];
  readonly timestamp: string | undefined;
  private readonly byReference = new Map<string, Resource>();

  constructor(
    text: string,
    readonly conventions: FeedConventions,
  ) {
    const root = parse(text);
    const entries = root.resourceType === 'Bundle' ? (root.entry ?? []) : [{ resource: root, fullUrl: undefined }];
    if (!Array.isArray(entries)) unusable('Bundle.entry is not a list');
    this.timestamp = root.resourceType === 'Bundle' ? root.timestamp : undefined;
    for (const entry of entries as ({ resource?: Resource; fullUrl?: string } | null)[]) {
      const { resource, fullUrl } = entry ?? {};
      if (typeof resource?.resourceType !== 'string') unusable('An entry of the bundle holds no resource');
      this.resources.push(resource);
      this.byReference.set(`${resource.resourceType}/${resource.id}`, resource);
      if (fullUrl) this.byReference.set(fullUrl, resource);
    }
  }

  find(link: Reference | undefined, from?: { contained?: Resource[] }): Resource | undefined {
    const { reference = '' } = link ?? {};
    if (reference.startsWith('#')) return from?.contained?.find(({ id }) => id === reference.slice(1));
    return this.byReference.get(reference) ?? this.byReference.get(shortForm(reference));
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
