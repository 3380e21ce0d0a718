import type { DiagnosticReport, Observation, Reference } from '@medplum/fhirtypes';
import type { ClinicalTime, Report } from '#patients/contract';
import {
  keyOf,
  namesBlood,
  namesOtherThanBlood,
  readResult,
  resultReport,
  specimenName,
  testOf,
} from '#patients/domain';
import { codesOf, labelOf, type FhirBundle } from './fhir-bundle.js';
import { tidy, unusable } from './message.js';

const UCUM = 'http://unitsofmeasure.org';

export const isVoid = (status: string | undefined) =>
  ['cancelled', 'entered-in-error', 'not-done', 'draft'].includes(status ?? '');

export const amountIn = ({ valueQuantity, valueInteger }: Pick<Observation, 'valueQuantity' | 'valueInteger'>) => {
  const value = valueQuantity?.value ?? valueInteger;
  return typeof value === 'number' ? `${tidy(valueQuantity?.comparator, 2) ?? ''}${value}` : null;
};
const wordsIn = (part: Pick<Observation, 'valueString' | 'valueCodeableConcept'>) =>
  tidy(part.valueString, 65_536) ?? labelOf(part.valueCodeableConcept);

/** What an observation takes from its report. */
export interface Panel {
  readonly collected: ClinicalTime | null;
  readonly specimen: string | null;
  readonly isSpecimenUnsent: boolean;
  readonly isCancelled: boolean;
}

export function specimenIn(link: Reference | undefined, from: DiagnosticReport | Observation, bundle: FhirBundle) {
  const found = bundle.find(link, from);
  const specimen = found?.resourceType === 'Specimen' ? found : undefined;
  const { collectedDateTime, collectedPeriod } = specimen?.collection ?? {};
  const collected = bundle.time(collectedDateTime ?? collectedPeriod?.start, 'collected');
  return { name: labelOf(specimen?.type) ?? tidy(link?.display), collected, isUnsent: Boolean(link) && !specimen };
}

const UNKNOWN_SPECIMEN = 'Unknown fluid';

/** A test that is also run on other fluids is the one that a code for some other specimen would rule out. */
const isRunOnOtherFluids = (testText: string) =>
  testOf({ testText, loinc: null }) !== testOf({ testText, loinc: '0-0' });

export function observationReports(
  observation: Observation,
  bundle: FhirBundle,
  panel: Panel | undefined,
  notes: string[],
): Report[] {
  const { id, status, effectiveDateTime, effectiveInstant, effectivePeriod, component = [] } = observation;
  const own = specimenIn(observation.specimen, observation, bundle);
  const taken =
    bundle.time(effectiveDateTime ?? effectiveInstant ?? effectivePeriod?.start, 'effective') ??
    panel?.collected ??
    own.collected;
  const isTakenBack = isVoid(status) || panel?.isCancelled === true;
  return [observation, ...component].flatMap((part, index): Report[] => {
    const testText = labelOf(part.code) ?? unusable('It names no test');
    const key = keyOf('observation', id ?? `${testText} ${taken?.at}`, index && testText);
    const [amount, words] = [amountIn(part), wordsIn(part)];
    const isEmpty = amount === null && words === null;
    if (isTakenBack && (isEmpty || !taken)) return [{ type: 'ResultReported', key, value: null }];
    if (isEmpty || status === 'registered') return [];
    const loinc = part.code.coding?.find(({ system }) => system === 'http://loinc.org');
    // A LOINC name ends with its specimen, as in "Leukocytes [#/volume] in Urine".
    const implied = tidy(loinc?.display)?.split(' in ')[1];
    const names = [own.name, implied && namesOtherThanBlood(implied) ? implied : null, panel?.specimen];
    // A reference's display may be only the specimen's number.
    const named = names
      .flatMap((each) => (each ? specimenName(each) : []))
      .find((each) => namesBlood(each) || namesOtherThanBlood(each));
    const isUnsent = observation.specimen ? own.isUnsent : panel?.isSpecimenUnsent;
    const isUnknown = isUnsent && !named && !loinc && isRunOnOtherFluids(testText);
    if (isUnknown)
      notes.push(`${testText} has no LOINC code and its Specimen was not sent, so it does not count as a blood test`);
    const specimen = isUnknown ? UNKNOWN_SPECIMEN : ((isUnsent ? named : null) ?? names.find(Boolean));
    // An MIC must not pass for a drug level.
    const isMic =
      part.interpretation?.some((flag) => codesOf(flag).includes('S')) && !/\bmic\b|suscept/i.test(testText);
    const { system = UCUM, code, unit } = part.valueQuantity ?? {};
    const result = {
      testText: isMic ? `${testText} MIC` : testText,
      amount,
      words,
      taken: taken ?? unusable('It has no effective time'),
      loinc: tidy(loinc?.code),
      unitText: tidy(system === UCUM ? (code ?? unit) : (unit ?? code)),
      ...(specimen && { specimen }),
    };
    if (isTakenBack) return [resultReport({ ...result, inError: true }, key)];
    const { problem } = readResult(result);
    if (problem) notes.push(`${problem}. It is kept as written`);
    return [resultReport(result, key)];
  });
}
