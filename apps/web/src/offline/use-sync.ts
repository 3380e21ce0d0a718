import { useQuery } from '@tanstack/react-query';
import { useCredentials } from '../shared/api/credentials';
import { currentCopy, useIsOffline } from '../shared/offline/copy';

const SYNC_EVERY_MS = 15 * 60_000;

export const CAN_WORK_OFFLINE = 'serviceWorker' in navigator && 'caches' in window;

/** Keeps this browser's copy up to date. `published` is what the caller knows to be live: a copy that differs is renewed. */
export function useSync(enabled: boolean, published?: string) {
  const [credentials, isOffline] = [useCredentials(), useIsOffline()];
  const { error, isFetching, refetch } = useQuery({
    queryKey: ['offline-sync', published],
    queryFn: () =>
      navigator.locks.request('wardlight-sync', async () => {
        const copy = currentCopy();
        const isRecent = copy && Math.abs(Date.now() - Date.parse(copy.syncedAt)) < SYNC_EVERY_MS / 2;
        if (!isRecent || (published ?? copy.holds) !== copy.holds) await (await import('./sync')).syncCopy();
        return null;
      }),
    enabled: enabled && CAN_WORK_OFFLINE && credentials !== undefined && !isOffline,
    refetchInterval: SYNC_EVERY_MS,
  });
  return { error, isSyncing: isFetching, retry: () => void refetch() };
}
