import { useEffect } from 'react';
import { Link } from 'react-router';
import { PATHWAY_BUILDERS } from '#kernel';
import { reviewQueue, type ReviewRow } from '#pathways/contract';
import { refreshCalls } from '../../shared/api/query-client';
import { LiveMarker } from '../../shared/live/live-marker';
import { useLiveList } from '../../shared/live/use-live-list';
import { PermittedLink } from '../../shared/permitted-link';
import { Empty, Failed, Loading } from '../../shared/states';
import { SimpleTable } from '../../shared/table/simple-table';
import { useTime } from '../../shared/time';
import { useAddress } from '../../shared/use-address';
import '../pathways.css';
import { ReviewDate, Status, isDue } from '../standing';
import { Review } from './review';

export function ReviewPage() {
  const [id, time] = [useAddress().get('id'), useTime()];
  const { rows, liveness, error } = useLiveList(reviewQueue);
  const changedAt = rows?.find((row) => row.id === id)?.changedAt;
  useEffect(() => void (changedAt && refreshCalls()), [changedAt]);
  if (id) return <Review key={id} id={id} />;
  if (!rows) return error ? <Failed error={error} /> : <Loading />;
  if (rows.length === 0)
    return (
      <Empty title="Nothing has been submitted">
        Drafts, the starters too, wait in the{' '}
        <PermittedLink to="/Dashboard" access={PATHWAY_BUILDERS}>
          pathway builder
        </PermittedLink>{' '}
        until a builder opens each one and chooses “Submit for review”.
      </Empty>
    );

  const groupOf = (row: ReviewRow) =>
    row.status === 'inReview' || row.status === 'approved'
      ? 'Waiting'
      : isDue(row, time.today)
        ? 'Due for review'
        : 'The rest';
  return (
    <>
      <LiveMarker liveness={liveness} />
      {['Waiting', 'Due for review', 'The rest'].map((group) => {
        const within = rows.filter((row) => groupOf(row) === group).sort((a, b) => a.title.localeCompare(b.title));
        return (
          <section key={group} className="card stack tight">
            <h2>{group}</h2>
            {within.length === 0 ? (
              <p className="muted">None.</p>
            ) : (
              <SimpleTable
                label={group}
                fullHeight
                headers={['Title', 'Kind', 'Status', 'Last step', 'Review date']}
                rows={within.map((row) => [
                  <Link to={`/PathwaysForReview?id=${row.id}`}>{row.title}</Link>,
                  row.subject === 'pathway' ? 'Pathway' : 'Toolkit',
                  <Status {...row} />,
                  time.at(row.changedAt),
                  <ReviewDate {...row} />,
                ])}
              />
            )}
          </section>
        );
      })}
    </>
  );
}
