import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { uploadFile } from '#intake/contract';
import { plural, type OutputOf } from '#kernel';
import { Badge } from '../shared/badge';

export type Report = OutputOf<typeof uploadFile>;

const MAX_SHOWN = 200;

function SimpleTable({ label, headers, rows }: { label: string; headers: string[]; rows: ReactNode[][] }) {
  return (
    <div className="upload-table" tabIndex={0} role="group" aria-label={label}>
      <table className="simple-table">
        <thead>
          <tr>
            {headers.map((header) => (
              <th key={header}>{header}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MAX_SHOWN).map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MAX_SHOWN && <p>And {plural(rows.length - MAX_SHOWN, 'more', 'more')}.</p>}
    </div>
  );
}

/** What a file holds, and everything about it that deserves a second look. */
export function UploadReport({ report }: { report: Report }) {
  const { accepted, rejected, wards, ignoredColumns, suspectDrugs, unmatchedDrugs } = report;
  const patients = wards.reduce((sum, { listed }) => sum + listed, 0);
  return (
    <>
      <p>
        <strong>
          {plural(accepted, 'row')} for {plural(patients, 'patient')} on {plural(wards.length, 'ward')}.
        </strong>{' '}
        Patients on these wards who are not in the file leave the lists.
      </p>
      <SimpleTable
        label="Wards"
        headers={['Ward', 'In the file', 'Leaving']}
        rows={wards.map(({ ward, listed, leaving, needsConfirming }) => [
          ward,
          listed,
          needsConfirming ? <Badge tone="danger">{leaving}: most of the ward</Badge> : leaving,
        ])}
      />
      {rejected.length > 0 && (
        <section className="stack tight">
          <Callout intent="danger">
            <strong>{plural(rejected.length, 'row')} refused.</strong> A patient or drug on a refused row will not be
            added to any list. Correct the file and upload it again.
          </Callout>
          <SimpleTable
            label="Refused rows"
            headers={['Row', 'Column', 'Reason']}
            rows={rejected.map(({ row, column, reason }) => [row, column, reason])}
          />
        </section>
      )}
      {ignoredColumns.length > 0 && (
        <Callout intent="warning">These columns are not read: {ignoredColumns.join(', ')}.</Callout>
      )}
      {suspectDrugs.length > 0 && (
        <Callout intent="warning">
          These look like antimicrobials but are not known, so their patients are flagged: {suspectDrugs.join('; ')}.
        </Callout>
      )}
      {unmatchedDrugs.length > 0 && (
        <details>
          <summary>
            {plural(unmatchedDrugs.length, 'drug text')} not matched to an antimicrobial, antithrombotic or opioid
          </summary>
          <p className="muted">{unmatchedDrugs.join('; ')}</p>
        </details>
      )}
    </>
  );
}
