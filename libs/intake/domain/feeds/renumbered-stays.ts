import type { Report } from '#patients/contract';
import { MENTIONED, heldIn, mentionReport, moveReport, type Chart } from '#patients/domain';
import type { Said } from './message.js';

/** What was said of a stay under its old number is said again, as of the same time, under its new one. */
export function retoldStay(chart: Chart, { number, source: { kind }, renumbers }: Said): Said[] {
  if (!renumbers) return [];
  const { from, to } = renumbers;
  const ends = (['AdmissionReported', 'DischargeReported'] as const).flatMap((type) =>
    heldIn(chart, type)
      .filter(({ key, value }) => key === from && !('neverAdmitted' in value && value.neverAdmitted))
      .map(({ source, value }) => ({ number, source, reports: [{ type, key: to, value } as Report] })),
  );
  const moves = heldIn(chart, 'MoveReported')
    .filter(({ value }) => value.stayKey === from)
    .map(({ key, source, value }) => {
      const { site, ward, bed, team, at } = value;
      const report = (key.startsWith(MENTIONED) ? mentionReport : moveReport)(to, at, { site, ward, bed, team });
      return { number, source, reports: [report] };
    });
  return [...ends, ...moves].filter(({ source }) => source.kind === kind);
}
