import { Badge } from '../badge';
import type { Liveness } from './use-live-list';

const MARKS = {
  live: { tone: 'good', text: '● Live' },
  reconnecting: { tone: 'caution', text: '◌ Reconnecting: changes are not shown' },
  stale: { tone: 'danger', text: '■ Stale: recent changes may be missing' },
} as const;

export function LiveMarker({ liveness }: { liveness: Liveness }) {
  const { tone, text } = MARKS[liveness];
  return (
    <span role="status">
      <Badge tone={tone}>{text}</Badge>
    </span>
  );
}
