import { groupBy } from '#kernel';
import type { ClinicalTime, Report } from '#patients/contract';
import { keyOf, readResult, resultReport, splitComparator } from '#patients/domain';
import type { CultureLine } from './culture-line.js';
import type { Segment, Segments } from './hl7-segments.js';
import { unusable, type FeedConventions } from './message.js';
import { meaningOf } from './words.js';

/** Table 0085: deleted, posted to the wrong patient, cannot be obtained. */
export const TAKEN_BACK = ['D', 'W', 'X'];
/** Table 0085: pending, not asked for, and a detail of the order. Whatever value they carry is no result. */
const NOT_A_RESULT = ['I', 'N', 'O'];

const LETTERS = { final: 'F', corrected: 'C', preliminary: 'P', pending: 'I', inError: 'X' };

/** OBR-25 or OBX-11, as a letter of the standard's. */
export function statusIn(written: string | null, conventions: FeedConventions): string | undefined {
  const isCode = /^[ACDFINOPRSUWX]$/i.test(written ?? '');
  const meaning = isCode
    ? undefined
    : (meaningOf('result', written, conventions) ?? meaningOf('culture', written, conventions));
  return meaning ? LETTERS[meaning] : written?.toUpperCase();
}

/** An OBX with the notes after it. A text that runs over several is one. */
export interface Observation extends CultureLine {
  readonly obx: Segment;
  readonly status: string;
  readonly text: string[];
  readonly notes: string[];
}

/** A range or a ratio stays in words. */
function valueIn(obx: Segment): string[] {
  const type = obx.text(2) ?? '';
  if (['ED', 'RP'].includes(type)) return [];
  if (type === 'SN') return [[1, 2, 3, 4].map((part) => obx.text(5, part) ?? '').join('')].filter(Boolean);
  return type.startsWith('C') ? obx.repetitions(5).flatMap((index) => obx.label(5, index) ?? []) : obx.lines(5);
}

/** `notes` are those that come before any OBX. */
export function observationsIn({ all, conventions }: Segments): { observations: Observation[]; notes: string[] } {
  const [observations, notes] = [[] as Observation[], [] as string[]];
  for (const obx of all) {
    const last = observations.at(-1);
    if (obx.name === 'NTE') (last?.notes ?? notes).push(...obx.lines(3));
    if (obx.name !== 'OBX') continue;
    const [code, subId, status] = [obx.text(3), obx.text(4), statusIn(obx.text(11), conventions) ?? ''];
    const [name, text] = [obx.label(3) ?? '', valueIn(obx)];
    const flags = obx.repetitions(8).flatMap((index) => obx.text(8, 1, index) ?? []);
    const isProse = (each: Segment) => ['TX', 'FT'].includes(each.text(2) ?? '');
    const isSame = last?.name === name && last.code === code && last.subId === subId && last.status === status;
    if (
      isSame &&
      isProse(obx) &&
      isProse(last.obx) &&
      last.notes.length === 0 &&
      flags.every((flag) => last.flags.includes(flag))
    )
      last.text.push(...text);
    else
      observations.push({
        obx,
        name,
        code,
        subId,
        status,
        text,
        flags,
        notes: [],
        isCoded: obx.text(2)?.startsWith('C') ?? false,
      });
  }
  return { observations, notes };
}

export const isReported = ({ status }: Observation) => !TAKEN_BACK.includes(status) && !NOT_A_RESULT.includes(status);

/** What a result takes from its request. */
export interface Panel {
  readonly panelKey: string | null;
  readonly collected: ClinicalTime | null;
  readonly specimen: string | null;
  readonly isCancelled?: boolean;
}

/** A request may hold a series, such as a shift's temperatures. Each of those has its own time. */
export function resultsIn(observations: readonly Observation[], panel: Panel, notes: string[]): Report[] {
  const series = groupBy(observations, ({ code, name }) => code ?? name);
  const isSeries = new Map(
    [...series].map(([test, same]) => [test, new Set(same.map(({ obx }) => obx.text(14))).size > 1]),
  );
  return observations.flatMap((each) => {
    const collected = isSeries.get(each.code ?? each.name) && each.status !== 'C' ? each.obx.time(14) : null;
    if (!collected) return resultIn(each, panel, notes);
    const isFirst = series.get(each.code ?? each.name)?.[0] === each;
    return resultIn({ ...each, subId: each.subId ?? (isFirst ? null : collected.at) }, { ...panel, collected }, notes);
  });
}

export function resultIn(observation: Observation, panel: Panel, notes: string[]): Report[] {
  const { obx, name: testText, code, subId, status, text } = observation;
  const { panelKey, collected, specimen, isCancelled = false } = panel;
  if (!testText || ['ED', 'RP'].includes(obx.text(2) ?? '')) {
    notes.push('An OBX that holds an attachment or names no test was passed over');
    return [];
  }
  const taken = collected ?? obx.time(14);
  const key = keyOf(panelKey ?? taken?.at, code ?? testText, subId);
  const isTakenBack = isCancelled || TAKEN_BACK.includes(status);
  const written = text.join(' ');
  if (isTakenBack && (!written || !taken)) return [{ type: 'ResultReported', key, value: null }];
  if (!written || (!isTakenBack && NOT_A_RESULT.includes(status))) return [];

  const [comparator, digits] = splitComparator(written);
  const amount = /^[+-]?(\d+|\d*\.\d+)$/.test(digits) ? comparator + digits : null;
  const result = {
    testText,
    amount,
    words: amount ? null : written,
    loinc: obx.text(3, 3) === 'LN' ? code : obx.text(3, 6) === 'LN' ? obx.text(3, 4) : null,
    unitText: /^x?10$/.test(obx.text(6) ?? '') ? `${obx.text(6)}^${obx.text(6, 2)}` : obx.text(6),
    taken: taken ?? unusable(`${testText} has no time in OBR-7 or OBX-14`),
    ...(specimen && { specimen }),
    ...(panelKey && { panelKey }),
  };
  if (isTakenBack) return [resultReport({ ...result, inError: true }, key)];
  const { problem } = readResult(result);
  if (problem) notes.push(`${problem}. It is kept as written`);
  return [resultReport(result, key)];
}
