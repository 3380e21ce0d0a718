import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { v4 as randomId } from 'uuid';
import { z } from 'zod';

const remembered = z.object({ key: z.string(), number: z.int(), optionIds: z.array(z.string()) });

/**
 * The answers live in the browser's history, so Back steps back and a reload keeps them. A change of address, such as
 * another patient, starts afresh. The version that was begun stays the one that is followed.
 */
export function useRoute(liveNumber: number) {
  const [location, navigate] = [useLocation(), useNavigate()];
  const [first, setFirst] = useState(() => ({ search: location.search, key: randomId() }));
  if (first.search !== location.search) setFirst({ search: location.search, key: randomId() });
  const begun = remembered.safeParse(location.state).data;
  const now = begun ?? { key: first.key, number: liveNumber, optionIds: [] };
  const go = (state: typeof now) => void navigate({ search: location.search }, { state, flushSync: true });
  return {
    ...now,
    onRoute: (optionIds: string[]) => go({ ...now, optionIds }),
    restart: () => go({ key: randomId(), number: liveNumber, optionIds: [] }),
  };
}

export type FollowedRoute = ReturnType<typeof useRoute>;
