import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { connect, createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { StartupError } from '#platform/config';
import { isRoot } from './programs.js';

const storedSecrets = z.object({ password: z.string(), secret: z.string().optional() });

function defaultPath(demo: boolean): string {
  const parent = isRoot() ? '/var/lib' : (process.env.XDG_DATA_HOME ?? join(homedir(), '.local', 'share'));
  return join(parent, demo ? 'wardlight-demo' : 'wardlight');
}

/** Where an embedded installation keeps its Postgres cluster and its generated secrets. */
export class DataFolder {
  readonly postgres: string;

  private constructor(readonly path: string) {
    this.postgres = join(path, 'postgres');
  }

  static open(given: string | undefined, { demo, create }: { demo: boolean; create: boolean }): DataFolder {
    const path = resolve(given ?? defaultPath(demo));
    if (!create && !existsSync(join(path, 'postgres'))) {
      throw new StartupError(`There is no Wardlight data in ${path}. Check WARDLIGHT_DATA and --demo.`);
    }
    try {
      mkdirSync(path, { recursive: true });
      accessSync(path, constants.W_OK);
      return new DataFolder(realpathSync(path));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new StartupError(`Cannot write to ${path} (${code}). Set WARDLIGHT_DATA to a folder of your own.`);
    }
  }

  /** Undefined if another process has the folder. The lock is a listening socket, so it ends with its process. */
  async lock(): Promise<{ close(): void } | undefined> {
    const name = `wardlight-${createHash('sha256').update(this.path).digest('hex').slice(0, 24)}`;
    const isFile = process.platform !== 'linux';
    const address = isFile ? join(tmpdir(), name) : `\0${name}`;
    if (isFile && !(await answers(address))) rmSync(address, { force: true });

    const server = createServer((socket) => socket.destroy());
    try {
      await once(server.listen(address), 'listening');
      return server;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
      throw error;
    }
  }

  /** Made on the first start. A secret that was given in the environment is never written down. */
  secrets(givenSecret: string | undefined): { password: string; secret: string } {
    const file = join(this.path, 'secrets.json');
    if (!existsSync(file) && !existsSync(this.postgres)) {
      const random = () => randomBytes(32).toString('hex');
      const made = { password: random(), secret: givenSecret ? undefined : random() };
      writeFileSync(file, JSON.stringify(made, null, 2), { mode: 0o600, flush: true });
    }

    let stored;
    try {
      stored = storedSecrets.parse(JSON.parse(readFileSync(file, 'utf8')));
    } catch {
      throw new StartupError(
        `Cannot read ${file}, and the data is of no use without it. Restore it, or check its owner.`,
      );
    }
    const secret = givenSecret ?? stored.secret;
    if (!secret) throw new StartupError('This data was created with a WARDLIGHT_SECRET. Set it again.');
    return { password: stored.password, secret };
  }

  /** The new secret is on the disk, beside the old, before `adopt` puts the data under it. */
  readonly keepSecret = async (secret: string, adopt?: () => Promise<void>): Promise<void> => {
    const [file, next] = [join(this.path, 'secrets.json'), join(this.path, 'secrets.next.json')];
    const { password } = this.secrets(secret);
    writeFileSync(next, JSON.stringify({ password, secret }, null, 2), { mode: 0o600, flush: true });
    await adopt?.();
    renameSync(next, file);
  };
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  const [outcome] = await Promise.allSettled([once(socket, 'connect')]);
  socket.destroy();
  return outcome.status === 'fulfilled';
}
