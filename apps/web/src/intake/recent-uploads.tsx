import { Button, ProgressBar } from '@blueprintjs/core';
import { useState } from 'react';
import {
  IMPORTS_PER_PAGE,
  IMPORT_KINDS,
  listImports,
  recentImports,
  withdrawImport,
  type ImportLabel,
  type ImportSummary,
} from '#intake/contract';
import { formatDay, plural, unique } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { useLiveList } from '../shared/live/use-live-list';
import { WaitingCard } from '../shared/live/waiting-card';
import { Loaded } from '../shared/states';
import { useTime } from '../shared/time';

const newestFirst = (uploads: ImportSummary[]) => uploads.toSorted((a, b) => b.uploadedAt.localeCompare(a.uploadedAt));

function describe({ fileName, from, to, wards, wardCount }: ImportLabel): string {
  const days = from && to && unique([from, to]).map(formatDay).join(' to ');
  const more = wardCount > wards.length ? ` and ${wardCount - wards.length} more` : '';
  return [fileName, wards.join(', ') + more, days].filter(Boolean).join(' · ');
}

function Upload({ upload }: { upload: ImportSummary }) {
  const time = useTime();
  const withdraw = useCommand(withdrawImport);
  const [isAsking, setIsAsking] = useState(false);
  const { id, kind, status, effect, failure, acceptedRows, rejectedRows, withdrawal } = upload;
  const left = kind === 'ward-list' ? `, ${effect?.patientsLeft} left` : '';
  return (
    <div className="stack tight">
      <div className="cluster spread">
        <div>
          <strong>{IMPORT_KINDS[kind]}</strong>: {plural(acceptedRows, 'row')}
          {effect?.patients
            ? `, ${plural(effect.patients, 'patient')}: ${effect.patientsChanged} new or changed${left} `
            : ' '}
          {rejectedRows > 0 && <Badge tone="caution">{plural(rejectedRows, 'row')} refused</Badge>}{' '}
          {failure && <Badge tone="danger">Failed: {failure}</Badge>}
          {withdrawal && (
            <Badge>
              {status === 'withdrawn' ? 'Withdrawn' : 'Being withdrawn'} by {time.signed(withdrawal.by, withdrawal.at)}
            </Badge>
          )}
          {upload.label && <div className="upload-label">{describe(upload.label)}</div>}
          <div className="muted">{time.signed(upload.uploadedBy, upload.uploadedAt)}</div>
        </div>
        {status !== 'waiting' && !withdrawal && (
          <div className="cluster">
            {isAsking && (
              <Button
                size="small"
                intent="danger"
                text="Take back all that it recorded"
                loading={withdraw.isPending}
                onClick={() => void withdraw.run({ id })}
              />
            )}
            <Button size="small" text={isAsking ? 'Keep it' : 'Withdraw'} onClick={() => setIsAsking(!isAsking)} />
          </div>
        )}
      </div>
      {status === 'waiting' && (
        <ProgressBar aria-label="Being applied" intent="primary" value={Math.max(0.03, upload.fractionDone)} />
      )}
      {isAsking && <Failure error={withdraw.error} />}
    </div>
  );
}

function Page({ uploads }: { uploads: ImportSummary[] }) {
  const [showsOlder, setShowsOlder] = useState(false);
  const older = useCall(listImports, { before: uploads.at(-1)?.uploadedAt }, { enabled: showsOlder });
  return (
    <>
      {uploads.map((upload) => (
        <Upload key={upload.id} upload={upload} />
      ))}
      {showsOlder && <Loaded call={older}>{({ imports }) => <Page uploads={imports} />}</Loaded>}
      {!showsOlder && uploads.length === IMPORTS_PER_PAGE && (
        <Button text="Show older uploads" onClick={() => setShowsOlder(true)} />
      )}
    </>
  );
}

export function RecentUploads() {
  const { rows, error } = useLiveList(recentImports);
  return (
    <section className="card stack" aria-label="Past uploads">
      <h2>Past uploads</h2>
      {!rows && <p>{error?.message ?? 'Loading…'}</p>}
      {rows?.length === 0 && <p>Nothing has been uploaded yet.</p>}
      <Page uploads={newestFirst(rows ?? [])} />
    </section>
  );
}

const summarise = (uploads: ImportSummary[]) => ({
  text: 'The last upload failed.',
  waiting: newestFirst(uploads)[0]?.failure ? 1 : 0,
});

export const UploadsCard = () => (
  <WaitingCard title="Uploads" to="/AddWardListData" list={recentImports} summarise={summarise} />
);
