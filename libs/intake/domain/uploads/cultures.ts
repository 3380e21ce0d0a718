import { STARTER_KNOWLEDGE } from '#formulary/domain';
import type { StatusMeaning } from '#health-services/contract';
import { groupBy, unique } from '#kernel';
import type { Culture, Isolate, Report } from '#patients/contract';
import { keyOf, type Chart } from '#patients/domain';
import { readInterpretation, readMicWithVerdict } from './cells.js';
import { filedIn } from './numbering.js';
import { statusReader } from './statuses.js';
import type { Tests, UploadRow } from './upload-row.js';

type Row = UploadRow<'cultures'> & { readonly stage: StatusMeaning<'culture'> };

const meaningOf = statusReader('culture');
const SO_FAR = /\b(to date|so far|as yet|yet|preliminary|interim|continu\w+|to follow|pending)\b/i;

/** Laboratories also write "Pending", "Cancelled" or "No growth to date" where the organism goes. */
function withStage(row: UploadRow<'cultures'>): Row {
  const { status, organism } = row;
  const isWaiting = organism !== null && !row.antimicrobial && readingOf(organism).kind === 'pending';
  const said =
    organism && organism.length > 3 ? (meaningOf(organism) ?? (isWaiting ? 'pending' : undefined)) : undefined;
  const stage = status?.meaning ?? 'final';
  if (said === 'pending' || said === 'inError')
    return { ...row, organism: null, stage: stage === 'inError' ? stage : said };
  if (stage === 'final' && (said === 'preliminary' || SO_FAR.test(organism ?? '')))
    return { ...row, stage: 'preliminary' };
  return { ...row, stage };
}

const readingOf = (organism: string) => STARTER_KNOWLEDGE.organisms.parse(organism);
const grew = ({ organism }: Row) => organism !== null && readingOf(organism).kind !== 'none';

/** The rows that still count. A blank row in error never takes back growth, which may be from another bottle. */
function standingAmong(rows: Row[]): Row[] {
  const errors = rows.filter(({ stage }) => stage === 'inError');
  const isTakenBack = (row: Row) =>
    errors.some(({ organism, antimicrobial, interpretation }) =>
      grew(row)
        ? organism === row.organism &&
          (!antimicrobial || (antimicrobial === row.antimicrobial && interpretation === row.interpretation))
        : !organism || organism === row.organism,
    );
  return rows.filter((row) => row.stage !== 'inError' && !isTakenBack(row));
}

function cultureOf(rows: Row[], { specimen, collected }: Row): Culture {
  const { site = null, ward = null } = rows.find((row) => row.ward) ?? rows[0] ?? {};
  const about = { specimen, collected, site, ward };
  const standing = standingAmong(rows);
  if (standing.length === 0) return { ...about, isFinal: true, isolates: isolatesIn(rows), inError: true };

  const finals = new Set(standing.filter(({ stage }) => stage === 'final').map(({ organism }) => organism));
  const isSettled = (row: Row) => (grew(row) ? finals.has(row.organism) : finals.size > 0);
  const isFinal = standing.every(isSettled);
  const isPending = !isFinal && standing.every(({ organism }) => organism === null);
  // A final result replaces a preliminary one for the same antimicrobial, or for the whole panel.
  const tested = ({ organism, antimicrobial }: Row) => `${organism}\n${antimicrobial}`;
  const finallyTested = new Set(standing.filter(({ stage }) => stage === 'final').map(tested));
  const current = standing.filter((row) => row.stage === 'final' || !finallyTested.has(tested(row)));
  return { ...about, isFinal, isolates: isolatesIn(current), ...(isPending && { isPending }) };
}

/** A specimen may be named on an isolate's first row only, or have a full stop on some of its rows. */
function withSpecimens(written: Row[]): Row[] {
  const spellings = new Set(written.map(({ specimen }) => specimen));
  const rows = written.map((row) => {
    const plain = row.specimen?.replace(/\.$/, '');
    return plain && spellings.has(plain) ? { ...row, specimen: plain } : row;
  });
  const isolateOf = ({ collected, organism }: Row) => `${collected.at} ${organism}`;
  const named = groupBy(
    rows.filter(({ specimen }) => specimen),
    isolateOf,
  );
  return rows.map((row) => {
    if (row.specimen || !row.antimicrobial) return row;
    const [only, ...others] = unique(named.get(isolateOf(row))?.map(({ specimen }) => specimen) ?? []);
    return only && others.length === 0 ? { ...row, specimen: only } : row;
  });
}

export function cultures(rows: UploadRow<'cultures'>[], chart?: Chart): Report[] {
  const byCulture = groupBy(withSpecimens(rows.map(withStage)), ({ collected, specimen }) =>
    keyOf(collected.at, specimen),
  );
  const filed = filedIn<Culture>(chart, 'CultureReported');
  return [...byCulture].flatMap(([key, own]): Report[] => {
    const value = own[0] && cultureOf(own, own[0]);
    const held = filed.get(key);
    // A culture does not go back to pending once something has grown, so such a file is an old one.
    const isOld = value?.isPending && held && !held.inError && held.isolates.length > 0;
    return value && !isOld ? [{ type: 'CultureReported', key: keyAmong(filed, key, value), value }] : [];
  });
}

/** A day may hold several sets, so with no time of day growth is replaced only by a report of that growth. */
function keyAmong(filed: ReadonlyMap<string, Culture | null>, key: string, value: Culture): string {
  if (value.collected.hasTime) return key;
  const keys = [key];
  while (filed.has(keys.at(-1) ?? '')) keys.push(`${key} ${keys.length}`);
  const grown = value.isolates.map(({ organismText }) => organismText);
  const sharesGrowth = (own: string) =>
    filed.get(own)?.isolates.some(({ organismText }) => grown.includes(organismText));
  const mayBecome = (own: string) => {
    const held = filed.get(own);
    return !held?.isolates.length || held.inError || (!held.isFinal && grown.length > 0 && !value.inError);
  };
  return keys.find(sharesGrowth) ?? keys.find(mayBecome) ?? key;
}

/** The one result on a row. An MIC or a marker's result may stand where the interpretation goes. */
function resultIn({ antimicrobial, interpretation: written, mic }: Row): Required<Tests> {
  const interpretation = readInterpretation(written ?? '');
  const result = interpretation ? { interpretation, mic } : readMicWithVerdict(written ?? '');
  const value = written ?? mic;
  if (!antimicrobial || !value) return { susceptibilities: [], measured: [] };
  return result
    ? { susceptibilities: [{ antimicrobialText: antimicrobial, ...result }], measured: [] }
    : { susceptibilities: [], measured: [{ testText: antimicrobial, value }] };
}

/** A row with a column for each antimicrobial is an isolate. Otherwise a second, different result starts another. */
function isolatesIn(rows: Row[]): Isolate[] {
  const isolates: Isolate[] = [];
  const hasGrowth = rows.some(grew);
  for (const row of rows) {
    const { organism } = row;
    // Beside a growth, "mecA not detected" is a result of that growth.
    if (!organism || !(grew(row) || (hasGrowth && readingOf(organism).ruledOut.length > 0))) continue;
    const { susceptibilities, measured } = resultIn(row);
    const [result] = susceptibilities;
    const earlier = ({ susceptibilities: own }: Isolate) =>
      own.find((each) => each.antimicrobialText === result?.antimicrobialText);
    const agrees = (isolate: Isolate) =>
      isolate.organismText === organism &&
      [undefined, result?.interpretation].includes(earlier(isolate)?.interpretation);
    const isolate = (row.susceptibilities ? undefined : isolates.find(agrees)) ?? {
      organismText: organism,
      susceptibilities: row.susceptibilities ?? [],
    };
    if (!isolates.includes(isolate)) isolates.push(isolate);
    if (result && !earlier(isolate)) isolate.susceptibilities.push(result);
    const all = [...(isolate.measured ?? []), ...(row.measured ?? []), ...measured];
    if (all.length > 0)
      isolate.measured = [...new Map(all.map((each) => [`${each.testText} ${each.value}`, each])).values()];
  }
  return isolates;
}
