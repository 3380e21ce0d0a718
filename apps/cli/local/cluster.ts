import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { StartupError } from '#platform/config';
import { ensureProgram, isRoot } from './programs.js';

export const DATABASE_USER = 'wardlight';
const OLDEST_MAJOR = 14;

/**
 * Runs a program, and interrupts it once our end of its standard input closes. That happens however this process
 * ends, so not even SIGKILL leaves a Postgres behind.
 */
const WATCHED = 'exec 4<&0; ( (read -r _ <&4; kill -INT $$) >/dev/null 2>&1 & ); exec "$@" </dev/null 4<&-';

/** A Postgres cluster's folder, with the programs and the user that run it. */
export class Cluster {
  private readonly bin: string;
  private readonly user: { uid: number; gid: number } | undefined;
  readonly logFile: string;

  constructor(readonly folder: string) {
    const versionFile = join(folder, 'PG_VERSION');
    const major = fs.existsSync(versionFile) ? Number(fs.readFileSync(versionFile, 'utf8')) : undefined;
    this.bin = dirname(fs.realpathSync(postgresProgram(major)));
    this.user = isRoot() ? unprivilegedUser(folder) : undefined;
    this.logFile = `${folder}.log`;
  }

  /** Builds the cluster beside its folder and then renames it, so that an interrupted start leaves no half of one. */
  createIfMissing(password: string): void {
    if (fs.existsSync(this.folder)) return;
    const draft = `${this.folder}-new`;
    fs.rmSync(draft, { recursive: true, force: true });
    fs.mkdirSync(draft, { mode: 0o700 });
    fs.writeFileSync(join(draft, 'password'), password);
    if (this.user) fs.chownSync(draft, this.user.uid, this.user.gid);

    const { status, stderr } = this.reaching(draft, (path, handle) => {
      const options = ['--auth=scram-sha-256', `--pwfile=${path}/password`, '--encoding=UTF8', '--locale=C'];
      return spawnSync(join(this.bin, 'initdb'), ['-D', `${path}/data`, '-U', DATABASE_USER, ...options], {
        ...this.user,
        cwd: '/',
        stdio: ['ignore', 'ignore', 'pipe', handle],
      });
    });
    if (status !== 0) throw new StartupError(`Postgres could not create its files: ${lastLine(String(stderr))}`);
    fs.renameSync(join(draft, 'data'), this.folder);
    fs.rmSync(draft, { recursive: true });
  }

  /** Closing the child's standard input stops it cleanly. */
  spawn(settings: Record<string, string | number>): ChildProcess {
    const log = fs.openSync(this.logFile, 'w', 0o600);
    const options = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    const child = this.reaching(this.folder, (path, handle) =>
      spawn('/bin/sh', ['-c', WATCHED, 'sh', join(this.bin, 'postgres'), '-D', path, ...options], {
        ...this.user,
        cwd: '/',
        // In its own process group, so that Ctrl-C reaches us first and the database is the last thing to stop.
        detached: true,
        stdio: ['pipe', log, log, handle],
      }),
    );
    fs.closeSync(log);
    return child;
  }

  lastLogLine(): string {
    const log = fs.readFileSync(this.logFile, 'utf8');
    return /(?:FATAL|PANIC): +(.*)/.exec(log)?.[1] ?? lastLine(log);
  }

  /** Postgres's user may not be allowed through the folders above ours, so on Linux it is handed the folder itself. */
  private reaching<Result>(folder: string, run: (path: string, handle: number) => Result): Result {
    const isBlocked = this.user && spawnSync('test', ['-x', folder], { ...this.user, cwd: '/' }).status !== 0;
    if (isBlocked && process.platform !== 'linux') {
      throw new StartupError(
        `Postgres does not run as root, and its user cannot reach ${folder}. Move WARDLIGHT_DATA.`,
      );
    }
    const handle = fs.openSync(folder, 'r');
    try {
      return run(isBlocked ? '/proc/self/fd/3' : folder, handle);
    } finally {
      fs.closeSync(handle);
    }
  }
}

const lastLine = (text: string) => text.trim().split('\n').at(-1) ?? '';

export function postgresProgram(major: number | undefined): string {
  return ensureProgram({
    title: major ? `Postgres ${major}, which this data was made with,` : 'Postgres',
    names: ['postgres'],
    homes: ['/usr/lib/postgresql', '/opt/homebrew/opt', '/usr/local/opt'],
    suits(path) {
      const found = Number(/\d+/.exec(String(spawnSync(path, ['--version']).stdout))?.[0]);
      return (major ? found === major : found >= OLDEST_MAJOR) && fs.existsSync(join(dirname(path), 'initdb'));
    },
    packages: {
      conda: major ? `postgresql=${major}` : 'postgresql',
      apt: major ? `postgresql-${major}` : 'postgresql',
      dnf: 'postgresql-server',
      brew: `postgresql@${major ?? 17}`,
    },
  });
}

/** Postgres refuses to run as root. An existing cluster is run by whoever owns it. */
function unprivilegedUser(folder: string): { uid: number; gid: number } {
  const owner = fs.statSync(folder, { throwIfNoEntry: false });
  if (owner?.uid) return { uid: owner.uid, gid: owner.gid };
  for (const name of ['postgres', 'nobody']) {
    const [uid, gid] = ['-u', '-g'].map((flag) => Number(spawnSync('id', [flag, name]).stdout));
    if (uid && gid) return { uid, gid };
  }
  throw new StartupError(
    'Postgres does not run as root, and there is no "postgres" or "nobody" user. Start as another user.',
  );
}
