import { Button, Callout } from '@blueprintjs/core';
import { STATUS_MEANINGS } from '#health-services/contract';
import type { ImportKind, uploadFile } from '#intake/contract';
import { UPLOAD_COLUMNS } from '#intake/domain';
import { day, formatDay, instant, plural, type OutputOf } from '#kernel';
import { writeCsv, type Columns } from '#kernel/tables';
import { saveFile } from '../shared/api/use-download';
import { Badge } from '../shared/badge';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';

type Report = OutputOf<typeof uploadFile>;

const MAX_SHOWN = 200;
const REFUSAL_HEADERS = ['Row', 'Column', 'Reason'];
const DERIVED = {
  matchedStatus: 'status means',
  matchedSpecimen: 'matched specimen',
  matchedOrganism: 'matched organism',
  markers: 'markers',
  matchedDrug: 'matched drug',
  standardValue: 'standard value',
  standardUnit: 'standard unit',
};

const MEANINGS = new Map<unknown, string>(Object.values(STATUS_MEANINGS).flatMap((each) => Object.entries(each)));

/** What a file holds, and everything about it that deserves a second look. */
export function UploadReport({ kind, report }: { kind: ImportKind; report: Report }) {
  const { accepted, patients, changes, rejected, rejectedCount, wards, ignoredColumns, suspectDrugs, unmatchedDrugs } =
    report;
  const refusals = rejected.map(({ row, column, reason }) => [row, column, reason]);
  return (
    <>
      <p>
        <strong>
          {plural(accepted, 'row')}
          {patients > 0 && ` for ${plural(patients, 'patient')}`}
          {wards.length > 0 && ` on ${plural(wards.length, 'ward')}`}.
        </strong>{' '}
        {changes &&
          `${changes.added} new, ${changes.changed} changed and ${patients - changes.added - changes.changed} unchanged. `}
        {wards.length > 0 && 'Patients on these wards who are not in the file leave the lists.'}
      </p>
      {report.seemsOld && (
        <Callout intent="danger">This list seems older than the last one. It would undo what that one changed.</Callout>
      )}
      {wards.length > 0 && (
        <SimpleTable
          label="Wards"
          headers={['Ward', 'In the file', 'Leaving']}
          rows={wards.map(({ ward, listed, leaving, needsConfirming }) => [
            ward,
            listed,
            needsConfirming ? <Badge tone="danger">{leaving}: most of the ward</Badge> : leaving,
          ])}
        />
      )}
      <FirstRows columns={UPLOAD_COLUMNS[kind]} rows={report.rows ?? []} />
      {rejectedCount > 0 && (
        <section className="stack tight">
          <Callout intent="danger">
            <strong>{plural(rejectedCount, 'row')} refused.</strong> Nothing on a refused row is recorded. Correct the
            file and upload it again.
          </Callout>
          <SimpleTable label="Refused rows" headers={REFUSAL_HEADERS} rows={refusals.slice(0, MAX_SHOWN)} />
          <div>
            <Button
              size="small"
              text={`Download ${plural(refusals.length, 'reason')}`}
              onClick={() => saveFile(new File([writeCsv([REFUSAL_HEADERS, ...refusals])], 'refused-rows.csv'))}
            />
          </div>
        </section>
      )}
      {report.newWards.length > 0 && (
        <Callout intent="warning">
          These wards are new, and will be created: {report.newWards.join('; ')}. If one is misspelt, correct the file.
        </Callout>
      )}
      {ignoredColumns.length > 0 && (
        <Callout intent="warning">These columns are not read: {ignoredColumns.join(', ')}.</Callout>
      )}
      {Object.entries({ organisms: report.unreadOrganisms, specimens: report.unreadSpecimens }).map(
        ([noun, texts = []]) =>
          texts.length > 0 && (
            <Callout key={noun} intent="warning">
              These {noun} are not fully known. They are kept as written, and join the unread laboratory texts for
              review: {texts.slice(0, MAX_SHOWN).join('; ')}.
            </Callout>
          ),
      )}
      {suspectDrugs.length > 0 && (
        <Callout intent="warning">
          These look like antimicrobials but are not known, so their patients are flagged: {suspectDrugs.join('; ')}.
        </Callout>
      )}
      {unmatchedDrugs.length > 0 && (
        <details>
          <summary>{plural(unmatchedDrugs.length, 'drug text')} not matched to a known drug</summary>
          <p className="muted">{unmatchedDrugs.join('; ')}</p>
        </details>
      )}
    </>
  );
}

/** Dates are spelt out, so that a swapped day and month is seen before it is recorded. */
function FirstRows({ columns, rows }: { columns: Columns; rows: Record<string, unknown>[] }) {
  const time = useTime();
  const titles = [
    ...Object.entries(columns).map(([field, { headers }]) => [field, headers[0]] as const),
    ...Object.entries(DERIVED),
  ];
  const used = titles.filter(([field]) => rows.some((row) => (row[field] ?? null) !== null));
  function show(value: unknown): string {
    if (typeof value === 'boolean') return value ? 'Yes' : 'No';
    if (typeof value !== 'string') return typeof value === 'number' ? String(value) : '';
    return instant.safeParse(value).success ? time.at(value) : day.safeParse(value).success ? formatDay(value) : value;
  }
  return (
    <section className="stack tight first-rows">
      <h3>The first rows, as they were understood</h3>
      <SimpleTable
        label="The first rows"
        headers={used.map(([, title]) => title)}
        rows={rows.map((row) =>
          used.map(([field]) => show(field === 'matchedStatus' ? MEANINGS.get(row[field]) : row[field])),
        )}
      />
    </section>
  );
}
