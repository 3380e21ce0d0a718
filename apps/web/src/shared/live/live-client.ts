import { io, type Socket } from 'socket.io-client';
import { getMe, staffHeaders } from '#identity/contract';
import {
  applyPatch,
  problem,
  type ClientMessages,
  type Patch,
  type Problem,
  type ServerMessages,
  type Snapshot,
} from '#kernel';
import { currentCredentials, isLocked, onCredentialsChange } from '../api/credentials';
import { queryClient, refreshCalls } from '../api/query-client';
import { send } from '../api/send';

const RETRY_MS = 2000;
const ANSWER_WITHIN_MS = 15_000;

const UNREACHABLE: Problem = {
  title: 'Service Unavailable',
  status: 503,
  code: 'NO_ANSWER',
  detail: 'Wardlight did not answer. Check your connection; this list will load by itself once it is back.',
};

/** What the query cache holds for a watched list. */
export interface Watched {
  readonly snapshot?: Snapshot;
  /** False while patches may be being missed. */
  readonly isLive: boolean;
  readonly problem?: Problem;
}

export const liveKey = (list: string) => ['live', list];

const watcherCounts = new Map<string, number>();
const read = (list: string) => queryClient.getQueryData<Watched>(liveKey(list));

function write(list: string, watched: Watched): void {
  if (watcherCounts.has(list)) queryClient.setQueryData(liveKey(list), watched);
}

const socket: Socket<ServerMessages, ClientMessages> = io({
  autoConnect: false,
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  reconnectionDelay: 500,
  reconnectionDelayMax: 3000,
  auth(give) {
    const credentials = currentCredentials();
    give(credentials ? staffHeaders(credentials) : {});
  },
});

function connect(): void {
  if (currentCredentials() && !isLocked() && !socket.active) socket.connect();
}

/** Takes a whole list: on connecting, and after a gap. The cache is written at once, before any later patch is read. */
function fetchList(list: string): void {
  if (!socket.connected || !watcherCounts.has(list)) return;
  socket.timeout(ANSWER_WITHIN_MS).emit('watch', list, (error: Error | null, answer) => {
    if (error) fail(list, UNREACHABLE);
    else if ('problem' in answer) fail(list, answer.problem);
    else write(list, { snapshot: answer, isLive: true });
  });
}

/** After a passing fault the rows stay, marked as not live. After a refusal they go. */
function fail(list: string, cause: Problem): void {
  const isPassing = cause.status >= 500;
  write(list, { snapshot: isPassing ? read(list)?.snapshot : undefined, isLive: false, problem: cause });
  if (isPassing && socket.connected) setTimeout(() => fetchList(list), RETRY_MS);
}

function takePatch(patch: Patch): void {
  const { snapshot, isLive } = read(patch.list) ?? {};
  if (!snapshot || !isLive) return;
  const follows = patch.sequence === snapshot.sequence + 1;
  write(patch.list, { snapshot: follows ? applyPatch(snapshot, patch) : snapshot, isLive: follows });
  if (!follows) fetchList(patch.list);
}

let hasBeenConnected = false;

socket.on('patch', takePatch);
socket.on('ended', (list, cause) => {
  fail(list, cause);
  void refreshCalls();
});
socket.on('connect', () => {
  for (const list of watcherCounts.keys()) fetchList(list);
  if (hasBeenConnected) void refreshCalls();
  hasBeenConnected = true;
});
socket.on('disconnect', (reason) => {
  for (const list of watcherCounts.keys()) write(list, { ...read(list), isLive: false });
  // Socket.IO takes this as final. Connecting again finds out whether it is.
  if (reason === 'io server disconnect') connect();
});
socket.on('connect_error', (error) => {
  const cause = problem.safeParse((error as { data?: unknown }).data).data ?? UNREACHABLE;
  // A call finds out whether the session has ended, is locked, or only needs new tokens.
  if (cause.status === 401) return void send(getMe, {}).then(connect, () => setTimeout(connect, RETRY_MS));
  for (const list of watcherCounts.keys()) fail(list, cause);
  if (!socket.active) setTimeout(connect, RETRY_MS);
});

onCredentialsChange(() => socket.disconnect());
// The heartbeat would notice too, but only after many seconds of looking live.
addEventListener('offline', () => socket.io.engine.close());

/** Keeps a list in the query cache up to date, until every caller has called what this returns. */
export function watch(list: string, healthServiceId: string): () => void {
  // For the proxy, which keeps a health service's sockets together.
  socket.io.opts.query = { service: healthServiceId };
  const others = watcherCounts.get(list) ?? 0;
  watcherCounts.set(list, others + 1);
  connect();
  if (others === 0) fetchList(list);

  return () => {
    const remaining = (watcherCounts.get(list) ?? 1) - 1;
    if (remaining > 0) return void watcherCounts.set(list, remaining);
    write(list, { isLive: false });
    watcherCounts.delete(list);
    if (socket.connected) socket.emit('unwatch', list);
  };
}
