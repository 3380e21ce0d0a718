import { useSyncExternalStore } from 'react';
import { z } from 'zod';
import { staffCredentials, type StaffCredentials } from '#identity/contract';
import { readStored } from '../storage';

const KEY = 'wardlight.credentials';
const LOCKED_KEY = 'wardlight.locked';
const PATIENT_KEY = 'wardlight.patient';

let credentials = readStored(sessionStorage, KEY, staffCredentials);
let locked = readStored(sessionStorage, LOCKED_KEY, z.boolean()) ?? false;
let expired = false;
const listeners = new Set<() => void>();

export const currentCredentials = () => credentials;
export const isLocked = () => locked;

export function onCredentialsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function change(next: StaffCredentials | undefined, { hasExpired = false, lock = false } = {}): void {
  [credentials, expired, locked] = [next, hasExpired, lock];
  if (next) sessionStorage.setItem(KEY, JSON.stringify(next));
  else sessionStorage.removeItem(KEY);
  if (lock) sessionStorage.setItem(LOCKED_KEY, 'true');
  else sessionStorage.removeItem(LOCKED_KEY);
  for (const listener of listeners) listener();
}

export const beginSession = (next: StaffCredentials) => change(staffCredentials.parse(next));

/** The same session with new tokens, so nothing on screen is disturbed. */
export function renewSession(next: StaffCredentials): void {
  if (next.state !== credentials?.state) return;
  credentials = staffCredentials.parse(next);
  sessionStorage.setItem(KEY, JSON.stringify(credentials));
}

export function setLocked(lock: boolean): void {
  if (credentials && lock !== locked) change(credentials, { lock });
}

/** Leaves nothing of the user behind in this tab. */
export function endSession(): void {
  sessionStorage.clear();
  change(undefined);
}

/** The server no longer accepts `refused`. Half-filled forms are kept for when the same user is back. */
export function expireSession(refused: StaffCredentials | undefined): void {
  if (refused && refused === credentials) change(undefined, { hasExpired: true });
}

export const patientToken = () => sessionStorage.getItem(PATIENT_KEY);
export const keepPatientToken = (token: string) => sessionStorage.setItem(PATIENT_KEY, token);
export const forgetPatientToken = () => sessionStorage.removeItem(PATIENT_KEY);

export const useCredentials = () => useSyncExternalStore(onCredentialsChange, currentCredentials);
export const useSessionExpired = () => useSyncExternalStore(onCredentialsChange, () => expired);
export const useLocked = () => useSyncExternalStore(onCredentialsChange, isLocked);
