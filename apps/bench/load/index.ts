import { serve } from '#apps/cli';
import { Dice } from '#demo/domain';
import { sum } from '#kernel';
import { placementsOf } from '#patients/server';
import { inParallel, pause, type Teardown } from '#platform/time';
import { getReport } from '#reports/contract';
import { setTeamHours } from '#stewardship/contract';
import { Caller } from '../caller.js';
import { startDeployment } from '../deployment/index.js';
import { percentile } from '../method.js';
import { SERVICE_IDS, openStateLog, staffOf } from '../state-log.js';
import { watchMemory } from './memory.js';
import { Service } from './service.js';
import { Tally } from './tally.js';
import { connect, feed, work } from './users.js';

const SECONDS = Number(process.env.BENCH_SECONDS ?? 600);
/** Each has 50 users and a laboratory. The log is the same however many are at work. */
const AT_WORK = SERVICE_IDS.slice(0, Number(process.env.BENCH_SERVICES ?? SERVICE_IDS.length));
const WARM_MS = 10_000;
const LAST_PATCHES_MS = 3000;
/** So that doctors can take emergency codes at whatever hour this runs. */
const NEVER_IN = { from: '00:00', until: '00:00', atWeekends: true, closedDays: [] };

export async function measure(teardown: Teardown) {
  const { platform, count, storage } = await openStateLog(teardown);
  const tally = new Tally();
  const signingIn = await serve(platform.config, { role: 'api' });
  const services = [];
  for (const id of AT_WORK) {
    const inpatients = await placementsOf(platform.readModels.of(id));
    services.push({
      inpatients: inpatients.size,
      staff: await staffOf(signingIn, id),
      service: new Service(id, tally),
    });
  }
  await signingIn.close();

  const { url, apis, members } = await startDeployment(teardown, { settings: storage });
  const memory = watchMemory(
    teardown,
    members.map(({ pid }) => pid),
  );
  const people = services.flatMap(({ staff, service }) =>
    staff.map((member) => ({ ...member, service, caller: new Caller(url, member.headers) })),
  );
  const users = people.filter(({ kind }) => kind !== 'feed');
  console.error(`Connecting ${users.length} users`);
  await inParallel(users, 8, async (user) => teardown.closing(await connect(user)));

  const stewards = users.filter(({ kind, index }) => kind === 'antimicrobial' && index === 0);
  for (const { caller } of stewards) await caller.call(setTeamHours, NEVER_IN);
  // So that the answers' tables are filled, as they would be after a day's use.
  await inParallel(apis, apis.length, async (api) => {
    for (const { headers } of stewards)
      await new Caller(api.url, headers).call(getReport, { name: 'antimicrobial-use' });
  });

  console.error(`Working for ${SECONDS} s`);
  // One each, because a signal slows with every listener that it has.
  const working = people.map((person, seed) => {
    const over = new AbortController();
    return { over, done: (person.kind === 'feed' ? feed : work)(person, new Dice(seed), over.signal) };
  });
  await pause(WARM_MS);
  tally.startTiming();
  memory.startTiming();
  await pause(SECONDS * 1000);
  for (const { over } of working) over.abort();
  await Promise.all(working.map(({ done }) => done));
  await pause(LAST_PATCHES_MS);
  for (const { service } of services) service.giveUp();

  const { command, live, query, report, presence, message } = tally.times;
  return {
    errors: tally.errors,
    commandP95Ms: percentile(command, 95),
    liveP95Ms: percentile(live, 95),
    ...memory.figures(),
    commandP50Ms: percentile(command, 50),
    liveP50Ms: percentile(live, 50),
    queryP95Ms: percentile(query, 95),
    reportP95Ms: percentile(report, 95),
    messageP95Ms: percentile(message, 95),
    commands: command.length,
    messages: message.length,
    requestsPerSecond: sum([command, query, report, presence, message].map(({ length }) => length)) / SECONDS,
    services: services.length,
    inpatients: sum(services.map(({ inpatients }) => inpatients)),
    events: count,
    users: users.length,
    seconds: SECONDS,
  };
}
