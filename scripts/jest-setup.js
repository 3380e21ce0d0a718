import { fork } from 'node:child_process';
import { once } from 'node:events';

/** One Postgres and one Redis for the whole run, from a process that stops them when this one goes. */
export default async function startServices() {
  const services = fork('libs/testing/services/main.ts', {
    execArgv: ['--import=./scripts/from-source.js'],
  });
  const [addresses] = await Promise.race([once(services, 'message'), once(services, 'exit')]);
  if (typeof addresses !== 'object') throw new Error('Postgres and Redis could not be started.');
  Object.assign(process.env, addresses);
  globalThis.services = services;
}
