import { Callout } from '@blueprintjs/core';
import { useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { queryClient, refreshCalls } from '../shared/api/query-client';
import { useMe } from '../shared/me';
import { forgetCopy, useCopy, useIsOffline } from '../shared/offline/copy';
import { useDosesWithheld } from '../shared/offline/withheld';
import { useTime } from '../shared/time';
import { useSync } from './use-sync';

/** Once this browser has a copy, keeps it up to date from any screen, and says when it is what is being shown. */
export function OfflineStrip() {
  const [copy, isOffline, withheld, time] = [useCopy(), useIsOffline(), useDosesWithheld(), useTime()];
  const isOthers = useMe().healthService.id !== copy?.me.healthService.id;
  useSync(!isOthers);
  useEffect(() => {
    if (copy && isOthers) void forgetCopy();
  }, [copy, isOthers]);

  const source = copy && isOffline ? (withheld ?? 'copy') : 'server';
  const shown = useRef(source);
  useEffect(() => {
    if (shown.current === source) return;
    shown.current = source;
    void refreshCalls();
    void queryClient.resetQueries({ queryKey: ['media'] });
  }, [source]);

  if (!copy || !isOffline) return null;
  return (
    <Callout intent={withheld ? 'danger' : 'warning'} role="status" aria-label="Offline">
      <p>
        <strong>Offline.</strong> <Link to="/UserView">Pathways</Link>,{' '}
        <Link to="/FormularySearch">drug information</Link> and <Link to="/Calculators">calculators</Link> were last
        synced {time.at(copy.syncedAt)}. {withheld}
      </p>
    </Callout>
  );
}
