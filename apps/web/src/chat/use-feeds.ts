import { queryOptions, skipToken, useQueries } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { FEED_SIZE, chatFeeds, type MessageRow } from '#chat/contract';
import { audiencesOf } from '#chat/domain';
import { liveKey, watch, type Watched } from '../shared/live/live-client';
import type { Liveness } from '../shared/live/use-live-list';
import { useMe } from '../shared/me';

export interface Heard {
  /** Every message that has come over the socket since the screen opened. */
  readonly rows: ReadonlyMap<string, MessageRow>;
  readonly liveness: Liveness;
  /** Rises whenever something may have been missed, and whatever was fetched must be fetched again. */
  readonly epoch: number;
}

/** Keeps the later of each two copies. Returns how many rows were news. */
export function absorb(held: Map<string, MessageRow>, rows: Iterable<MessageRow>): number {
  let news = 0;
  for (const row of rows) {
    if ((held.get(row.id)?.revision ?? 0) >= row.revision) continue;
    held.set(row.id, row);
    news++;
  }
  return news;
}

const combine = (results: { data?: Watched }[]) => results.map(({ data }) => data);

export function useFeeds(): Heard {
  const { privileges, healthService } = useMe();
  const names = useMemo(() => audiencesOf({ privileges }).map((audience) => chatFeeds[audience].name), [privileges]);
  const feeds = useQueries({
    queries: names.map((name) =>
      queryOptions<Watched>({ queryKey: liveKey(name), queryFn: skipToken, structuralSharing: false }),
    ),
    combine,
  });
  useEffect(() => {
    const stops = names.map((name) => watch(name, healthService.id));
    return () => stops.forEach((stop) => stop());
  }, [names, healthService.id]);

  const [heard, setHeard] = useState<Heard & { from?: typeof feeds }>({
    rows: new Map(),
    liveness: 'reconnecting',
    epoch: 0,
  });
  if (heard.from === feeds) return heard;

  const rows = new Map(heard.rows);
  const news = feeds.map((feed) => absorb(rows, (feed?.snapshot?.rows ?? []) as MessageRow[]));
  const liveness = !feeds.every((feed) => feed?.isLive)
    ? 'reconnecting'
    : feeds.some((feed) => feed?.snapshot?.stale)
      ? 'stale'
      : 'live';
  // A feed that has turned over completely may have had more news than it holds.
  const mayHaveMissed = liveness === 'live' && (heard.liveness !== 'live' || news.some((count) => count >= FEED_SIZE));
  const next = { from: feeds, rows, liveness, epoch: heard.epoch + Number(mayHaveMissed) } as const;
  setHeard(next);
  return next;
}
