import { randomUUID } from 'node:crypto';

async function ask(address: string, request: RequestInit): Promise<string> {
  const response = await fetch(address, request);
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

/** A new demo in the process of `main.ts`, which Playwright's configuration starts. */
export async function startDemo(settings: Record<string, string>) {
  const address = `${process.env.TEST_DEMOS_URL}/${randomUUID()}`;
  const headers = { 'Content-Type': 'application/json' };
  const url = await ask(address, { method: 'PUT', headers, body: JSON.stringify(settings) });
  return { url, close: () => ask(address, { method: 'DELETE' }) };
}
