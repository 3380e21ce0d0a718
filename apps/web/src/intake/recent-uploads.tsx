import { recentImports, type ImportSummary } from '#intake/contract';
import { plural } from '#kernel';
import { Badge } from '../shared/badge';
import { useLiveList } from '../shared/live/use-live-list';
import { WaitingCard } from '../shared/live/waiting-card';
import { useTime } from '../shared/time';

const newestFirst = (uploads: ImportSummary[]) => uploads.toSorted((a, b) => b.uploadedAt.localeCompare(a.uploadedAt));

function Result({ upload: { effect, failure, acceptedRows, rejectedRows } }: { upload: ImportSummary }) {
  if (failure) return <Badge tone="danger">Failed: {failure}</Badge>;
  if (!effect) return <Badge tone="caution">Being applied</Badge>;
  return (
    <>
      {plural(acceptedRows, 'row')}, {plural(effect.patients, 'patient')}: {effect.patientsChanged} new or changed,{' '}
      {effect.patientsLeft} left{' '}
      {rejectedRows > 0 && <Badge tone="caution">{plural(rejectedRows, 'row')} refused</Badge>}
    </>
  );
}

export function RecentUploads() {
  const time = useTime();
  const { rows, error } = useLiveList(recentImports);
  return (
    <section className="card stack">
      <h2>Recent uploads</h2>
      {!rows && <p>{error?.message ?? 'Loading…'}</p>}
      {rows?.length === 0 && <p>Nothing has been uploaded yet.</p>}
      {newestFirst(rows ?? []).map((upload) => (
        <div key={upload.id}>
          <Result upload={upload} />
          <div className="muted">{time.signed(upload.uploadedBy, upload.uploadedAt)}</div>
        </div>
      ))}
    </section>
  );
}

export function UploadsCard() {
  const time = useTime();
  function summarise(uploads: ImportSummary[]) {
    const [last] = newestFirst(uploads);
    if (!last) return 'Nothing has been uploaded yet.';
    return last.failure ? 'The last upload failed.' : `The last was uploaded ${time.since(last.uploadedAt)} ago.`;
  }
  return <WaitingCard title="Ward lists" to="/AddWardListData" list={recentImports} summarise={summarise} />;
}
