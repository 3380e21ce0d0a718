import { z } from 'zod';

const MARGIN_SECONDS = 120;
const granted = z.object({ access_token: z.string(), expires_in: z.coerce.number().default(0) });

let last: { address: string; token: string; untilMs: number } | undefined;

/** A token by OAuth's client credentials grant. The address's user and password are the client's, and its query holds the scope. */
export async function mailToken(address: string, timeoutMs: number): Promise<string> {
  if (last?.address === address && performance.now() < last.untilMs) return last.token;
  const { origin, pathname, username, password, searchParams } = new URL(address);
  const client = { client_id: decodeURIComponent(username), client_secret: decodeURIComponent(password) };
  const response = await fetch(origin + pathname, {
    method: 'POST',
    body: new URLSearchParams({ ...Object.fromEntries(searchParams), ...client, grant_type: 'client_credentials' }),
    redirect: 'error',
    signal: AbortSignal.timeout(timeoutMs),
  });
  const { data } = granted.safeParse(await response.json().catch(() => undefined));
  if (!data) throw new Error(`status ${response.status}`);
  last = { address, token: data.access_token, untilMs: performance.now() + (data.expires_in - MARGIN_SECONDS) * 1000 };
  return last.token;
}

export const forgetMailToken = () => void (last = undefined);
