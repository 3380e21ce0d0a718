import { useSyncExternalStore } from 'react';
import { z } from 'zod';
import { getMe } from '#identity/contract';
import { DAY_MS, instant } from '#kernel';
import { readStored } from '../storage';

const KEY = 'wardlight.offline';
export const COPY_CACHE = 'wardlight-offline-copy';

export const TRUSTED_DAYS = 7;
const PROBE_TIMEOUT_MS = 4000;
const PROBE_EVERY_MS = 10_000;

/** Says that this browser holds a copy of a health service's published content, and who last brought it up to date. */
const label = z.object({ syncedAt: instant, holds: z.string(), demo: z.boolean().default(false), me: getMe.output });
export type CopyLabel = z.infer<typeof label>;

export const currentCopy = () => copy;
let copy = readStored(localStorage, KEY, label);
/** Undefined until it is known. */
let offline: boolean | undefined = navigator.onLine ? undefined : true;
let nextProbe: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

export function onOfflineChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(): void {
  for (const listener of listeners) listener();
}

export function keepCopy(next: CopyLabel): void {
  localStorage.setItem(KEY, JSON.stringify((copy = next)));
  announce();
}

export async function forgetCopy(): Promise<void> {
  localStorage.removeItem(KEY);
  copy = undefined;
  announce();
  if ('caches' in window) await caches.delete(COPY_CACHE);
}

/** A clock that has been put back cannot say how old the copy is, so that counts as too old. */
export function isTooOld({ syncedAt }: Pick<CopyLabel, 'syncedAt'>, nowMs = Date.now()): boolean {
  const ageMs = nowMs - Date.parse(syncedAt);
  return ageMs > TRUSTED_DAYS * DAY_MS || ageMs < -DAY_MS;
}

export const isOffline = () => offline;

export function setOffline(next: boolean): void {
  clearTimeout(nextProbe);
  if (next) nextProbe = setTimeout(() => void probe(), PROBE_EVERY_MS);
  if (next === offline) return;
  offline = next;
  announce();
}

/** A browser can be on a network that does not reach Wardlight, so only an answer counts. */
async function probe(): Promise<void> {
  const answer = await fetch('/health/live', { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }).catch(() => undefined);
  setOffline(!answer?.ok);
}

addEventListener('offline', () => setOffline(true));
addEventListener('online', () => void probe());
addEventListener('storage', ({ key }) => {
  if (key !== KEY) return;
  copy = readStored(localStorage, KEY, label);
  announce();
});
if (copy) void probe();

export const useCopy = () => useSyncExternalStore(onOfflineChange, currentCopy);
export const useIsOffline = () => useSyncExternalStore(onOfflineChange, isOffline);
