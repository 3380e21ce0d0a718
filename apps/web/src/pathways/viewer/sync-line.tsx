import { Button } from '@blueprintjs/core';
import { CAN_WORK_OFFLINE, type useSync } from '../../offline/use-sync';
import { useCopy, useIsOffline } from '../../shared/offline/copy';
import { useTime } from '../../shared/time';

export function SyncLine({ error, isSyncing, retry }: ReturnType<typeof useSync>) {
  const [copy, isOffline, time] = [useCopy(), useIsOffline(), useTime()];
  if (isOffline) return null;
  return (
    <p className="muted no-print">
      {!CAN_WORK_OFFLINE && 'Offline use needs an https address.'}
      {copy ? `Ready for offline use. Last synced ${time.at(copy.syncedAt)}. ` : isSyncing && 'Saving for offline use…'}
      {error && !isSyncing && (
        <>
          The last sync failed. {error.message} <Button size="small" text="Sync again" onClick={retry} />
        </>
      )}
    </p>
  );
}
