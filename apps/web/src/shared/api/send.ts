import type { z } from 'zod';
import { patientHeaders, refreshSession, staffHeaders, type StaffCredentials } from '#identity/contract';
import { HEADERS, Refusal, placeInput, problem, type CallContract, type OutputOf, type Problem } from '#kernel';
import { problemInWords } from '../form/in-words';
import { currentCopy, isOffline, setOffline, type CopyLabel } from '../offline/copy';
import { currentCredentials, expireSession, patientToken, renewSession, setLocked } from './credentials';
import { upload } from './upload';

const TIMEOUT_MS = 15_000;
const UPLOAD_TIMEOUT_MS = 600_000;

export interface SendOptions {
  readonly idempotencyKey?: string;
  /** The version of the record that the user is looking at. */
  readonly version?: number;
  readonly file?: Blob;
  /** Told how much of `file` has gone, from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
  readonly signal?: AbortSignal;
  /** Lets the call outlive its page. */
  readonly keepalive?: boolean;
  /** In place of the tab's session: the token from the first half of a login. */
  readonly credentials?: StaffCredentials;
}

export type Sendable<C extends CallContract> = z.input<C['input']>;

export const refusalFrom = ({ code, detail, status, fields }: Problem) =>
  new Refusal(code, problemInWords({ detail, fields }), status, fields);

const noAnswer = () =>
  new Refusal(
    'NO_ANSWER',
    'Wardlight did not answer. Check your connection, then try again: nothing will be done twice.',
    503,
  );

const notYetThere = () =>
  new Refusal(
    'NOT_YET_THERE',
    'Wardlight is behind with recent changes. If this was just saved, do not enter it again: it will appear by itself.',
    404,
  );

function fileNameIn(disposition: string | null): string | undefined {
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(disposition ?? '')?.[1];
  return encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/.exec(disposition ?? '')?.[1];
}

/** The position of this tab's last command. Reads wait for it, so nobody sees their own change missing. */
let lastPosition: string | undefined;

let refreshing: Promise<void> | undefined;

/** Gets a mobile session new tokens, once for all the calls that were refused together. Says whether it has them. */
async function refresh(refused: StaffCredentials): Promise<boolean> {
  const { refreshToken, deviceID, state } = refused;
  if (refreshToken && deviceID && refused === currentCredentials()) {
    refreshing ??= send(refreshSession, { refreshToken, deviceID, state })
      .then(({ output }) => renewSession(output))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal && error.status === 401)) throw error;
      })
      .finally(() => (refreshing = undefined));
    await refreshing;
  }
  return currentCredentials()?.state === state && currentCredentials()?.token !== refused.token;
}

function sessionHeaders({ access }: CallContract, credentials: StaffCredentials | undefined) {
  const token = access === 'patient' && patientToken();
  if (token) return patientHeaders(token);
  if (credentials) return staffHeaders(credentials);
  if (access !== 'public') throw new Refusal('NOT_SIGNED_IN', 'No authentication token available', 401);
  return {};
}

type CopyReader = (call: CallContract, input: unknown, copy: CopyLabel) => Promise<unknown>;
let readCopy: CopyReader | undefined;

/** `reader` gives what the offline copy knows of a query, or undefined. */
export const answerOfflineWith = (reader: CopyReader) => void (readCopy = reader);

/** Makes one call, or answers it from the offline copy. Every failure is thrown as a `Refusal` that can be shown. */
export async function send<C extends CallContract>(
  call: C,
  input: Sendable<C>,
  options: SendOptions = {},
): Promise<{ output: OutputOf<C>; stale: boolean }> {
  async function fromCopy() {
    const copy = call.kind === 'query' && currentCopy();
    const output = copy ? await readCopy?.(call, input, copy) : undefined;
    return output === undefined ? undefined : { output: output as OutputOf<C>, stale: false };
  }
  const kept = isOffline() ? await fromCopy() : undefined;
  if (kept) return kept;
  try {
    return await sendToServer(call, input, options);
  } catch (error) {
    const isAway = error instanceof Refusal && error.status >= 502 && !options.signal?.aborted;
    const standIn = isAway ? await fromCopy() : undefined;
    if (!standIn) throw error;
    setOffline(true);
    return standIn;
  }
}

export async function sendToServer<C extends CallContract>(
  call: C,
  input: Sendable<C>,
  options: SendOptions = {},
): Promise<{ output: OutputOf<C>; stale: boolean }> {
  const { idempotencyKey, version, file, onProgress, signal, keepalive } = options;
  const isForStaff = call.access !== 'public' && call.access !== 'patient';
  const credentials = isForStaff ? (options.credentials ?? currentCredentials()) : undefined;
  const { url, body } = placeInput(call, input);
  const headers = new Headers(sessionHeaders(call, credentials));
  if (body) headers.set('content-type', 'application/json');
  if (idempotencyKey) headers.set(HEADERS.idempotencyKey, idempotencyKey);
  if (version !== undefined) headers.set(HEADERS.ifMatch, `"${version}"`);
  if (call.kind === 'query' && lastPosition) headers.set(HEADERS.minPosition, lastPosition);
  const timeout = AbortSignal.timeout(file ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);

  let response: Response;
  let answer: unknown;
  try {
    const either = signal ? AbortSignal.any([signal, timeout]) : timeout;
    response = await (file && onProgress
      ? upload(url, { headers, file, signal: either }, onProgress)
      : fetch(url, { method: call.method, headers, body: file ?? body, signal: either, keepalive }));
    const fileName = fileNameIn(response.headers.get('content-disposition'));
    const content = fileName && (await response.blob());
    if (response.status !== 204)
      answer = content ? new File([content], fileName, { type: content.type }) : await response.json();
  } catch {
    throw noAnswer();
  }

  if (!response.ok) {
    const refused = problem.safeParse(answer).data;
    if (refused?.code === 'SESSION_LOCKED') setLocked(true);
    else if (response.status === 401 && credentials) {
      if (await refresh(credentials)) return sendToServer(call, input, options);
      expireSession(credentials);
    }
    if (call.kind === 'query' && response.status === 404 && response.headers.has(HEADERS.stale)) throw notYetThere();
    throw refused ? refusalFrom(refused) : noAnswer();
  }
  if (call.kind === 'command') lastPosition = (answer as { position?: string } | undefined)?.position ?? lastPosition;
  return { output: answer as OutputOf<C>, stale: response.headers.has(HEADERS.stale) };
}
