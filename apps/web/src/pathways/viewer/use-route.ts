import { useEffect, useEffectEvent, useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router';
import { v4 as randomId } from 'uuid';
import { z } from 'zod';

const remembered = z.object({
  key: z.string(),
  number: z.int(),
  optionIds: z.array(z.string()),
  /** The user stepped back to this page, so the chart must not answer it again. */
  isBack: z.boolean().optional(),
});
type Route = z.infer<typeof remembered>;

export const afterPaint = (work: () => void) => void requestAnimationFrame(() => setTimeout(work));

/**
 * An answer takes effect at once, and is copied to the browser's history, so Back steps back and a reload keeps it.
 * A change of address, such as another patient, starts afresh. The version that was begun stays the one that is followed.
 */
export function useRoute(liveNumber: number) {
  const [location, navigate, arrival] = [useLocation(), useNavigate(), useNavigationType()];
  const kept = remembered.safeParse(location.state).data;
  // Until an answer is given, nothing holds the user to an earlier version.
  const stored = kept && (kept.optionIds.length > 0 || kept.number === liveNumber) ? kept : undefined;
  const fresh = (key: string = randomId()): Route => ({ key, number: liveNumber, optionIds: [] });
  const [route, setRoute] = useState(() => stored ?? fresh());
  const [seen, setSeen] = useState(location);
  if (seen !== location) {
    setSeen(location);
    const isBack = arrival === NavigationType.Pop;
    if (!stored) setRoute(fresh(isBack && seen.search === location.search ? route.key : undefined));
    else if (isBack) setRoute(stored);
  }

  function remember(state: Route, replace = false) {
    // Navigating draws the whole frame again, so it waits until the next page is on screen.
    const { href } = window.location;
    afterPaint(() => void (window.location.href === href && navigate({ search: location.search }, { state, replace })));
  }
  function go(state: Route) {
    setRoute(state);
    remember(state);
  }
  // The first page too, since what is typed on it is kept under the route's key.
  const rememberStart = useEffectEvent(() => remember(route, true));
  const isRemembered = kept !== undefined;
  useEffect(() => {
    if (!isRemembered) rememberStart();
  }, [isRemembered, location]);
  return {
    ...route,
    onRoute: (optionIds: string[], isBack = false) => go({ ...route, optionIds, isBack }),
    restart: () => go(fresh()),
  };
}

export type FollowedRoute = ReturnType<typeof useRoute>;
