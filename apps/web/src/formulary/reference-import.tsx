import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { importReferenceRows, type TableName } from '#formulary/contract';
import type { OutputOf } from '#kernel';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { FilePicker } from '../shared/file-picker';
import { toast } from '../shared/toast';

export function ReferenceImport({ table }: { table: TableName }) {
  const upload = useCommand(importReferenceRows);
  const [checked, setChecked] = useState<{ file: File; report: OutputOf<typeof importReferenceRows> }>();

  async function check(file: File) {
    setChecked(undefined);
    const report = await upload.run({ table, dryRun: true }, { file });
    if (report) setChecked({ file, report });
  }

  async function apply(file: File) {
    if (!(await upload.run({ table }, { file }))) return;
    setChecked(undefined);
    toast('The file has been imported.');
  }

  return (
    <details className="card">
      <summary>Import a file</summary>
      <div className="stack">
        <p>
          CSV or xlsx up to 10 MB, with the columns of the export. It adds and changes rows, and removes none. A column
          that is left out keeps its values.
        </p>
        <FilePicker label="File to import" disabled={upload.isPending} onPick={(file) => void check(file)} />
        <Failure error={upload.error} />
        {checked && (
          <div className="cluster spread" role="status">
            <p>
              {checked.file.name}: {checked.report.added} new, {checked.report.changed} changed,{' '}
              {checked.report.unchanged} the same.
              {checked.report.ignoredColumns.length > 0 &&
                ` Columns ignored: ${checked.report.ignoredColumns.join(', ')}.`}
            </p>
            <Button
              intent="primary"
              text="Import it"
              loading={upload.isPending}
              onClick={() => void apply(checked.file)}
            />
          </div>
        )}
      </div>
    </details>
  );
}
