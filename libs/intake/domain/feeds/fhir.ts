import type { Identifier, Observation, Patient, Reference, Resource } from '@medplum/fhirtypes';
import { dayOf, type Instant } from '#kernel';
import { sex, type ClinicalTime, type Details, type Report, type Source } from '#patients/contract';
import { keyOf } from '#patients/domain';
import { FhirBundle, codesOf, shortForm } from './fhir-bundle.js';
import { administrationReport, allergyReports, encounterReports, requestReports } from './fhir-resources.js';
import { collectedTime, cultureReport, isCultureReport, membersOf, observationReports } from './fhir-results.js';
import { Unusable, patientNumberIn, sourceTime, tidy, unusable, type FeedConventions, type Said } from './message.js';

const BIRTH_TIME = 'http://hl7.org/fhir/StructureDefinition/patient-birthTime';

function recordNumberAmong(identifiers: Identifier[] = []): string | null {
  const untyped = identifiers.filter(({ type }) => !type);
  const chosen =
    identifiers.find(({ type }) => codesOf(type).includes('MR')) ?? untyped.find(({ use }) => use === 'usual');
  return tidy((chosen ?? (untyped.length === 1 ? untyped[0] : undefined))?.value);
}

function detailsOf(patient: Patient & { _birthDate?: Pick<Patient, 'extension'> }, bundle: FhirBundle): Details {
  const { now, timeZone } = bundle.conventions;
  const name = patient.name?.find(({ use }) => use === 'official') ?? patient.name?.[0];
  // A year or a month alone is no birth date.
  const birthDate =
    patient.birthDate?.length === 10 && bundle.time(patient.birthDate, 'birthDate') ? patient.birthDate : null;
  if (birthDate && birthDate > dayOf(now, timeZone)) unusable('birthDate is in the future');
  const birthTime = bundle.time(
    patient._birthDate?.extension?.find(({ url }) => url === BIRTH_TIME)?.valueDateTime,
    'birthTime',
  )?.at;
  return {
    familyName: tidy(name?.family),
    givenName: tidy(name?.given?.join(' ')),
    birthDate,
    birthTime,
    sex: sex.safeParse(patient.gender).data,
  };
}

/** Reads one message. Each resource is used or refused by itself. */
export class FhirReader {
  readonly notes: string[] = [];
  readonly problems: string[] = [];
  /** The number of each `Patient/id` in the message, which later messages may name by reference alone. */
  readonly numbers = new Map<string, string>();
  private readonly bundle: FhirBundle;
  /** For an observation in a report: the report's time, or `culture` if it is read as part of one. */
  private readonly within = new Map<Observation, ClinicalTime | null | 'culture'>();

  constructor(text: string, conventions: FeedConventions) {
    this.bundle = new FhirBundle(text, conventions);
  }

  /** The patients that are named by a reference which the message cannot resolve. */
  get strangers(): string[] {
    const links = this.bundle.resources.map(subjectOf).filter((link) => typeof link?.reference === 'string');
    return links.flatMap((link) => (this.bundle.find(link) ? [] : [shortForm(link?.reference ?? '')]));
  }

  /** `known` gives the numbers of some of the `strangers`. */
  read(known: ReadonlyMap<string, string>): Said[] {
    const { resources } = this.bundle;
    const isReport = ({ resourceType }: Resource) => resourceType === 'DiagnosticReport';
    return [...resources.filter(isReport), ...resources.filter((each) => !isReport(each))].flatMap((resource) => {
      try {
        return this.readOne(resource, known);
      } catch (error) {
        // The typings promise the standard's shapes, and a sender may not keep to them.
        if (!(error instanceof Unusable || error instanceof TypeError)) throw error;
        const reason = error instanceof Unusable ? error.message : 'It does not have the shape that FHIR R4 gives it';
        this.problems.push(`${JSON.stringify(`${resource.resourceType}/${resource.id}`.slice(0, 100))}: ${reason}`);
        return [];
      }
    });
  }

  private readOne(resource: Resource, known: ReadonlyMap<string, string>): Said[] {
    const { bundle } = this;
    const source = this.sourceOf(resource);
    if (resource.resourceType === 'Patient') {
      const number = patientNumberIn(recordNumberAmong(resource.identifier), bundle.conventions);
      if (resource.id) this.numbers.set(`Patient/${resource.id}`, number);
      return [{ number, source, details: detailsOf(resource, bundle), reports: [] }];
    }
    const reports = this.reportsIn(resource, source.time);
    if (reports.length === 0) return [];
    const link = subjectOf(resource) ?? unusable('It names no patient');
    const found = bundle.find(link, resource as { contained?: Resource[] });
    const written =
      found?.resourceType === 'Patient'
        ? recordNumberAmong(found.identifier)
        : (tidy(link.identifier?.value) ?? known.get(shortForm(link.reference ?? '')));
    if (written === undefined) unusable(`${link.reference} has not been sent. Send that Patient, then retry`);
    return [{ number: patientNumberIn(written, bundle.conventions), source, reports }];
  }

  private sourceOf(resource: Resource): Source {
    const { bundle } = this;
    const updated = bundle.time(resource.meta?.lastUpdated ?? bundle.timestamp, 'lastUpdated');
    if (!updated) return { kind: 'fhir', time: bundle.conventions.now, importId: null };
    const serial = `${(tidy(resource.meta?.versionId, 64) ?? '').padStart(12, '0')} ${keyOf(JSON.stringify(resource)).slice(0, 8)}`;
    return { kind: 'fhir', time: sourceTime(updated.at, 'lastUpdated', bundle.conventions), serial, importId: null };
  }

  private reportsIn(resource: Resource, sentAt: Instant): Report[] {
    const { bundle, notes, within } = this;
    switch (resource.resourceType) {
      case 'Encounter':
        return encounterReports(resource, bundle, sentAt, notes);
      case 'MedicationRequest':
        return requestReports(resource, bundle, sentAt, notes);
      case 'MedicationAdministration':
        return [administrationReport(resource, bundle)];
      case 'AllergyIntolerance':
        return allergyReports(resource);
      case 'Observation': {
        const collected = within.get(resource) ?? null;
        return collected === 'culture' ? [] : observationReports(resource, bundle, collected, notes);
      }
      case 'DiagnosticReport': {
        const isCulture = isCultureReport(resource);
        const sent = resource.result?.filter((link) => bundle.find(link, resource));
        const [members, collected] = [membersOf(sent, bundle, resource), collectedTime(resource, bundle)];
        for (const member of members) within.set(member, isCulture ? 'culture' : collected);
        if (isCulture) return [cultureReport(resource, bundle, notes)];
        const contained = members.filter((member) => resource.contained?.includes(member));
        return contained.flatMap((member) =>
          observationReports({ ...member, id: `${resource.id} ${member.id}` }, bundle, collected, notes),
        );
      }
      default:
        notes.push(`A ${tidy(resource.resourceType, 60)} was passed over`);
        return [];
    }
  }
}

function subjectOf(resource: Resource): Reference | undefined {
  const { subject, patient } = resource as { subject?: Reference | null; patient?: Reference | null };
  return subject ?? patient ?? undefined;
}
