import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { SANDBOX } from '#demo/domain';
import { patientHeaders, staffHeaders } from '#identity/contract';
import { Accounts, OneTimeCodes, Sessions } from '#identity/server';
import { PRIVILEGES } from '#kernel';
import { CANARY } from '#testing/access';

const AREAS = [];
for (const file of readdirSync('libs').map((area) => resolve('libs', area, 'test/access.ts'))) {
  if (existsSync(file)) AREAS.push((await import(file)).default);
}

export const nameOf = ({ method, path }) => `${method} ${path}`;

/** Gives the Sandbox each area's records, and returns a sample of every call, with the user whom they work for. */
export async function gatherSamples(app) {
  const owner = await app.newUser(PRIVILEGES, SANDBOX.id, `${CANARY} Owner`);
  const colleague = await app.newUser(PRIVILEGES, SANDBOX.id, `${CANARY} Colleague`);
  const samples = [];
  for (const samplesOf of AREAS) samples.push(...(await samplesOf({ app, owner, colleague })));
  return { owner, samples };
}

/** A session of the kind that an access rule asks for. Some calls end the session that makes them. */
export async function freshSession(app, user, healthServiceId, access, patientId = randomUUID()) {
  const sessions = app.api.app.get(Sessions);
  if (access === 'patient')
    return user.with(patientHeaders(await sessions.startForPatient(healthServiceId, patientId, 60)));
  const account = await app.api.app.get(Accounts).active(healthServiceId, user.id);
  const grant = await sessions.start(account, { kind: access === 'secondFactor' ? access : 'staff' });
  if (access === 'secondFactor') await app.api.app.get(OneTimeCodes).keep(user.id, `login ${grant.id}`, null, 60);
  if (access === 'locked') await sessions.setLocked(grant.id, true);
  return user.with(staffHeaders(grant));
}
