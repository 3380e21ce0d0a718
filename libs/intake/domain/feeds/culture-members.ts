import type { Culture, Report, Source } from '#patients/contract';
import { heldIn, isLater, keyOf, wordOn, type Chart } from '#patients/domain';
import { NO_WORDS } from './cultures.js';
import type { Said } from './message.js';

// A FHIR report and its observations may be sent apart. The report's `panelKey` lists the keys that they have by
// themselves, and each isolate's `subId` is the key of the one that named it.

const NOT_SENT = 'Part of the report was not sent: ';
const TAKEN_BACK = 'The laboratory has taken back part of this report. Read it at its source.';

/** The key of an observation, such as `Observation/7`, that stands as a culture. */
export const memberKey = (reference: string) => keyOf('culture', reference);

export const notSent = (references: readonly string[]) =>
  NOT_SENT + [...references.slice(0, 20), ...(references.length > 20 ? ['and more'] : [])].join(', ');

const missingFrom = ({ unread = '' }: Culture) =>
  unread.startsWith(NOT_SENT) ? (unread.split('\n')[0] ?? '').slice(NOT_SENT.length).split(', ') : [];

const lacks = (report: Culture, key: string) => missingFrom(report).some((each) => memberKey(each) === key);

/** The report, less what one of its observations now says for itself or has taken back. */
function yielding(report: Culture, key: string, member: Culture | null): Culture {
  const { unread, ...rest } = report;
  const isolates = report.isolates.filter(
    ({ subId, organismText }) => subId !== key || member?.isolates.some((each) => each.organismText === organismText),
  );
  const missing = missingFrom(report).filter((each) => memberKey(each) !== key);
  const isPlain = member !== null || (isolates.length > 0 && isolates.length < report.isolates.length);
  const lines = [
    ...(missing.length > 0 ? [notSent(missing)] : []),
    ...(unread?.split('\n') ?? []).filter(
      (line) => !line.startsWith(NOT_SENT) && ![NO_WORDS, TAKEN_BACK].includes(line),
    ),
    ...(!isPlain || unread?.includes(TAKEN_BACK) ? [TAKEN_BACK] : []),
  ];
  return {
    ...rest,
    isolates,
    ...(lines.length > 0 && { unread: lines.join('\n') }),
    ...(member?.isPending && isolates.length === 0 && { isPending: true }),
  };
}

const standing = (value: Culture | null) => (value?.inError ? null : value);

/** It outranks its own first telling, and nothing else. */
const again = (source: Source): Source => (source.serial ? { ...source, serial: `${source.serial}+` } : source);

const culture = (key: string, value: Culture | null): Report => ({ type: 'CultureReported', key, value });

/** An observation joins its report, whichever of the two comes second. */
export function withMembersJoined(chart: Chart, said: Said): Said[] {
  const { number, source } = said;
  if (source.kind !== 'fhir') return [said];
  const more: Said[] = [];
  const retell = (by: Source, key: string, value: Culture | null) =>
    more.push({ number, source: by, reports: [culture(key, value)] });

  function gathered(key: string, report: Culture): Culture {
    return (report.panelKey?.split(' ') ?? []).reduce((whole, own) => {
      const claim = wordOn(chart, 'CultureReported', own, source);
      if (!claim) return whole;
      const [member, isNewer] = [standing(claim.value), isLater(claim.source, source)];
      if (!member) return isNewer ? yielding(whole, own, null) : whole;
      const stands = isNewer || lacks(whole, own);
      retell(again(claim.source), own, stands ? { ...member, addsTo: key } : null);
      return stands ? yielding(whole, own, member) : whole;
    }, report);
  }

  const reports = said.reports.flatMap((report): Report[] => {
    if (report.type !== 'CultureReported') return [report];
    const { key } = report;
    const member = standing(report.value);
    if (member?.panelKey) return [{ ...report, value: gathered(key, member) }];
    const parent = heldIn(chart, 'CultureReported').find(({ value }) => value.panelKey?.includes(key));
    if (!parent) return [report];
    const claim = wordOn(chart, 'CultureReported', key, source);
    if (claim && isLater(claim.source, source)) return [];
    if (isLater(parent.source, source) && !lacks(parent.value, key)) return [];
    retell(again(parent.source), parent.key, yielding(parent.value, key, member));
    return [{ ...report, value: member && { ...member, addsTo: parent.key } }];
  });
  return [{ ...said, reports }, ...more];
}
