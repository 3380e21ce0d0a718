import type { Culture, Report, Source } from '#patients/contract';
import { isLater, wordOn, type Chart } from '#patients/domain';
import type { Said } from './message.js';

// A chart holds only a culture's latest report, so its serial keeps what an older report that comes late must know.

/** Parts the serial of a report that told of no growth from the rank of the earlier one whose findings it carries. */
const CARRIES = ' carries ';
const CORRECTS = ' corrects';

/** Null where the later report stands by itself. */
function carried(earlier: Culture, { isPending, ...later }: Culture): Culture | null {
  const { isolates } = earlier;
  if (isolates.length === 0 && !(isPending && earlier.unread !== undefined)) return null;
  if (isPending)
    return { ...later, isolates, isFinal: earlier.isFinal, ...(earlier.unread && { unread: earlier.unread }) };
  // It may speak only of the other bottle.
  const unread = later.unread ?? 'A later report says that nothing grew, and is not marked as a correction.';
  return { ...later, isolates, unread };
}

/** It outranks the later report, and what that carried from any older one. */
function carrying(later: Source, { time, serial = '' }: Source): Source {
  if (later.serial === undefined) return later;
  return {
    ...later,
    serial: `${later.serial.split(CARRIES)[0]}${CARRIES}${serial.split(CARRIES)[1] ?? time + serial}`,
  };
}

function kept(chart: Chart, report: Report, source: Source): { value: Culture; source: Source } | null {
  if (report.type !== 'CultureReported' || !report.value || report.value.inError || report.value.addsTo) return null;
  const [told, claim] = [report.value, wordOn(chart, report.type, report.key, source)];
  const held = claim?.value;
  const { serial = '' } = claim?.source ?? {};
  // The same report again, after one of its observations has changed it.
  if (serial.startsWith(`${source.serial}+`)) return null;
  if (held && !held.inError && isLater(claim.source, source)) {
    if (serial.endsWith(CORRECTS) && !serial.includes(CARRIES)) return null;
    const isCarrier = serial.includes(CARRIES);
    const isNewer = isCarrier && (told.isolates.length > 0 || report.afresh === true);
    const value = isNewer ? { ...held, isolates: told.isolates } : held.isolates.length === 0 && carried(told, held);
    return value ? { value, source: carrying(claim.source, source) } : null;
  }
  if (told.isolates.length > 0) return null;
  if (report.afresh)
    return { value: told, source: { ...source, ...(source.serial && { serial: source.serial + CORRECTS }) } };
  const value = held && !held.inError && carried(held, told);
  return value ? { value, source: carrying(source, claim.source) } : null;
}

/** Only a correction, which comes `afresh`, or a cancellation takes away all that a culture grew. */
export function withGrowthKept(chart: Chart, said: Said): Said[] {
  const changes = said.reports.map((report) => ({ report, change: kept(chart, report, said.source) }));
  return [
    { ...said, reports: changes.flatMap(({ report, change }) => (change ? [] : report)) },
    ...changes.flatMap(({ report: { key }, change }): Said[] =>
      change
        ? [
            {
              number: said.number,
              source: change.source,
              reports: [{ type: 'CultureReported', key, value: change.value }],
            },
          ]
        : [],
    ),
  ];
}
