import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statfsSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { resolve } from 'node:path';
import { build, install, run } from './checkout.js';

// All that runs here makes much short-lived garbage, and collects it less often with room for it.
process.env.NODE_OPTIONS ??= `--max-semi-space-size=64 --require=${JSON.stringify(resolve('scripts/short-lived.cjs'))}`;

// The tests make and delete some 100,000 files of Postgres's, which is much quicker in memory.
const MEMORY = '/dev/shm';
const freeBytes = ({ bavail, bsize }) => bavail * bsize;
if (existsSync(MEMORY) && freeBytes(statfsSync(MEMORY)) > 8e9) process.env.TMPDIR ??= MEMORY;

const jest = (args, environment) =>
  run(
    'node',
    ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning', 'node_modules/jest/bin/jest.js', ...args],
    // The runner's workers would colour even what goes to a file.
    { ...(!process.stderr.isTTY && { FORCE_COLOR: '0' }), ...environment },
  );

/** Each takes the arguments of its tool: usually paths. */
const STEPS = {
  lint(paths) {
    const targets = paths.length > 0 ? paths : ['.'];
    run('oxfmt', ['--check', '--no-error-on-unmatched-pattern', ...targets]);
    for (const config of ['.oxlintrc.jsonc', '.oxlintrc.typed.jsonc'])
      run('oxlint', [`--config=${config}`, '--no-error-on-unmatched-pattern', ...targets]);
    run('depcruise', ['apps', 'libs', 'migrations', 'projections']);
  },
  types() {
    run('tsc', ['--noEmit']);
    run('tsc', ['--project', 'apps/web']);
  },
  quick: (args) => jest(args, { TEST_QUICK: '1' }),
  jest(args) {
    // The command line's tests and the drills run the built program.
    if (args.length === 0 || args.some((path) => /^apps\/(cli|bench)|upgrade/.test(path))) build();
    jest(args);
  },
  browser(args) {
    build();
    run('playwright', ['test', ...args]);
  },
};

function testArea(area) {
  const folders = [`libs/${area}`, `projections/${area}`, `apps/web/src/${area}`, `apps/e2e/${area}`].filter(
    existsSync,
  );
  if (folders.length === 0) {
    console.error(`"${area}" is neither an area nor one of the steps ${Object.keys(STEPS).join(', ')}.`);
    process.exit(1);
  }
  STEPS.jest(folders);
  if (existsSync(`apps/e2e/${area}`)) STEPS.browser([`apps/e2e/${area}`]);
}

/** Runs steps in order, each as a process of its own, until one fails. */
async function inTurn(steps, priority) {
  for (const step of steps) {
    const startedMs = Date.now();
    const child = fork(import.meta.filename, [step]);
    if (priority) setPriority(child.pid, priority);
    const [code] = await once(child, 'exit');
    console.error(`${step} ${code === 0 ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - startedMs) / 1000)} s`);
    if (code === 0) continue;
    process.exitCode = 1;
    return;
  }
}

install();
const [choice, ...args] = process.argv.slice(2);
// Jest and the journeys run in turn: side by side on two cores they take longer.
// Linting takes the moments in which the tests are waiting. Oxlint checks the types, so that step is not repeated.
if (!choice) await Promise.all([inTurn(['lint'], constants.priority.PRIORITY_LOW), inTurn(['jest', 'browser'])]);
else if (Object.hasOwn(STEPS, choice)) STEPS[choice](args);
else testArea(choice);
