import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { LiveList, LiveRow, Refusal } from '#kernel';
import { refusalFrom } from '../api/send';
import { useMe } from '../me';
import { liveKey, watch, type Watched } from './live-client';

export type Liveness = 'live' | 'reconnecting' | 'stale';

export interface LiveResult<Row> {
  /** Undefined until the list has first arrived. A row keeps its identity until it changes. */
  readonly rows: Row[] | undefined;
  readonly liveness: Liveness;
  readonly error: Refusal | null;
}

export function useLiveList<Row extends LiveRow>({ name }: LiveList<Row>): LiveResult<Row> {
  const { data } = useQuery<Watched>({ queryKey: liveKey(name), queryFn: skipToken, structuralSharing: false });
  const serviceId = useMe().healthService.id;
  useEffect(() => watch(name, serviceId), [name, serviceId]);
  return {
    rows: data?.snapshot?.rows as Row[] | undefined,
    liveness: !data?.isLive ? 'reconnecting' : data.snapshot?.stale ? 'stale' : 'live',
    error: data?.problem ? refusalFrom(data.problem) : null,
  };
}
