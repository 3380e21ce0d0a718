import { useSyncExternalStore } from 'react';
import { staffCredentials, type StaffCredentials } from '#identity/contract';
import { readStored } from '../storage';

const KEY = 'wardlight.credentials';

let credentials = readStored(sessionStorage, KEY, staffCredentials);
let expired = false;
const listeners = new Set<() => void>();

export const currentCredentials = () => credentials;

export function onCredentialsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function change(next: StaffCredentials | undefined, hasExpired: boolean): void {
  credentials = next;
  expired = hasExpired;
  for (const listener of listeners) listener();
}

export function beginSession(next: StaffCredentials): void {
  sessionStorage.setItem(KEY, JSON.stringify(next));
  change(next, false);
}

/** Leaves nothing of the user behind in this tab. */
export function endSession(): void {
  sessionStorage.clear();
  change(undefined, false);
}

/** The server no longer accepts `refused`. Half-filled forms are kept for when the same user is back. */
export function expireSession(refused: StaffCredentials | undefined): void {
  if (!refused || refused !== credentials) return;
  sessionStorage.removeItem(KEY);
  change(undefined, true);
}

export const useCredentials = () => useSyncExternalStore(onCredentialsChange, currentCredentials);
export const useSessionExpired = () => useSyncExternalStore(onCredentialsChange, () => expired);
