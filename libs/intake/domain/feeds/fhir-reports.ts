import type { DiagnosticReport, Observation, Reference } from '@medplum/fhirtypes';
import type { Knowledge } from '#formulary/domain';
import type { Report } from '#patients/contract';
import { keyOf, namesBlood, namesOtherThanBlood } from '#patients/domain';
import type { CultureLine } from './culture-line.js';
import { memberKey, notSent } from './culture-members.js';
import {
  CULTURE_CODES,
  isAboutGrowth,
  isMicrobiology,
  isVerdictOnDrug,
  namesCulture,
  readCulture,
  susceptibilityIn,
} from './cultures.js';
import { codesOf, labelOf, shortForm, type FhirBundle } from './fhir-bundle.js';
import { amountIn, isVoid, specimenIn } from './fhir-results.js';
import { knowledgeIn, linesIn, tidy, unusable } from './message.js';

/** The observations that a report reaches, each with the one of the report's own that it stands under. */
function membersOf(report: DiagnosticReport, bundle: FhirBundle) {
  const [members, unsent] = [new Map<Observation, Observation>(), [] as string[]];
  const waiting = (report.result ?? [])
    .map((link: Reference) => ({ link, top: undefined as Observation | undefined }))
    .reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const found = bundle.find(next.link, report);
    if (!found) unsent.push(shortForm(tidy(next.link.reference) ?? ''));
    if (found?.resourceType !== 'Observation' || members.has(found)) continue;
    const top = next.top ?? found;
    members.set(found, top);
    for (const link of found.hasMember?.toReversed() ?? []) waiting.push({ link, top });
  }
  return { members, unsent };
}

function linesOf(member: Observation, subId: string | null): (CultureLine & { member: Observation })[] {
  return [member, ...(member.component ?? [])].map((part, index) => {
    const value = amountIn(part) ?? labelOf(part.valueCodeableConcept);
    return {
      member,
      subId,
      name: labelOf(part.code) ?? '',
      code: tidy(codesOf(part.code)[0]),
      text: value ? [value] : linesIn(part.valueString),
      isCoded: part.valueCodeableConcept !== undefined,
      flags:
        part.interpretation?.flatMap((flag) => [...codesOf(flag), flag.text].flatMap((each) => tidy(each) ?? [])) ?? [],
      notes: index === 0 ? (member.note?.flatMap(({ text }) => linesIn(text)) ?? []) : [],
    };
  });
}

/** An observation that says what grew or what it resists, and came with no report, stands as a report of its own. */
export function asReport(observation: Observation, knowledge: Knowledge): DiagnosticReport | undefined {
  const isResisted = (line: CultureLine) =>
    isVerdictOnDrug(line, knowledge) && susceptibilityIn(line)?.interpretation !== 'S';
  if (!linesOf(observation, null).some((line) => isAboutGrowth(line) || isResisted(line))) return undefined;
  const {
    id,
    status,
    code,
    specimen,
    contained = [],
    effectiveDateTime,
    effectiveInstant,
    effectivePeriod,
    issued,
  } = observation;
  return {
    resourceType: 'DiagnosticReport',
    id: id && `Observation/${id}`,
    status,
    code,
    effectivePeriod,
    issued,
    effectiveDateTime: effectiveDateTime ?? effectiveInstant,
    specimen: specimen && [specimen],
    result: [{ reference: '#' }],
    contained: [{ ...observation, id: '' }, ...contained],
  };
}

function textsIn(
  { conclusion, conclusionCode = [], presentedForm = [] }: DiagnosticReport,
  bundle: FhirBundle,
): CultureLine[] {
  const { textOfBytes = (bytes: string) => bytes } = bundle.conventions;
  const attached = presentedForm.flatMap(({ contentType, data = '' }) => {
    const base64 = data.replace(/[\s=]/g, '');
    const isText = contentType?.startsWith('text/plain') && /^[a-z\d+/]*$/i.test(base64) && base64.length % 4 !== 1;
    return isText ? [textOfBytes(atob(base64))] : [];
  });
  return [conclusion, ...conclusionCode.map(labelOf), ...attached]
    .map((text) => ({
      name: 'Report',
      code: null,
      text: linesIn(text),
      isCoded: false,
      flags: [],
      subId: null,
      notes: [],
    }))
    .filter(({ text }) => text.length > 0);
}

/** `panels` tells how each of its observations is to be read: as a result, or with null as part of the culture. */
export function readReport(report: DiagnosticReport, bundle: FhirBundle, notes: string[]) {
  const { members, unsent } = membersOf(report, bundle);
  const [written, [code = null]] = [labelOf(report.code) ?? '', codesOf(report.code)];
  const name = (written === code ? CULTURE_CODES.get(code) : undefined) ?? written;
  const specimen = specimenIn(report.specimen?.[0], report, bundle);
  const collected =
    bundle.time(report.effectiveDateTime ?? report.effectivePeriod?.start, 'effective') ?? specimen.collected;

  const numbers = new Map([...members.keys()].map((member, index) => [member, String(index)]));
  const lines = [...members].flatMap(([member, top]) => {
    if (isVoid(member.status)) return [];
    const parent = members.get(bundle.find((member.derivedFrom ?? top.derivedFrom)?.[0], report) as Observation) ?? top;
    const isTied =
      parent !== top ||
      linesOf(top, null).some(isAboutGrowth) ||
      top.hasMember?.some((link) => {
        const found = bundle.find(link, report);
        return found?.resourceType === 'Observation' && linesOf(found, null).some(isAboutGrowth);
      });
    return linesOf(member, isTied ? (numbers.get(parent) ?? null) : null);
  });
  const knowledge = knowledgeIn(bundle.conventions);
  const reading = readCulture([...lines, ...textsIn(report, bundle)], [], knowledge);
  const isMicro =
    report.category?.some((each) => codesOf(each).some(isMicrobiology)) === true ||
    /micro(bio|\b)|gram stain/i.test(name);
  const isCulture =
    namesCulture(name) ||
    CULTURE_CODES.has(code) ||
    lines.some((line) => isAboutGrowth(line) || isVerdictOnDrug(line, knowledge)) ||
    (isMicro && (reading.hasIsolates || reading.hasDetection || reading.speaksOfGrowth));

  const isCancelled = isVoid(report.status);
  const panel = {
    collected,
    isCancelled,
    isSpecimenUnsent: specimen.isUnsent && !namesBlood(name),
    specimen: specimen.name ?? (isCulture || namesOtherThanBlood(name) ? name : null),
  };
  const isResult = (line: CultureLine) =>
    reading.rest.includes(line) && line.text.length > 0 && !knowledge.matcher.named(line.name)?.drugClass;
  const results = new Set(lines.filter(isResult).map(({ member }) => member));
  const panels = new Map(
    [...members.keys()].map((member) => [member, !isCulture || (collected && results.has(member)) ? panel : null]),
  );
  const key = keyOf('culture', report.id ?? `${labelOf(report.code)} ${report.effectiveDateTime}`);

  if (isCancelled) {
    const ids = unsent.flatMap((reference) => /^Observation\/(.+)/.exec(reference)?.[1] ?? []);
    const takenBack = ids.map((id): Report => ({
      type: 'ResultReported',
      key: keyOf('observation', id, 0),
      value: null,
    }));
    return { panels, reports: [{ type: 'CultureReported', key, value: null } satisfies Report, ...takenBack] };
  }
  const isCorrection =
    ['amended', 'corrected'].includes(report.status) ||
    [...members.keys()].some(({ status }) => ['amended', 'corrected', 'entered-in-error'].includes(status));
  // What it was first said to have found stands as a culture.
  const undetected: Report[] = isMicro && isCorrection ? [{ type: 'CultureReported', key, value: null }] : [];
  if (!isCulture) return { panels, reports: undetected };
  if (!collected) notes.push('A culture has no collection time, so the time that it was issued is used');
  const isFinal = ['final', 'amended', 'corrected', 'appended'].includes(report.status);
  const outcome = reading.outcome(
    isFinal ? 'final' : report.status === 'registered' ? 'pending' : 'preliminary',
    report.presentedForm?.some(({ contentType }) => !contentType?.startsWith('text/plain')),
  );
  const keyApart = (member: Observation | undefined) =>
    member?.id && !report.contained?.includes(member) ? memberKey(`Observation/${member.id}`) : undefined;
  const panelKey = [...[...members.keys()].flatMap((each) => keyApart(each) ?? []), ...unsent.map(memberKey)].join(' ');
  const isolates = outcome.isolates.map(({ organismText, susceptibilities, subId = null }) => {
    const own = lines.filter((line) => line.subId === subId);
    const namer = keyApart(own.find(({ text }) => text.some((each) => each.includes(organismText)))?.member);
    return { organismText, susceptibilities, ...(namer && { subId: namer }) };
  });
  const value = {
    site: null,
    ward: null,
    specimen: specimen.name ?? (name || null),
    ...(unsent.length > 0
      ? { isFinal, unread: [notSent(unsent), outcome.unread].filter(Boolean).join('\n') }
      : outcome),
    isolates,
    ...(panelKey && { panelKey }),
    collected: collected ?? bundle.time(report.issued, 'issued') ?? unusable('It has no time'),
  };
  return {
    panels,
    reports: [{ type: 'CultureReported', key, value, ...(isCorrection && { afresh: true as const }) } satisfies Report],
  };
}
