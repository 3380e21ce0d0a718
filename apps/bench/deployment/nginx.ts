import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureProgram } from '#apps/cli/local';
import type { Teardown } from '#platform/time';
import { eventually } from '#testing/client';
import { temporaryFolder } from '#testing/services';

/** The file that operators are given, with loopback addresses and without its certificate. */
function siteFor(port: number, apiPorts: readonly number[]): string {
  return readFileSync('docs/nginx.conf', 'utf8')
    .replace(/10\.0\.0\.1(\d):3000/g, (_, number) => `127.0.0.1:${apiPorts[Number(number) - 1]}`)
    .replace('listen 443 ssl', `listen 127.0.0.1:${port} backlog=4096`)
    .replace(/^ *ssl_.*\n/gm, '');
}

/** As root, nginx insists that its user and group exist, and some builds default to a group that Debian lacks. */
function ownAccount(): string {
  return ['-un', '-gn'].map((part) => `"${execFileSync('id', [part], { encoding: 'utf8' }).trim()}"`).join(' ');
}

/** One process, so that it has one id and leaves no workers behind. */
export async function startNginx(teardown: Teardown, port: number, apiPorts: readonly number[]) {
  const program = ensureProgram({
    title: 'nginx',
    names: ['nginx', '../sbin/nginx'],
    packages: { conda: 'nginx', apt: 'nginx-light', dnf: 'nginx', brew: 'nginx' },
  });
  const { path } = teardown.closing(temporaryFolder());
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${path}/${use};`);
  const file = join(path, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; master_process off; pid ${path}/pid; error_log stderr crit;
     ${process.getuid?.() === 0 ? `user ${ownAccount()};` : ''}
     events { worker_connections 16384; }
     http { access_log off; ${scratch.join(' ')}\n${siteFor(port, apiPorts)} }`,
  );

  const nginx = spawn(program, ['-p', path, '-c', file, '-e', 'stderr'], { stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(nginx, 'exit');
  teardown.add(() => nginx.kill() && exited);
  await eventually(async () => nginx.exitCode ?? (await fetch(`http://127.0.0.1:${port}/metrics`)).text());
  if (nginx.exitCode !== null) throw new Error('nginx did not start.');
  return { pid: nginx.pid };
}
