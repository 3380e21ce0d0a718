import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

it('loses nothing through each fault, and notices a planted loss', async () => {
  const args = 'dist/apps/bench/drills/main.js all --short --plant --log eventstore'.split(' ');
  const { code, stdout, stderr } = await promisify(execFile)(process.execPath, args).catch((failure) => failure);
  const [drilled, planted] = stdout.split(/^FAIL a planted loss.*\n/m);

  expect(drilled + stderr).toMatch(/^ok +kill-api, .*contention on eventstore: [1-9]\d+ acknowledged/);
  expect(code).toBe(1);
  for (const harm of [
    'A note was acknowledged and is not in the log',
    'A note is in the log twice',
    'differs from the log',
    'The answers in ipus differ',
    'did not converge',
    'was never sent',
    'was sent twice',
  ])
    expect(planted).toContain(harm);
}, 900_000);
