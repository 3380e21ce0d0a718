import type { Socket } from 'socket.io';

/** Several times the largest list, which may follow another down a slow line. */
export const MAX_BACKLOG_CHARACTERS = 8_000_000;

/** Ends a connection that takes in less than it is sent. Its browser connects again, and starts from whole lists. */
export function dropWhenSlow({ conn }: Pick<Socket, 'conn'>, onDrop: () => void): void {
  let backlog = 0;
  // The transport takes what waits only once it has written all that it took before.
  conn.on('flush', () => (backlog = 0));
  conn.on('packetCreate', function count({ data }: { data?: unknown }) {
    if (backlog <= MAX_BACKLOG_CHARACTERS) return void (backlog += typeof data === 'string' ? data.length : 0);
    conn.off('packetCreate', count);
    onDrop();
    setImmediate(() => conn.close(true));
  });
}
