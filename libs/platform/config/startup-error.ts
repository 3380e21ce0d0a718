/** Stops the program with one line that says what is wrong and what to do. */
export class StartupError extends Error {
  override name = 'StartupError';
}

/** Names a service by its address without giving away the password in it. */
export function unreachable(service: string, setting: string, url: string, cause: unknown): StartupError {
  const address = /^\w[\w+]*:\/\/(?:.*@)?([^/?]*)/.exec(url)?.[1] ?? 'its address';
  const { message, code } = cause as NodeJS.ErrnoException;
  const reason = (message === '' ? code : message)?.split('\n')[0];
  return new StartupError(`Cannot use ${service} at ${address} (${reason}). Start it, or correct ${setting}.`);
}
