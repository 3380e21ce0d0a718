import { DAY_MS } from '#kernel';
import type { ClinicalTime, Report } from '#patients/contract';
import { MENTIONED, heldIn, keyOf, mentionReport, moveReport, wordOn, type Chart } from '#patients/domain';
import type { Said } from './message.js';

/** The key of the first stay that HL7 tells of with no number. Each other one's key starts with it. */
export const UNNUMBERED = keyOf('stay', 'unnumbered');

const msOf = ({ at }: Pick<ClinicalTime, 'at'>) => Date.parse(at);
const endOf = (time: ClinicalTime) => msOf(time) + (time.hasTime ? 0 : DAY_MS - 1);

function keyFor(chart: Chart, { reports, source }: Said): string {
  const [admitted] = reports.flatMap(({ type, value }) =>
    type === 'AdmissionReported' && value ? value.admitted : [],
  );
  const [left] = reports.flatMap(({ type, value }) => (type === 'DischargeReported' && value ? value.discharged : []));
  const [moved] = reports.flatMap(({ type, value }) => (type === 'MoveReported' && value ? value : []));
  const stays = heldIn(chart, 'AdmissionReported')
    .filter(({ key }) => key.startsWith(UNNUMBERED))
    .map(({ key, value }) => {
      const discharged = wordOn(chart, 'DischargeReported', key, source)?.value?.discharged;
      return { key, start: msOf(value.admitted), end: discharged ? endOf(discharged) : Infinity };
    })
    .sort((a, b) => b.start - a.start);
  // The latest that the message shows the patient to have been in.
  const until = left ? endOf(left) : msOf(moved ?? { at: source.time });
  if (!admitted) return (stays.find(({ start }) => start <= until) ?? stays.at(-1))?.key ?? UNNUMBERED;

  const from = msOf(admitted);
  // An admission's time may be corrected, so stays that overlap are one. One with no end yet is not taken to run on.
  const overlaps = ({ start, end }: (typeof stays)[number]) =>
    from < start ? until >= start : from < (end === Infinity ? start + DAY_MS : end);
  const same = stays.find(({ start }) => start === from) ?? stays.findLast(overlaps);
  return same?.key ?? (stays.length === 0 ? UNNUMBERED : `${UNNUMBERED} ${keyOf(admitted.at, source.time)}`);
}

/** A stay with no number is told from the patient's others by its times. */
export function withStayKnown(chart: Chart, said: Said): Said {
  const isUnnumbered = ({ type, key, value }: Report) =>
    (type === 'MoveReported' ? value?.stayKey : key) === UNNUMBERED;
  if (!said.reports.some(isUnnumbered)) return said;
  const key = keyFor(chart, said);
  const reports = said.reports.map((report) => {
    if (!isUnnumbered(report)) return report;
    if (report.type !== 'MoveReported' || !report.value) return { ...report, key };
    return (report.key.startsWith(MENTIONED) ? mentionReport : moveReport)(key, report.value.at, report.value);
  });
  return { ...said, reports };
}
