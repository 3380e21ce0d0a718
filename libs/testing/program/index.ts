import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { settingsSchema } from '#platform/config';

type Environment = Record<string, string | undefined>;

/** Runs the built `wardlight` command, or the installed one that `TEST_PROGRAM` names, with only these settings. */
export function wardlight(args: string[], settings: Environment) {
  const inherited = Object.entries(process.env).filter(([name]) => !(name in settingsSchema.shape));
  const child = spawn(process.env.TEST_PROGRAM ?? resolve('bin/wardlight.js'), args, {
    env: { ...Object.fromEntries(inherited), ...settings },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += String(chunk)));
  const ended = once(child, 'close').then(([code]) => ({ code: code as number | null, output }));

  return {
    pid: child.pid,
    ended,
    output: () => output,
    /** The address that it prints once it is serving. */
    ready: () =>
      new Promise<string>((found, failed) => {
        const look = () => {
          const address = /(?:ready|checks are) at (https?:\/\/[^/\s]+)/.exec(output)?.[1];
          if (address) found(address);
        };
        child.stdout.on('data', look);
        look();
        void ended.then(() => failed(new Error(`Wardlight ended before it was ready:\n${output}`)));
      }),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
