import { createContext, use, useSyncExternalStore } from 'react';
import { dayOf, formatDay, formatInstant, instantAt, plural, type Instant, type Person } from '#kernel';
import { useMe } from './me';

const MINUTE_MS = 60_000;

const thisMinute = () => Math.floor(Date.now() / MINUTE_MS);

function everyMinute(listener: () => void) {
  const timer = setInterval(listener, MINUTE_MS / 4);
  return () => clearInterval(timer);
}

export function formatSpan(minutes: number): string {
  if (minutes < 1) return 'under a minute';
  if (minutes < 120) return plural(minutes, 'minute');
  return minutes < 48 * 60 ? plural(Math.floor(minutes / 60), 'hour') : plural(Math.floor(minutes / 1440), 'day');
}

/** Inside a replay, the instant that stands for now. */
export const ReplayedTime = createContext<Instant | undefined>(undefined);

/** Times as the user's health service reads them. The component is drawn again each minute. */
export function useTime() {
  const { timeZone } = useMe().healthService;
  const [replayed, present] = [use(ReplayedTime), useSyncExternalStore(everyMinute, thisMinute)];
  const minute = replayed ? Math.floor(Date.parse(replayed) / MINUTE_MS) : present;
  const at = (instant: Instant) => formatInstant(instant, timeZone);
  const dayAt = (instant: Instant) => dayOf(instant, timeZone);
  const minutesSince = (instant: Instant) => minute - Math.floor(Date.parse(instant) / MINUTE_MS);
  return {
    at,
    dayAt,
    minutesSince,
    now: replayed ?? instantAt(minute * MINUTE_MS),
    today: dayAt(instantAt(minute * MINUTE_MS)),
    since: (instant: Instant) => formatSpan(minutesSince(instant)),
    /** A clinical time, without a time of day if its source gave none. */
    clinical: (time: { at: Instant; hasTime: boolean }) => (time.hasTime ? at(time.at) : formatDay(dayAt(time.at))),
    signed: (by: Person, instant: Instant) => `${by.name}, ${at(instant)}`,
  };
}

export type Time = ReturnType<typeof useTime>;
