import { URGENT_WEIGHT, type Flag } from '#stewardship/contract';
import { Badge } from '../../shared/badge';

const SERIOUS_WEIGHT = 60;

/** Colour is kept for the flags that cannot wait. */
export function FlagBadge({ flag: { weight, title } }: { flag: Pick<Flag, 'weight' | 'title'> }) {
  if (weight >= URGENT_WEIGHT) return <Badge tone="danger">‼ {title}</Badge>;
  return weight >= SERIOUS_WEIGHT ? <Badge tone="caution">! {title}</Badge> : <Badge>{title}</Badge>;
}
