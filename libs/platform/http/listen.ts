import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { StartupError, type Settings } from '#platform/config';

/** Starts listening, and returns the address to browse to. */
export async function listen(server: Server, { HOST, PORT }: Pick<Settings, 'HOST' | 'PORT'>): Promise<string> {
  try {
    await once(server.listen(PORT, HOST), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `Port ${PORT} is in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${HOST} port ${PORT} (${code}). Check HOST and PORT.`,
    );
  }
  return `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${(server.address() as AddressInfo).port}`;
}
