import { Link } from 'react-router';
import { dataSources, type DataSource } from '#intake/contract';
import { plural } from '#kernel';
import { Badge } from '../shared/badge';
import { useLiveList } from '../shared/live/use-live-list';
import { useTime } from '../shared/time';

export const nameOfSource = (source: DataSource) =>
  source.kind === 'ward'
    ? [source.site, source.ward].filter(Boolean).join(', ')
    : `${source.sender} (${source.kind === 'hl7' ? 'HL7' : 'FHIR'})`;

/** A list can be live and still be only as good as its sources. */
export function LastArrival() {
  const time = useTime();
  const { rows } = useLiveList(dataSources);
  if (!rows) return null;
  const latest = rows
    .map(({ at }) => at)
    .sort()
    .at(-1);
  if (!latest) return <span className="muted">No patient data has arrived yet</span>;
  const stale = rows.filter(({ isStale }) => isStale);
  const wards = stale.filter(({ kind }) => kind === 'ward');
  return (
    <>
      <Link to="/DataSources">Data last arrived {time.at(latest)}</Link>
      {stale.map(
        (feed) =>
          feed.kind !== 'ward' && (
            <Badge key={feed.id} tone="danger">
              Stale: {nameOfSource(feed)} has been silent for {time.since(feed.at)}
            </Badge>
          ),
      )}
      {wards.length > 0 && (
        <Badge tone="caution">
          Stale: no data for a day from{' '}
          {wards.length > 2 ? plural(wards.length, 'ward') : wards.map(nameOfSource).join(' and ')}
        </Badge>
      )}
    </>
  );
}
