import { v5 as uuidFrom } from 'uuid';
import { serve, type Instance } from '#apps/cli';
import { DEMO, SANDBOX, emailOf } from '#demo/domain';
import { createHealthService, healthServiceStream } from '#health-services/domain';
import { staffHeaders } from '#identity/contract';
import { Accounts, Sessions } from '#identity/server';
import { SYSTEM, keysOf, type Privilege } from '#kernel';
import { placementsOf } from '#patients/server';
import type { Config } from '#platform/config';
import { pause, type Teardown } from '#platform/time';
import { Client } from '#testing/client';
import { multiply, openKeptLog } from './demo-log.js';
import { fillBeds } from './hospital.js';

const EVENTS = 1_000_000;
const BEDS_EACH = 250;

export const SERVICE_IDS = [
  DEMO.id,
  SANDBOX.id,
  ...Array.from({ length: 18 }, (_, index) => uuidFrom(`service ${index}`, DEMO.id)),
];

/** How many of each kind every health service has, and their flags. */
export const STAFF = {
  doctor: [30, ['medicalTeam']],
  pharmacist: [10, ['pharmacyTeam', 'midIPUApprover']],
  antimicrobial: [6, ['amsTeam', 'kpiUser']],
  antithrombotic: [2, ['thromboticTeam']],
  opioid: [2, ['opioidTeam']],
  feed: [1, ['wardListManager']],
} satisfies Record<string, [number, Privilege[]]>;
export type StaffKind = keyof typeof STAFF;

const contextIn = (healthServiceId: string, { platform }: Instance) => ({
  healthServiceId,
  actor: SYSTEM,
  correlationId: healthServiceId,
  now: platform.clock.now(),
});

/** Signs in all the staff of a health service, whose accounts are made if they are not there. */
export async function staffOf(instance: Instance, healthServiceId: string) {
  if (!instance.api) throw new TypeError('Signing in needs an api.');
  const [accounts, sessions] = [instance.api.app.get(Accounts), instance.api.app.get(Sessions)];
  const staff = [];
  for (const kind of keysOf(STAFF)) {
    const [count, privileges] = STAFF[kind];
    for (let index = 0; index < count; index++) {
      const name = `${kind}-${SERVICE_IDS.indexOf(healthServiceId)}-${index}`;
      const account = { email: emailOf(name), name, privileges };
      const { id, state } = await accounts.create(account, contextIn(healthServiceId, instance));
      const headers = staffHeaders(await sessions.start({ ...state, id, healthServiceId }));
      staff.push({ kind, index, headers });
    }
  }
  return staff;
}

async function makeState(config: Config): Promise<void> {
  await multiply(config, EVENTS, SERVICE_IDS.slice(1));
  const instance = await serve(config);
  const { streams, progress, readModels, installation, maintenance } = instance.platform;
  // The benchmarks bring their own feed.
  await installation.set('demo days', '0');
  for (const [index, id] of SERVICE_IDS.entries()) {
    const { timeZone, midApproverLimits, patientNumberFormat } = SANDBOX;
    await streams.create(healthServiceStream, { id }, contextIn(id, instance), () =>
      createHealthService({ name: `Service ${index}`, timeZone, midApproverLimits, patientNumberFormat }),
    );
    const feed = (await staffOf(instance, id)).find(({ kind }) => kind === 'feed');
    await progress.catchUp();
    const inpatients = await placementsOf(readModels.of(id));
    await fillBeds(new Client(instance.url, feed?.headers), BEDS_EACH - inpatients.size);
  }
  while ((await maintenance.followers()).some(({ lagSeconds }) => lagSeconds > 0)) await pause(1000);
  await instance.close();
}

/** A whole state: a million events and 5,000 inpatients, over 20 health services with 50 staff each. */
export const openStateLog = (teardown: Teardown) => openKeptLog(teardown, { name: 'state', grow: makeState });
