import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { AUDIENCES, listChannels, markChannelRead, type ChannelSummary } from '#chat/contract';
import { audienceOf, audiencesOf, membersOf, nameOf } from '#chat/domain';
import { send } from '../shared/api/send';
import { useMe } from '../shared/me';
import type { Heard } from './use-feeds';

function onVisibilityChange(listener: () => void) {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** The server's counts, carried forward with what the socket has brought since. The open channel is marked as read. */
export function useChannels(open: string, { rows, epoch }: Heard, isShown: boolean) {
  const me = useMe();
  const { data, error } = useQuery({
    queryKey: ['chat-channels', epoch],
    queryFn: async () => (await send(listChannels, {})).output,
    placeholderData: keepPreviousData,
  });
  const [readTo, setReadTo] = useState<Record<string, number>>({});

  const usual = audiencesOf(me).flatMap((audience) => (audience === 'direct' ? [] : [`${audience}:general`]));
  const fetched = new Map(data?.channels.map((summary) => [summary.channel, summary]));
  const heard = [...rows.values()];
  const channels = [...new Set([...usual, open, ...fetched.keys(), ...heard.map(({ channel }) => channel)])].map(
    (channel): ChannelSummary => {
      const { lastOrder = 0, unread = 0 } = fetched.get(channel) ?? {};
      const read = readTo[channel] ?? 0;
      const newer = heard.filter((row) => row.channel === channel && row.order > lastOrder);
      const unreadNewer = newer.filter(({ order, author, gone }) => order > read && author.id !== me.id && !gone);
      return {
        channel,
        lastOrder: Math.max(lastOrder, ...newer.map(({ order }) => order)),
        unread: (read >= lastOrder ? 0 : unread) + unreadNewer.length,
      };
    },
  );

  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden) && isShown;
  const { lastOrder = 0, unread = 0 } = channels.find(({ channel }) => channel === open) ?? {};
  useEffect(() => {
    if (!isVisible || unread === 0) return;
    // If it fails, the count stays, and the next message or connection tries again.
    send(markChannelRead, { channel: open, order: lastOrder }).then(
      () => setReadTo((before) => ({ ...before, [open]: Math.max(before[open] ?? 0, lastOrder) })),
      () => undefined,
    );
  }, [open, lastOrder, unread, isVisible, epoch]);

  const people = data?.people ?? [];
  function titleOf(channel: string, withAudience = false): string {
    const audience = audienceOf(channel);
    if (audience !== 'direct') return `# ${nameOf(channel)}${withAudience ? ` · ${AUDIENCES[audience]}` : ''}`;
    const otherId = membersOf(channel).find((id) => id !== me.id) ?? me.id;
    return people.find(({ id }) => id === otherId)?.name ?? 'A former colleague';
  }
  return { channels, people, titleOf, error };
}

export type Channels = ReturnType<typeof useChannels>;
