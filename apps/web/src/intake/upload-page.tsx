import { Button, Callout, Checkbox, ProgressBar } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { MAX_UPLOAD_BYTES, uploadFile } from '#intake/contract';
import { WARD_LIST_COLUMNS } from '#intake/domain';
import { wardLists } from '#stewardship/contract';
import { useCommand } from '../shared/api/use-command';
import { useMay } from '../shared/me';
import { RecentUploads } from './recent-uploads';
import './upload-page.css';
import { UploadReport, type Report } from './upload-report';

const headersOf = (required: boolean) =>
  Object.values(WARD_LIST_COLUMNS)
    .filter((column) => column.required === required)
    .map(({ headers }) => headers[0]);

const TEMPLATE = `data:text/csv,${encodeURIComponent(`${[...headersOf(true), ...headersOf(false)].join()}\r\n`)}`;

export function UploadPage() {
  const upload = useCommand(uploadFile);
  const maySeeList = useMay(wardLists.antimicrobial.main.call.access);
  const [file, setFile] = useState<File>();
  const [monthFirst, setMonthFirst] = useState(false);
  const [report, setReport] = useState<Report>();
  const [confirm, setConfirm] = useState(false);

  const isTooLarge = (file?.size ?? 0) > MAX_UPLOAD_BYTES;
  const failure = isTooLarge
    ? `The file is over ${MAX_UPLOAD_BYTES / 1e6} MB. Send it in parts.`
    : upload.error?.message;
  const needsConfirming = report?.wards.some((ward) => ward.needsConfirming) ?? false;
  const isApplied = report?.id !== undefined;

  async function check(chosen: File | undefined, isMonthFirst: boolean) {
    setFile(chosen);
    setMonthFirst(isMonthFirst);
    setReport(undefined);
    setConfirm(false);
    if (!chosen || chosen.size > MAX_UPLOAD_BYTES) return;
    setReport(await upload.run({ kind: 'ward-list', dryRun: true, monthFirst: isMonthFirst }, { file: chosen }));
  }

  async function apply() {
    setReport((await upload.run({ kind: 'ward-list', wait: true, monthFirst, confirm }, { file })) ?? report);
  }

  return (
    <div className="stack narrow">
      <section className="card stack">
        <p>
          A ward list says who is in now, with a row for each active order. It needs the columns{' '}
          <strong>{headersOf(true).join(' and ')}</strong>, and may have {headersOf(false).join(', ')}.{' '}
          <a href={TEMPLATE} download="ward-list.csv">
            Download a template
          </a>
        </p>
        <label className="drop-zone stack tight">
          <strong>Choose a file, or drop it here</strong>
          <span className="muted">
            CSV or TSV up to 100 MB, or xlsx up to 10 MB. You see what it holds before it is applied.
          </span>
          <input
            type="file"
            disabled={upload.isPending}
            onChange={({ target }) => {
              const [chosen] = target.files ?? [];
              if (chosen) void check(chosen, monthFirst);
              // So that choosing the same file again, once corrected, counts as a change.
              target.value = '';
            }}
          />
        </label>
        <Checkbox
          label="Dates are month first (12/31/2027)"
          checked={monthFirst}
          disabled={upload.isPending}
          onChange={({ target }) => void check(isApplied ? undefined : file, target.checked)}
        />
      </section>

      {file && (
        <section className="card stack" aria-label="The chosen file">
          <h2>{file.name}</h2>
          {failure && (
            <Callout intent="danger" role="alert">
              {failure}
            </Callout>
          )}
          {isApplied && (
            <Callout intent="success" role="status">
              <p>
                The ward list has been applied.{' '}
                {maySeeList && <Link to="/StewardshipListAMS">Open the antimicrobial list</Link>}
              </p>
            </Callout>
          )}
          {report && <UploadReport report={report} />}
          {report && !isApplied && needsConfirming && (
            <Checkbox
              label="Yes, most of that ward has left"
              checked={confirm}
              onChange={({ target }) => setConfirm(target.checked)}
            />
          )}
          {upload.isPending && (
            <ProgressBar aria-label={report ? 'Applying the file' : 'Checking the file'} intent="primary" />
          )}
          {report && !isApplied && (
            <div>
              <Button
                intent="primary"
                text="Apply this ward list"
                disabled={upload.isPending || (needsConfirming && !confirm)}
                onClick={() => void apply()}
              />
            </div>
          )}
        </section>
      )}
      <RecentUploads />
    </div>
  );
}
