import type { LiveList, LiveRow } from '#kernel';
import { HomeCard, type Summary } from '../home-card';
import { LiveMarker } from './live-marker';
import { useLiveList } from './use-live-list';

interface Props<Row extends LiveRow> {
  title: string;
  to: string;
  list: LiveList<Row>;
  summarise: (rows: Row[]) => Summary;
}

/** A card on Home: one live sentence about a list, and the way to it. */
export function WaitingCard<Row extends LiveRow>({ title, to, list, summarise }: Props<Row>) {
  const { rows, liveness, error } = useLiveList(list);
  return (
    <HomeCard title={title} to={to} summary={rows ? summarise(rows) : { text: error?.message ?? 'Loading…' }}>
      {rows && liveness !== 'live' && <LiveMarker liveness={liveness} />}
    </HomeCard>
  );
}
