import { z } from 'zod';
import { signOut, staffCredentials } from '#identity/contract';
import { forgetCopy } from '../offline/copy';
import { beginSession, currentCredentials, endSession, isLocked, onCredentialsChange, setLocked } from './credentials';
import { send } from './send';

/** Who last signed in in this browser. A new tab asks for that user's session, and only their tabs answer. */
const USER_KEY = 'wardlight.user';

const message = z.object({
  type: z.enum(['ask', 'offer', 'logout', 'locked', 'unlocked']),
  userId: z.string(),
  credentials: staffCredentials.optional(),
});
type Message = z.infer<typeof message>;

const channel = new BroadcastChannel('wardlight');
const tell = (news: Message) => channel.postMessage(news);
let isAsking = false;

function ownUserId(): string | undefined {
  try {
    const payload = currentCredentials()?.token.split('.')[1] ?? '';
    return z.object({ sub: z.string() }).parse(JSON.parse(atob(payload.replaceAll('-', '+').replaceAll('_', '/')))).sub;
  } catch {
    return undefined;
  }
}

/** The tab forgets the session at once, whether or not the server can be told. */
function leave(): Promise<unknown> {
  const telling = send(signOut, {});
  endSession();
  void forgetCopy();
  return telling;
}

function hear({ type, userId, credentials }: Message): void {
  if (type === 'offer' && isAsking && credentials && userId === localStorage.getItem(USER_KEY))
    beginSession(credentials);
  const own = currentCredentials();
  if (!own || userId !== ownUserId()) return;
  // A mobile session's refresh token works once, so two tabs cannot share it.
  if (type === 'ask' && !isLocked() && !own.deviceID) tell({ type: 'offer', userId, credentials: own });
  if (type === 'logout') void leave().catch(() => undefined);
  if (credentials?.state === own.state && (type === 'locked' || type === 'unlocked')) setLocked(type === 'locked');
}

export function shareSessionWithTabs(): void {
  channel.addEventListener('message', ({ data }) => {
    const heard = message.safeParse(data).data;
    if (heard) hear(heard);
  });
  onCredentialsChange(() => {
    isAsking = false;
    const userId = ownUserId();
    if (userId) localStorage.setItem(USER_KEY, userId);
  });
  const userId = localStorage.getItem(USER_KEY);
  if (
    !userId ||
    currentCredentials() ||
    /^\/(logout|ExpiredLogin|sso|Mobile|StandardLoginMobile)/i.test(location.pathname)
  )
    return;
  isAsking = true;
  tell({ type: 'ask', userId });
}

export function setLockedInAllTabs(lock: boolean): void {
  setLocked(lock);
  tell({ type: lock ? 'locked' : 'unlocked', userId: ownUserId() ?? '', credentials: currentCredentials() });
}

export function logOutOfAllTabs(): Promise<unknown> {
  const userId = ownUserId() ?? localStorage.getItem(USER_KEY);
  localStorage.removeItem(USER_KEY);
  if (userId) tell({ type: 'logout', userId });
  return leave();
}
