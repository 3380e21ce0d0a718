import { useEffect } from 'react';
import { Link } from 'react-router';
import { lockSession, unlockSession } from '#identity/contract';
import { currentCredentials } from '../shared/api/credentials';
import { send } from '../shared/api/send';
import { setLockedInAllTabs } from '../shared/api/tabs';
import { PublicStep } from './public-page';
import { PasswordInput, SecretForm } from './secret-form';

/** Shared by the tabs, so that work in one keeps the others open. */
const ACTIVE_KEY = 'wardlight.active';
/** The session that this tab has been timing, which tells a reload from a new sign-in. */
const TIMED_KEY = 'wardlight.timed';
const CHECK_MS = 5000;
const ACTIVITY = ['pointerdown', 'keydown', 'wheel'];

const noteActivity = () => localStorage.setItem(ACTIVE_KEY, String(Date.now()));

/** Locks the session after this many minutes without a key or a click. 0 never locks. */
export function useIdleLock(minutes: number): void {
  useEffect(() => {
    if (minutes === 0) return;
    const isIdle = () => Date.now() - Number(localStorage.getItem(ACTIVE_KEY)) >= minutes * 60_000;
    const check = () => isIdle() && setLockedInAllTabs(true);
    // The first touch on a computer that has slept must lock it, not count as work.
    const onActivity = () => (isIdle() ? check() : noteActivity());
    // Nor does coming back to a tab that was left for another site, or that the browser had unloaded.
    const { state = '' } = currentCredentials() ?? {};
    if (sessionStorage.getItem(TIMED_KEY) === state) onActivity();
    else noteActivity();
    sessionStorage.setItem(TIMED_KEY, state);
    const timer = setInterval(check, CHECK_MS);
    for (const type of ACTIVITY) addEventListener(type, onActivity, { capture: true, passive: true });
    return () => {
      clearInterval(timer);
      for (const type of ACTIVITY) removeEventListener(type, onActivity, { capture: true });
    };
  }, [minutes]);
}

/** It is refused if the session is already locked, which is as good. */
const lockOnServer = () => send(lockSession, {}).catch(() => undefined);

export function LockScreen() {
  useEffect(() => void lockOnServer(), []);
  async function unlock(typed: (name: string) => string) {
    await lockOnServer();
    await send(unlockSession, { password: typed('password') });
    noteActivity();
    setLockedInAllTabs(false);
  }
  return (
    <PublicStep title="Locked while you were away">
      <SecretForm label="Unlock" button="Unlock" onSubmit={unlock}>
        <p>Enter your password to carry on. What you were typing is kept.</p>
        <PasswordInput name="password" label="Password" />
      </SecretForm>
      <Link to="/ExpiredLogin">Use Health Service Login, or sign in as someone else</Link>
    </PublicStep>
  );
}
