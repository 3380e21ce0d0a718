import { soughtBy, type Knowledge } from '#formulary/domain';
import type { Report } from '#patients/contract';
import { keyOf, namesBlood, namesOtherThanBlood, specimenName } from '#patients/domain';
import {
  CULTURE_CODES,
  isAboutGrowth,
  isMicrobiology,
  isVerdictOnDrug,
  namesCulture,
  readCulture,
  susceptibilityIn,
} from './cultures.js';
import { placeIn } from './hl7-adt.js';
import {
  TAKEN_BACK,
  isReported,
  observationsIn,
  resultIn,
  resultsIn,
  statusIn,
  type Observation,
} from './hl7-observations.js';
import type { Segment, Segments } from './hl7-segments.js';
import { unusable } from './message.js';

/** A laboratory with no field for the specimen gives it as an observation, or in a note. */
function specimenInNotes(observations: readonly Observation[], notes: readonly string[]): string | null {
  const lines = [
    ...notes,
    ...observations.flatMap(({ name, text, notes: own }) => [`${name}: ${text[0] ?? ''}`, ...own]),
  ];
  const label = /^(?:(?:specimen|sample|fluid)(?: type| source)?|source)(?: ?:| is) ?(.{1,60})$/i;
  const named = lines.flatMap((line) => label.exec(line)?.[1] ?? []);
  return named.find((each) => namesOtherThanBlood(specimenName(each)) && !namesBlood(each)) ?? null;
}

/** An OBR, with all that belongs to it. */
function requestIn(group: Segments, spm: Segment) {
  const [obr, { observations, notes }] = [group.first('OBR'), observationsIn(group)];
  const collected = obr.time(7) ?? spm.time(17);
  const [id, code, status] = [
    obr.text(3) ?? obr.text(2),
    obr.text(4),
    statusIn(obr.text(25), group.conventions) ?? null,
  ];
  const name = (obr.label(4) === code ? CULTURE_CODES.get(code) : null) ?? obr.label(4) ?? '';
  const source =
    spm.label(4) ??
    obr.subcomponents(15)[1] ??
    obr.text(15, 2) ??
    obr.text(15) ??
    obr.text(15, 3) ??
    specimenInNotes(observations, notes);
  const parentIds = [obr.text(29, 2), obr.text(29)].filter((each) => each !== null);
  const isNamedCulture = (namesCulture(name) || CULTURE_CODES.has(code)) && !/suscept.* by /i.test(name);
  const isLinked = parentIds.length > 0 || obr.text(26, 2) !== null;
  const isNamedPanel =
    /suscept|\bsens(itivit(y|ies))?\b|\bmic\b|\bast\b.*panel|\be-?test|vitek|antibiogram/i.test(name) &&
    !/high.sens/i.test(name);
  const hasVerdicts = observations.some(susceptibilityIn);
  return {
    obr,
    observations,
    notes,
    collected,
    id,
    status,
    name,
    parentIds,
    isLinked,
    isNamedCulture,
    isNamedPanel,
    key: keyOf(id ?? collected?.at, code),
    specimen: source && specimenName(source),
    /** It gives susceptibilities for another request's organisms. */
    isChild: isNamedCulture
      ? hasVerdicts && obr.text(26, 2) !== null && !observations.some(isAboutGrowth)
      : (hasVerdicts && (isLinked || isNamedPanel)) || (isLinked && isNamedPanel),
  };
}
type Request = ReturnType<typeof requestIn>;

/** In OUL R22 and R23 a specimen comes before its requests. Everywhere else it follows its request. */
function requestsIn(patient: Segments): Request[] {
  const isSpecimenFirst = patient.all.find(({ name }) => name === 'SPM' || name === 'OBR')?.name === 'SPM';
  return isSpecimenFirst
    ? patient
        .groups('SPM')
        .flatMap((specimen) => specimen.groups('OBR').map((group) => requestIn(group, specimen.first('SPM'))))
    : patient.groups('OBR').map((group) => requestIn(group, group.first('SPM')));
}

/** A parent is the request that OBR-29 names, or else one with the child's own number, or else the only culture before it. */
function parentOf(child: Request, requests: readonly Request[]): Request | undefined {
  const mayBe = (each: Request) =>
    !each.isChild &&
    (each.isNamedCulture || isMicrobiology(each.obr.text(24)) || each.observations.some(isAboutGrowth));
  const ids = child.parentIds.length > 0 ? child.parentIds : [child.id];
  const before = requests.slice(0, requests.indexOf(child));
  const isNamed = (each: Request) =>
    mayBe(each) && ids.some((id) => id !== null && [each.obr.text(3), each.obr.text(2)].includes(id));
  const named = [...before.toReversed(), ...requests.slice(before.length)].filter(isNamed);
  // One specimen may have several cultures under one number. OBR-26 then names the observation.
  const gave = ({ code, subId }: Observation) => code === child.obr.text(26) && subId === child.obr.text(26, 2);
  if (named.length > 0 || child.parentIds.length > 0)
    return named.find((each) => each.observations.some(gave)) ?? named[0];
  const lastCulture = before.findLastIndex(mayBe);
  const since = before
    .slice(before.findLastIndex((each, index) => each.isChild && index < lastCulture) + 1)
    .filter(mayBe);
  return since.length === 1 ? since[0] : undefined;
}

/** Table 0123. With no status of its own, a request is as far on as its observations. */
function stageOf({ status, observations }: Request) {
  if (['O', 'I', 'S'].includes(status ?? '')) return 'pending';
  const isSettled = observations.every((each) => !['P', 'I', 'R', 'S'].includes(each.status));
  const isFinal = status ? ['F', 'C'].includes(status) : observations.some((each) => ['F', 'C'].includes(each.status));
  return isFinal && isSettled ? 'final' : 'preliminary';
}

function linesOf({ observations, obr, isChild, status }: Request): Observation[] {
  const isUnsent = (line: Observation) => line.status === 'U' && line.text.length === 0 && isAboutGrowth(line);
  const lines = (status === 'X' ? [] : observations.filter(isReported)).map((line) =>
    isUnsent(line) ? { ...line, text: ['See the report before this one'] } : line,
  );
  if (!isChild) return lines;
  return lines.map((line) => ({ ...line, subId: obr.text(26, 2) ?? line.subId, organismText: obr.text(26, 3) }));
}

const childKey = ({ key, obr }: Request) => keyOf(key, 'susceptibilities', obr.text(26, 2));
/** Every culture of one laboratory number has it, so that susceptibilities can name them knowing no more. */
const panelKeyOf = (id: string) => keyOf('request', id);

function reportsOf(
  request: Request,
  children: Request[],
  visit: Segment,
  knowledge: Knowledge,
  notes: string[],
): Report[] {
  const { obr, observations, id, key, name, collected, status, specimen } = request;
  const isCancelled = status === 'X';
  const isWithdrawn = observations.length > 0 && observations.every((each) => TAKEN_BACK.includes(each.status));
  const lines = [request, ...children].flatMap(linesOf);
  const reading = readCulture(
    lines,
    [request, ...children].flatMap((each) => each.notes),
    knowledge,
  );
  const isCorrection = status === 'C' || observations.some((each) => ['C', 'D', 'W'].includes(each.status));
  const mayDetect = isMicrobiology(obr.text(24)) || /pcr|bcid/i.test(name);
  const isCulture =
    request.isNamedCulture ||
    request.isChild ||
    children.length > 0 ||
    observations.some((each) => isAboutGrowth(each) || isVerdictOnDrug(each, knowledge)) ||
    (reading.hasDetection && mayDetect) ||
    (reading.hasIsolates && observations.every(({ obx }) => obx.text(2) !== 'NM' || isMicrobiology(obr.text(24)))) ||
    ((isMicrobiology(obr.text(24)) || /micro(bio|\b)|gram stain/i.test(name)) && reading.speaksOfGrowth);

  const panel = {
    panelKey: id && key,
    collected,
    isCancelled,
    specimen: specimen ?? (isCulture || namesOtherThanBlood(name) ? name : null),
  };
  const cancellation: Report[] = isCancelled && id ? [{ type: 'ResultReported', key, value: null }] : [];
  // An MIC with no verdict must not pass for a drug level.
  const asMic = (line: Observation) =>
    knowledge.matcher.named(line.name)?.drugClass ? { ...line, name: `${line.name} MIC` } : line;
  // What it was first said to have found stands as a culture.
  const mayUndo = isCorrection && (mayDetect || observations.some((line) => soughtBy(line.name, knowledge)));
  const undetected: Report[] = mayUndo ? [{ type: 'CultureReported', key, value: null }] : [];
  if (!isCulture)
    return [
      ...resultsIn(request.isNamedPanel ? observations.map(asMic) : observations, panel, notes),
      ...cancellation,
      ...undetected,
    ];

  const results = [
    ...lines.filter((line) => reading.rest.includes(line)),
    ...observations.filter((each) => TAKEN_BACK.includes(each.status)),
  ]
    .map(asMic)
    .flatMap((line) => resultIn(line, { ...panel, panelKey: key }, notes));
  const isApart = request.isChild && (request.isLinked || !observations.some(isAboutGrowth));
  const own = isApart ? childKey(request) : key;
  if (isCancelled || isWithdrawn)
    return [{ type: 'CultureReported', key: own, value: null }, ...(isApart ? [] : cancellation), ...results];
  // Status U makes earlier results final without sending them again.
  if (observations.length > 0 && observations.every((each) => each.status === 'U' && each.text.length === 0)) return [];
  if (isApart && !lines.some(susceptibilityIn)) return results;

  const { site = null, ward = null } = placeIn(visit) ?? {};
  const [parentId = id] = request.parentIds;
  const named = lines.map((line) => ({ ...line, organismText: line.organismText ?? 'Organism not named' }));
  const implied = lines.map(({ code }) => CULTURE_CODES.get(code)).find((each) => each && each !== 'Culture');
  const hasAttachment = observations.some(({ obx }) => ['ED', 'RP'].includes(obx.text(2) ?? ''));
  const value = {
    site,
    ward,
    specimen: specimen ?? (/blood|urin/i.test(name) ? name : (implied ?? (isApart || !name ? null : name))),
    ...(isApart ? readCulture(named, request.notes, knowledge) : reading).outcome(stageOf(request), hasAttachment),
    collected: collected ?? lines[0]?.obx.time(14) ?? unusable('The culture has no time in OBR-7 or SPM-17'),
    ...(isApart ? parentId && { addsTo: panelKeyOf(parentId) } : id && { panelKey: panelKeyOf(id) }),
  };
  return [
    { type: 'CultureReported', key: own, value, ...(isCorrection && { afresh: true as const }) },
    ...results,
    // A request of its own outlasts a later report of its parent alone. Any other replaces what it said by itself.
    ...children.flatMap((child): Report[] =>
      id && child.isLinked && child.id !== id && child.observations.some(susceptibilityIn)
        ? reportsOf(
            { ...child, collected: child.collected ?? collected, parentIds: [id] },
            [],
            visit,
            knowledge,
            notes,
          ).filter(({ type }) => type === 'CultureReported')
        : [{ type: 'CultureReported', key: childKey(child), value: null }],
    ),
  ];
}

const MAX_REQUESTS = 200;

export function resultReports(patient: Segments, knowledge: Knowledge, notes: string[]): Report[] {
  if (patient.named('OBR').length > MAX_REQUESTS)
    unusable(`A message holds at most ${MAX_REQUESTS} requests for one patient`);
  const requests = requestsIn(patient);
  if (requests.length === 0) unusable('It has no OBR segment');
  const parents = new Map(requests.map((each) => [each, each.isChild ? parentOf(each, requests) : undefined]));
  const visit = patient.first('PV1');
  return requests
    .filter((request) => !parents.get(request))
    .flatMap((request) =>
      reportsOf(
        request,
        requests.filter((each) => parents.get(each) === request),
        visit,
        knowledge,
        notes,
      ),
    );
}
