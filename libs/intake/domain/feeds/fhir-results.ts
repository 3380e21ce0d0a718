import type { DiagnosticReport, Observation, Reference } from '@medplum/fhirtypes';
import type { ClinicalTime, Isolate, Report } from '#patients/contract';
import { keyOf, readResult, resultReport } from '#patients/domain';
import { NO_GROWTH, readInterpretation } from '../uploads/cells.js';
import { codesOf, labelOf, type FhirBundle } from './fhir-bundle.js';
import { NAMES_ORGANISM, NOT_AN_ORGANISM } from './hl7-results.js';
import { tidy, unusable } from './message.js';

export const isVoid = (status: string | undefined) =>
  ['cancelled', 'entered-in-error', 'not-done', 'draft'].includes(status ?? '');

const amountIn = ({ valueQuantity, valueInteger }: Pick<Observation, 'valueQuantity' | 'valueInteger'>) => {
  const value = valueQuantity?.value ?? valueInteger;
  return typeof value === 'number' ? `${tidy(valueQuantity?.comparator, 2) ?? ''}${value}` : null;
};
const wordsIn = (part: Pick<Observation, 'valueString' | 'valueCodeableConcept'>) =>
  tidy(part.valueString, 65_536) ?? labelOf(part.valueCodeableConcept);

export const isCultureReport = ({ code }: DiagnosticReport) =>
  /culture|bacteria identified|\bmcs\b/i.test(labelOf(code) ?? '');

/** The observations that these references reach, each followed by its own members. */
export function membersOf(
  links: Reference[] = [],
  bundle: FhirBundle,
  from: DiagnosticReport,
  seen = new Set<Observation>(),
) {
  for (const link of links) {
    const found = bundle.find(link, from) ?? unusable(`Its result ${link.reference} is not in the bundle`);
    if (found.resourceType !== 'Observation' || seen.has(found)) continue;
    membersOf(found.hasMember, bundle, from, seen.add(found));
  }
  return [...seen];
}

export const collectedTime = (report: DiagnosticReport, bundle: FhirBundle) =>
  bundle.time(report.effectiveDateTime ?? report.effectivePeriod?.start, 'effective');

export function observationReports(
  observation: Observation,
  bundle: FhirBundle,
  collected: ClinicalTime | null,
  notes: string[],
): Report[] {
  const { id, status, effectiveDateTime, effectiveInstant, effectivePeriod, component = [] } = observation;
  const taken = bundle.time(effectiveDateTime ?? effectiveInstant ?? effectivePeriod?.start, 'effective') ?? collected;
  return [observation, ...component].flatMap((part, index): Report[] => {
    const testText = labelOf(part.code) ?? unusable('It names no test');
    const key = keyOf('observation', id ?? `${testText} ${taken?.at}`, index && testText);
    if (isVoid(status)) return [{ type: 'ResultReported', key, value: null }];
    const [amount, words] = [amountIn(part), wordsIn(part)];
    if (amount === null && words === null) return [];
    const result = {
      ...{ testText, amount, words, taken: taken ?? unusable('It has no effective time') },
      loinc: tidy(part.code.coding?.find(({ system }) => system === 'http://loinc.org')?.code),
      unitText: tidy(part.valueQuantity?.code ?? part.valueQuantity?.unit),
    };
    const { problem } = readResult(result);
    if (problem) notes.push(`${problem}. It is kept as written`);
    return [resultReport(result, key)];
  });
}

export function cultureReport(report: DiagnosticReport, bundle: FhirBundle, notes: string[]): Report {
  const key = keyOf('culture', report.id ?? `${labelOf(report.code)} ${report.effectiveDateTime}`);
  if (isVoid(report.status)) return { type: 'CultureReported', key, value: null };
  const members = membersOf(report.result, bundle, report).filter(({ status }) => !isVoid(status));
  const isolates = new Map<Observation, Isolate>();
  for (const member of members) {
    const [name, words] = [labelOf(member.code) ?? '', wordsIn(member)];
    const interpretation = readInterpretation(codesOf(member.interpretation?.[0])[0] ?? words ?? '');
    if (NAMES_ORGANISM.test(name) && words && !NO_GROWTH.test(words) && !NOT_AN_ORGANISM.test(words)) {
      isolates.set(member, { organismText: tidy(words, 200) ?? '', susceptibilities: [] });
    } else if (interpretation) {
      const parent = isolates.get(bundle.find(member.derivedFrom?.[0], report) as Observation);
      const isolate =
        parent ?? [...isolates.values()].at(-1) ?? unusable(`The susceptibility to ${name} belongs to no organism`);
      isolate.susceptibilities.push({
        antimicrobialText: name.replace(/\s*\[.*/, ''),
        interpretation,
        mic: amountIn(member),
      });
    }
  }
  const isFinal = ['final', 'amended', 'corrected', 'appended'].includes(report.status);
  const saysNoGrowth = [report.conclusion, ...members.map(wordsIn)].some((words) => NO_GROWTH.test(words ?? ''));
  if (isFinal && isolates.size === 0 && !saysNoGrowth)
    unusable('The final culture names no organism, and does not say "no growth"');

  const found = bundle.find(report.specimen?.[0], report);
  const specimen = found?.resourceType === 'Specimen' ? found : undefined;
  const collected = collectedTime(report, bundle) ?? bundle.time(specimen?.collection?.collectedDateTime, 'collected');
  if (!collected) notes.push('A culture has no collection time, so the time that it was issued is used');
  const value = {
    ...{ site: null, ward: null, isFinal, isolates: [...isolates.values()] },
    specimen: labelOf(specimen?.type) ?? tidy(report.specimen?.[0]?.display) ?? labelOf(report.code),
    collected: collected ?? bundle.time(report.issued, 'issued') ?? unusable('It has no time'),
  };
  return { type: 'CultureReported', key, value };
}
