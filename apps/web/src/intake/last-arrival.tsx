import { lastArrival } from '#intake/contract';
import { Badge } from '../shared/badge';
import { useLiveList } from '../shared/live/use-live-list';
import { useTime } from '../shared/time';

const OLD_AFTER_MINUTES = 24 * 60;

/** A list can be live and still be only as good as its last upload. */
export function LastArrival() {
  const time = useTime();
  const { rows } = useLiveList(lastArrival);
  if (!rows) return null;
  const [latest] = rows;
  if (!latest) return <span className="muted">No patient data has arrived yet</span>;
  const text = `Data last arrived ${time.at(latest.at)}`;
  if (time.minutesSince(latest.at) < OLD_AFTER_MINUTES) return <span className="muted">{text}</span>;
  return <Badge tone="caution">{`${text}, ${time.since(latest.at)} ago`}</Badge>;
}
