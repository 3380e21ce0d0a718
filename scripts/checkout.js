// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
process.chdir(ROOT);
process.env.PATH = join(ROOT, 'node_modules', '.bin') + delimiter + process.env.PATH;

/** Ends this script if the command fails. */
export function run(command, args, environment = {}) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, ...environment } });
  if (status === 0) return;
  console.error(`Failed: ${command} ${args.join(' ')}${error ? ` (${error.message})` : ''}`);
  process.exit(status || 1);
}

/** Does `work` unless it was last done for this same `fingerprint`. */
function unlessDone(stampFile, fingerprint, work) {
  const digest = createHash('sha256').update(fingerprint).digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === digest) return;
  rmSync(stampFile, { force: true });
  work();
  writeFileSync(stampFile, digest);
}

const INSTALLED = 'node_modules/.installed';
const lockfile = () => (existsSync('package-lock.json') ? readFileSync('package-lock.json') : '');

export function install() {
  unlessDone(INSTALLED, lockfile(), () => {
    console.error('Installing packages');
    // Otherwise these are inherited from "npm install -g" or "npm pack --dry-run".
    const here = ['--global=false', '--dry-run=false', `--prefix=${ROOT}`];
    run('npm', ['ci', ...here, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']);
  });
}

export const noteInstalled = () => unlessDone(INSTALLED, lockfile(), () => undefined);

const isTest = (path) => /\.spec\.ts$|(^|\/)test\/|^apps\/e2e\//.test(path);
const isWeb = (path) => path.startsWith('apps/web/');
const isShared = (path) => /^libs\/(kernel|[^/]+\/(contract|domain))\//.test(path);

function fingerprintOf(isIncluded) {
  const sources = ['apps', 'libs', 'migrations', 'projections']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    .filter((path) => /\.\w+$/.test(path) && !isTest(path) && isIncluded(path));
  return ['package.json', 'tsconfig.json', 'tsconfig.build.json', 'scripts/bundle.js', ...sources]
    .map((path) => `${path} ${statSync(path).mtimeMs}`)
    .join();
}

export function buildServer() {
  unlessDone(
    'dist/.server-built',
    fingerprintOf((path) => !isWeb(path)),
    () => {
      console.error('Building the server');
      run('nest', ['build']);
      run('node', ['scripts/bundle.js']);
    },
  );
}

export function build() {
  buildServer();
  unlessDone(
    'dist/.web-built',
    fingerprintOf((path) => isWeb(path) || isShared(path)),
    () => {
      console.error('Building the web app');
      run('vite', ['build', 'apps/web', '--logLevel=warn']);
    },
  );
}
