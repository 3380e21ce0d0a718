import { formatToSecond } from '#audit/domain';
import type { Instant } from '#kernel';
import { useMe } from '../shared/me';

export function useExactTime() {
  const { timeZone } = useMe().healthService;
  return (at: Instant) => formatToSecond(at, timeZone);
}
