import type { DiagnosticReport, Identifier, Observation, Patient, Reference, Resource } from '@medplum/fhirtypes';
import { dayOf, type Instant } from '#kernel';
import { sex, type Details, type Report, type Source } from '#patients/contract';
import { keyOf } from '#patients/domain';
import { conditionReports } from './conditions.js';
import { memberKey } from './culture-members.js';
import { FhirBundle, codesOf, hasUsableId, identifierIn, labelOf, shortForm } from './fhir-bundle.js';
import { takingsBack } from './fhir-deletions.js';
import { administrationReport, requestReports } from './fhir-orders.js';
import { asReport, readReport } from './fhir-reports.js';
import { allergyReports, encounterReports } from './fhir-resources.js';
import { amountIn, isVoid, observationReports, type Panel } from './fhir-results.js';
import { recordNumbersAmong } from './identifiers.js';
import {
  Unusable,
  birthIn,
  knowledgeIn,
  patientNumberIn,
  sourceTime,
  tidy,
  unlessInFuture,
  unusable,
  type FeedConventions,
  type Said,
} from './message.js';

const BIRTH_TIME = 'http://hl7.org/fhir/StructureDefinition/patient-birthTime';

/** The systems of national health, insurance and social security numbers. */
const NATIONAL =
  /electronichealth\.net\.au|hl7\.org\/fhir\/sid\/|fhir\.nhs\.uk\/id\/nhs-number|health\.nz\/ns\/nhi|2\.16\.840\.1\.113883\.4\.1$/i;
const READ =
  /^(Patient|Encounter|MedicationRequest|MedicationAdministration|Observation|DiagnosticReport|AllergyIntolerance|Condition)\b/;

function recordNumberAmong(identifiers: Identifier[] = [], conventions: FeedConventions): string | null {
  const candidates = identifiers.flatMap(({ type, use, system, assigner, value: written }) => {
    const [value, issuers] = [tidy(written), [system, assigner?.display].flatMap((name) => tidy(name) ?? [])];
    const isOfType = (...codes: string[]) => [...codesOf(type), type?.text].some((code) => codes.includes(code ?? ''));
    if (!value) return [];
    const known = { value, issuers, isOld: use === 'old' };
    if (/^medical record/i.test(labelOf(type) ?? '')) return { ...known, rank: 0 };
    if (isOfType('NI', 'NH') || NATIONAL.test(issuers[0] ?? '')) return { ...known, rank: null };
    if (type) return isOfType('MR', 'MRN', 'PI', 'PT') ? { ...known, rank: isOfType('MR', 'MRN') ? 0 : 3 } : [];
    return { ...known, rank: use === 'usual' ? 1 : 2 };
  });
  const [chosen, rival] = recordNumbersAmong(candidates, conventions);
  return chosen && !(rival && chosen.rank === 2) ? chosen.value : null;
}

function detailsOf(patient: Patient & { _birthDate?: Pick<Patient, 'extension'> }, bundle: FhirBundle): Details {
  const { now, timeZone } = bundle.conventions;
  const name = patient.name?.find(({ use }) => use === 'official') ?? patient.name?.[0];
  // A year or a month alone is no birth date.
  const birthDate =
    patient.birthDate?.length === 10 && birthIn(tidy(patient.birthDate), 'birthDate', bundle.conventions)
      ? patient.birthDate
      : null;
  const [, birthYear] = /^((?:18|19|20)\d\d)(?:-\d\d)?$/.exec(tidy(patient.birthDate) ?? '') ?? [];
  if ((birthDate ?? birthYear ?? '') > dayOf(now, timeZone)) unusable('birthDate is in the future');
  const birthTime = bundle.time(
    patient._birthDate?.extension?.find(({ url }) => url === BIRTH_TIME)?.valueDateTime,
    'birthTime',
  )?.at;
  return {
    familyName: tidy(name?.family),
    givenName: tidy(name?.given?.join(' ')),
    birthDate,
    birthTime,
    ...(birthYear && { birthYear }),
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
  /** For an observation in a report: what it takes from that report, or null if it is read as part of a culture. */
  private readonly within = new Map<Observation, Panel | null>();

  constructor(text: string, conventions: FeedConventions) {
    this.bundle = new FhirBundle(text, conventions);
  }

  /** The patients that are named by a reference which the message cannot resolve. */
  get strangers(): string[] {
    const links = this.bundle.resources.map(subjectOf).filter((link) => typeof link?.reference === 'string');
    return links.flatMap((link) => (this.bundle.find(link) ? [] : [shortForm(link?.reference ?? '')]));
  }

  /** What its deletions would take back, from patients whom they do not name. */
  get deleted(): Report[] {
    return this.bundle.deletions.flatMap((url) => takingsBack(url, this.bundle.conventions.now));
  }

  /** `owners` gives the patient's number for the key of each of `deleted` that is on a chart. */
  readDeletions(owners: ReadonlyMap<string, string>): Said[] {
    return this.bundle.deletions
      .filter((url) => READ.test(shortForm(url)))
      .flatMap((url) => {
        const source = this.sourceOf({ resourceType: 'Bundle', type: 'transaction' });
        const said = takingsBack(url, source.time).flatMap((report) => {
          const number = owners.get(report.key);
          // It has no version, and outranks any that was made by its time.
          return number ? { number, source: { ...source, serial: 'deleted' }, reports: [report] } : [];
        });
        const reason =
          'Nothing on a chart is known by this id, so it was not deleted. Send the resource with the status entered-in-error';
        if (said.length === 0) this.problems.push(`${JSON.stringify(url.slice(0, 100))}: ${reason}`);
        return said;
      });
  }

  /** `known` gives the numbers of some of the `strangers`. */
  read(known: ReadonlyMap<string, string>): Said[] {
    const { resources } = this.bundle;
    const isReport = ({ resourceType }: Resource) => resourceType === 'DiagnosticReport';
    return [...resources.filter(isReport), ...resources.filter((each) => !isReport(each))].flatMap((resource) => {
      try {
        return this.readOne(resource, known);
      } catch (error) {
        // The typings promise the standard's shapes. A sender may not keep to them, or may nest past what the stack holds.
        if (!(error instanceof Unusable || error instanceof TypeError || error instanceof RangeError)) throw error;
        const reason = error instanceof Unusable ? error.message : 'It does not have the shape that FHIR R4 gives it';
        const name = hasUsableId(resource) ? `${resource.resourceType}/${resource.id}` : resource.resourceType;
        this.problems.push(`${JSON.stringify(name.slice(0, 100))}: ${reason}`);
        return [];
      }
    });
  }

  private readOne(resource: Resource, known: ReadonlyMap<string, string>): Said[] {
    if (!hasUsableId(resource)) unusable('Its id is not text');
    const { bundle } = this;
    const source = this.sourceOf(resource);
    if (resource.resourceType === 'Patient') {
      const number = patientNumberIn(recordNumberAmong(resource.identifier, bundle.conventions), bundle.conventions);
      if (resource.id) this.numbers.set(`Patient/${resource.id}`, number);
      return [{ number, source, details: detailsOf(resource, bundle), reports: [] }];
    }
    const reports = unlessInFuture(this.reportsIn(resource, source.time), bundle.conventions);
    if (reports.length === 0) return [];
    const link = subjectOf(resource) ?? unusable('It names no patient');
    const found = bundle.find(link, resource as { contained?: Resource[] }, 'Patient');
    const said = (written: string | null) => ({
      number: patientNumberIn(written, bundle.conventions),
      source,
      reports,
    });
    if (found?.resourceType === 'Patient') {
      // A contained Patient is not read by itself.
      const details = link.reference?.startsWith('#') ? { details: detailsOf(found, bundle) } : {};
      return [{ ...said(recordNumberAmong(found.identifier, bundle.conventions)), ...details }];
    }
    const identifier = identifierIn(link);
    const written =
      recordNumberAmong(identifier && [identifier], bundle.conventions) ?? known.get(shortForm(link.reference ?? ''));
    if (!written && identifier) unusable('It names its patient only by an identifier that is not a record number');
    return [said(written ?? unusable(`${link.reference} has not been sent. Send that Patient, then retry`))];
  }

  private reportsOf(report: DiagnosticReport): Report[] {
    const { panels, reports } = readReport(report, this.bundle, this.notes);
    for (const [member, panel] of panels) this.within.set(member, panel);
    const contained = [...panels].flatMap(([member, panel]) =>
      panel && report.contained?.includes(member)
        ? observationReports({ ...member, id: `${report.id} ${member.id}` }, this.bundle, panel, this.notes)
        : [],
    );
    return [...reports, ...contained];
  }

  private sourceOf(resource: Resource): Source {
    const { bundle } = this;
    const updated =
      bundle.time(resource.meta?.lastUpdated, 'lastUpdated') ?? bundle.time(bundle.timestamp, 'lastUpdated');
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
      case 'Condition':
        return conditionReports(resource, notes);
      case 'Observation': {
        const panel = within.get(resource);
        const report = panel === undefined ? asReport(resource, knowledgeIn(bundle.conventions)) : undefined;
        if (report) return this.reportsOf(report);
        if (panel === null) return [];
        const results = observationReports(resource, bundle, panel, notes);
        // One that is taken back with no value may have named an organism.
        const mayBeGrowth = !panel && isVoid(resource.status) && amountIn(resource) === null && !resource.component;
        return mayBeGrowth && resource.id
          ? [...results, { type: 'CultureReported', key: memberKey(`Observation/${resource.id}`), value: null }]
          : results;
      }
      case 'DiagnosticReport':
        return this.reportsOf(resource);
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
