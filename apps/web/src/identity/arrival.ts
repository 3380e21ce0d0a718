import { useLocation } from 'react-router';
import { z } from 'zod';
import { announceDevice, type Grant } from '#identity/contract';
import { beginSession } from '../shared/api/credentials';
import { send } from '../shared/api/send';

const DEVICE_KEY = 'wardlight.device';

/** Only ever one of our own pages. */
export const ownPath = z.string().regex(/^\/[^/\\]/);

/** What the page before this one handed on. */
export const useHandover = <Schema extends z.ZodType>(schema: Schema) => schema.safeParse(useLocation().state).data;

/** Where the user was going when they were asked to sign in. */
export const useDestination = () => useHandover(z.object({ returnTo: ownPath }))?.returnTo ?? '/Start';

/** A device's id lasts as long as the tab, until a login has registered it. */
export const knownDevice = () => sessionStorage.getItem(DEVICE_KEY) ?? localStorage.getItem(DEVICE_KEY) ?? undefined;

export function forgetDevice(): void {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(DEVICE_KEY);
}

/** An app passes its id as `?device=`. A phone's browser announces itself. */
export async function ensureDevice(): Promise<string> {
  const name = /iPhone|iPad|Android/.exec(navigator.userAgent)?.[0] ?? 'Mobile browser';
  const given = new URLSearchParams(location.search).get('device') ?? knownDevice();
  const deviceID = given ?? (await send(announceDevice, { name })).output.deviceID;
  sessionStorage.setItem(DEVICE_KEY, deviceID);
  return deviceID;
}

/** Starts the session, and returns the page to go on to. */
export function arrive(grant: Grant, returnTo: string): string {
  beginSession(grant);
  if (!grant.deviceID) return returnTo;
  localStorage.setItem(DEVICE_KEY, grant.deviceID);
  return '/MobileLoginSuccess';
}
