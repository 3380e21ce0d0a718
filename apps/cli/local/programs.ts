import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { StartupError } from '#platform/config';

export const isRoot = () => process.getuid?.() === 0;

/** Where programs that we install from conda-forge go. Root's are put where Postgres's own user can run them. */
const OWN_PROGRAMS = join(isRoot() ? '/var/cache' : join(homedir(), '.cache'), 'wardlight');

export interface Program {
  readonly title: string;
  /** Its executable, under each name that it may have. */
  readonly names: readonly string[];
  /** Folders whose subfolders each hold a `bin` to look in. */
  readonly homes?: readonly string[];
  /** Whether this copy will do. */
  readonly suits?: (path: string) => boolean;
  readonly packages: { readonly conda?: string; readonly apt: string; readonly dnf: string; readonly brew: string };
}

const binsUnder = (home: string) =>
  existsSync(home)
    ? readdirSync(home)
        .sort()
        .reverse()
        .map((entry) => join(home, entry, 'bin'))
    : [];

function findProgram({ names, homes = [], suits = () => true }: Pick<Program, 'names' | 'homes' | 'suits'>) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...[...homes, OWN_PROGRAMS].flatMap(binsUnder)];
  const candidates = folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .filter((path) => existsSync(path));
  return candidates.find((path) => suits(realpathSync(path)));
}

const has = (name: string) => findProgram({ names: [name] }) !== undefined;

/** The ways to install a program here, best first. Each is a list of commands. */
function installers({ conda, apt, dnf, brew }: Program['packages']): string[][][] {
  const ways: string[][][] = [];
  const condaTool = ['micromamba', 'mamba', 'conda'].find(has);
  if (conda && condaTool) {
    const folder = join(OWN_PROGRAMS, conda.replace(/\W/g, '-'));
    ways.push([[condaTool, 'create', '-q', '-y', '-p', folder, '--override-channels', '-c', 'conda-forge', conda]]);
  }
  if (isRoot() && has('apt-get'))
    ways.push([
      ['apt-get', 'update'],
      ['apt-get', 'install', '-y', apt],
    ]);
  if (isRoot() && has('dnf')) ways.push([['dnf', 'install', '-y', dnf]]);
  if (!isRoot() && has('brew')) ways.push([['brew', 'install', brew]]);
  return ways;
}

/** The path of a program on this machine. One that is missing is installed, with a line that says so. */
export function ensureProgram(program: Program): string {
  const { title, packages } = program;
  let found = findProgram(program);
  for (const commands of found ? [] : installers(packages)) {
    console.error(`${title} is not on this machine. Installing it: ${commands.at(-1)?.join(' ')}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    commands.every(
      ([name = '', ...args]) => spawnSync(name, args, { env, stdio: ['ignore', 'ignore', 2] }).status === 0,
    );
    found = findProgram(program);
    if (found) break;
  }
  if (found) return found;

  const byHand =
    process.platform === 'darwin'
      ? `brew install ${packages.brew}`
      : has('dnf')
        ? `sudo dnf install ${packages.dnf}`
        : `sudo apt-get install ${packages.apt}`;
  throw new StartupError(`${title} is needed and is not on this machine. Install it with: ${byHand}`);
}

/** A loopback port that nothing is using just now. */
export function freePort(): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer().on('error', reject);
    server.listen(0, '127.0.0.1', () => {
      const { port } = server.address() as { port: number };
      server.close(() => resolve(port));
    });
  });
}
