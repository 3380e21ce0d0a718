import type { LiveList, LiveRow } from '#kernel';
import { HomeCard, type Summary } from '../home-card';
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
  const doubt = error?.message ?? (liveness === 'live' ? undefined : 'Recent changes may be missing.');
  const summary = rows ? { ...summarise(rows), doubt } : error ? { text: '', doubt } : undefined;
  return <HomeCard title={title} to={to} summary={summary} />;
}
