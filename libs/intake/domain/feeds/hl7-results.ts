import type { ClinicalTime, Isolate, Report } from '#patients/contract';
import { keyOf, readResult, resultReport, splitComparator } from '#patients/domain';
import { NO_GROWTH, readInterpretation } from '../uploads/cells.js';
import { placeIn } from './hl7-adt.js';
import type { Segment, Segments } from './hl7-segments.js';
import { unusable } from './message.js';

/** Table 0085: deleted, posted to the wrong patient, cannot be obtained. */
const TAKEN_BACK = ['D', 'W', 'X'];
export const NAMES_ORGANISM = /organism|identified|isolate|culture/i;
export const NOT_AN_ORGANISM = /^(pos(itive)?|pending|in progress|see .*|to follow|[<>]?[\d\s,.^]+.*)$/i;

const isText = (obx: Segment) => ['CE', 'CWE', 'CNE', 'ST', 'TX', 'FT'].includes(obx.text(2) ?? '');
const wordsIn = (obx: Segment) =>
  /^C/.test(obx.text(2) ?? '')
    ? obx.label(5)
    : obx
        .repetitions(5)
        .flatMap((index) => obx.text(5, 1, index, 65_536) ?? [])
        .join(' ') || null;

/** A number with any comparator. A range or a ratio stays in words. */
function valueIn(obx: Segment): string | null {
  return obx.text(2) === 'SN' ? [1, 2, 3, 4].map((part) => obx.text(5, part) ?? '').join('') || null : wordsIn(obx);
}

export function resultIn(
  obx: Segment,
  groupKey: string | null,
  collected: ClinicalTime | null,
  notes: string[],
): Report[] {
  const testText = obx.label(3);
  if (!testText || ['ED', 'RP'].includes(obx.text(2) ?? '')) {
    notes.push('An OBX that holds an attachment or names no test was passed over');
    return [];
  }
  const taken = collected ?? obx.time(14);
  const key = keyOf(groupKey ?? taken?.at, obx.text(3) ?? testText, obx.text(4));
  if (TAKEN_BACK.includes(obx.text(11) ?? '')) return [{ type: 'ResultReported', key, value: null }];
  const written = valueIn(obx);
  if (written === null) return [];

  const [comparator, digits] = splitComparator(written);
  const amount = /^[+-]?\d*\.?\d+$/.test(digits) ? comparator + digits : null;
  const result = {
    ...{ testText, amount, words: amount ? null : written },
    loinc: obx.text(3, 3) === 'LN' ? obx.text(3) : obx.text(3, 6) === 'LN' ? obx.text(3, 4) : null,
    unitText: /^x?10$/.test(obx.text(6) ?? '') ? `${obx.text(6)}^${obx.text(6, 2)}` : obx.text(6),
    taken: taken ?? unusable(`${testText} has no time in OBR-7 or OBX-14`),
  };
  const { problem } = readResult(result);
  if (problem) notes.push(`${problem}. It is kept as written`);
  return [resultReport(result, key)];
}

/** Susceptibilities belong to the organism with their sub-id, here or in a later OBR that names it as its parent. */
function isolatesIn(groups: Segments[]): Isolate[] {
  const isolates = new Map<string, Isolate>();
  for (const group of groups) {
    for (const obx of group.named('OBX').filter((each) => !TAKEN_BACK.includes(each.text(11) ?? ''))) {
      const name = obx.label(3) ?? '';
      const subId = (group.first('OBR').text(26, 2) ?? obx.text(4) ?? '').split('.')[0] ?? '';
      const words = isText(obx) ? wordsIn(obx) : null;
      if (NAMES_ORGANISM.test(name)) {
        if (!words || NO_GROWTH.test(words) || NOT_AN_ORGANISM.test(words) || words.length > 200) continue;
        isolates.set(isolates.has(subId) ? `${subId} ${isolates.size}` : subId, {
          organismText: words,
          susceptibilities: [],
        });
        continue;
      }
      const interpretation = readInterpretation(obx.text(8) ?? '') ?? readInterpretation(words ?? '');
      if (!interpretation) continue;
      const latest = [...isolates].findLast(
        ([id]) => subId === '' || id.split(' ')[0] === subId || isolates.size === 1,
      );
      const [, isolate] = latest ?? unusable(`The susceptibility to ${name} belongs to no organism in this message`);
      const mic = /\d/.test(valueIn(obx) ?? '') ? valueIn(obx) : null;
      isolate.susceptibilities.push({
        antimicrobialText: name.replace(/\s*\[.*| (islt )?(mic|susc)\b.*/i, ''),
        interpretation,
        mic,
      });
    }
  }
  return [...isolates.values()];
}

const isCulture = (obr: Segment) =>
  /culture|\bm ?[/&]? ?c ?[/&]? ?s\b|bacteria identified|suscept/i.test(obr.label(4) ?? '');
const isChild = (obr: Segment) => obr.text(26) !== null || /suscept|sensitivit/i.test(obr.label(4) ?? '');

export function resultReports(patient: Segments, notes: string[]): Report[] {
  const requests: Segments[][] = [];
  for (const group of patient.groups('OBR')) {
    const parent = requests.at(-1);
    if (parent?.[0] && isCulture(parent[0].first('OBR')) && isChild(group.first('OBR'))) parent.push(group);
    else requests.push([group]);
  }
  if (requests.length === 0) unusable('It has no OBR segment');

  return requests.flatMap((groups): Report[] => {
    const [group = patient] = groups;
    const [obr, spm] = [group.first('OBR'), group.first('SPM')];
    const collected = obr.time(7) ?? spm.time(17);
    const requestId = obr.text(3) ?? obr.text(2);
    const requestKey = keyOf(requestId ?? collected?.at, obr.text(4));
    const isolates = isCulture(obr) || obr.text(24) === 'MB' ? isolatesIn(groups) : undefined;
    if (!isolates || (isolates.length === 0 && !isCulture(obr))) {
      return group.named('OBX').flatMap((obx) => resultIn(obx, requestId && requestKey, collected, notes));
    }
    if (obr.text(25) === 'X') return [{ type: 'CultureReported', key: requestKey, value: null }];
    // What a laboratory wrote but could not be read as an organism must not pass for no growth.
    const saysNoGrowth = group.named('OBX').some((obx) => NO_GROWTH.test(wordsIn(obx) ?? ''));
    const isFinal = ['F', 'C'].includes(obr.text(25) ?? group.first('OBX').text(11) ?? '');
    if (isolates.length === 0 && !saysNoGrowth && isFinal)
      unusable('The final culture names no organism, and does not say "no growth"');
    const { site = null, ward = null } = placeIn(patient.first('PV1')) ?? {};
    const value = {
      ...{ site, ward, isFinal, isolates, specimen: spm.label(4) ?? obr.text(15) ?? obr.label(4) },
      collected: collected ?? unusable('The culture has no time in OBR-7 or SPM-17'),
    };
    const words = isolates.length === 0 && !saysNoGrowth ? group.named('OBX') : [];
    return [
      { type: 'CultureReported', key: requestKey, value },
      ...words.flatMap((obx) => resultIn(obx, requestKey, collected, notes)),
    ];
  });
}
