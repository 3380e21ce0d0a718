import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { v4 as randomId } from 'uuid';
import { unique, type PresenceCall } from '#kernel';
import { send } from './api/send';
import { Badge } from './badge';

/** The other people who have the same thing open. `at` tells them where in it this user is. */
export function usePresence(call: PresenceCall, id: string, at: string | null = null) {
  const [tab] = useState(() => randomId());
  const { data, error } = useQuery({
    queryKey: ['presence', call.path, id, tab, at],
    queryFn: async () => (await send(call, { id, tab, at })).output.others,
    placeholderData: (earlier) => earlier,
    refetchInterval: call.everyMs,
    retry: false,
    gcTime: 0,
  });
  useEffect(() => {
    // If this never arrives, the server forgets the user after three missed reports.
    const leave = () => void send(call, { id, tab, leaving: true }, { keepalive: true }).catch(() => undefined);
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      leave();
    };
  }, [call, id, tab]);
  return error ? [] : (data ?? []);
}

export function AlsoLooking({ call, id }: { call: PresenceCall; id: string }) {
  const names = unique(usePresence(call, id).map(({ name }) => name));
  return (
    <div role="status" className="no-print">
      {names.length > 0 && <Badge tone="caution">Also looking: {names.join(', ')}</Badge>}
    </div>
  );
}
