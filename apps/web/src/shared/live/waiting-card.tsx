import { Link } from 'react-router';
import type { LiveList, LiveRow } from '#kernel';
import { LiveMarker } from './live-marker';
import { useLiveList } from './use-live-list';

interface Props<Row extends LiveRow> {
  title: string;
  to: string;
  list: LiveList<Row>;
  summarise: (rows: Row[]) => string;
}

/** A card on Home: one live sentence about a list, and the way to it. */
export function WaitingCard<Row extends LiveRow>({ title, to, list, summarise }: Props<Row>) {
  const { rows, liveness, error } = useLiveList(list);
  return (
    <section className="card stack tight">
      <h2>
        <Link to={to}>{title}</Link>
      </h2>
      <p>{rows ? summarise(rows) : (error?.message ?? 'Loading…')}</p>
      {rows && liveness !== 'live' && <LiveMarker liveness={liveness} />}
    </section>
  );
}
