import { execFileSync } from 'node:child_process';
import { PRICE_LIST } from '#demo/domain';
import { getMe } from '#identity/contract';
import { uploadFile } from '#intake/contract';
import { addToDay, instantAt } from '#kernel';
import { Teardown } from '#platform/time';
import { REPORT_NAMES, getReport, type Period, type ReportName } from '#reports/contract';
import { linkPrescriber, listPrescriberLinks, uploadPrices } from '#reports/contract';
import { Client } from '#testing/client';
import { wardlight } from '#testing/program';
import { openDemoLog } from './demo-log.js';
import { liveRound } from './live.js';
import { median, percentile, timed } from './method.js';

const ROUNDS = 20;

/** The resident size of a process that is only an api, once it has run every report. */
async function apiMbAfterReports(teardown: Teardown, storage: Record<string, string>, period: Period) {
  const api = wardlight(['start', '--demo', '--role', 'api'], { PORT: '0', ...storage });
  teardown.add(() => api.stop());
  const user = await new Client(await api.ready()).signIn('super');
  for (const name of REPORT_NAMES) await user.call(getReport, { name, ...period });
  const kb = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(api.pid)], { encoding: 'utf8' }));
  await api.stop();
  return kb / 1024;
}

/** So that the reports of cost and prescribers have something to count, though the log was written without. */
async function setUpProgramme(user: Client) {
  await user.call(uploadPrices, {}, { file: PRICE_LIST });
  const name = (await user.call(listPrescriberLinks, {})).prescribers[0]?.name ?? '';
  await user.call(linkPrescriber, { name, userId: (await user.call(getMe, {})).id });
}

/** Each report of a whole year, in turn. A dose is recorded before each round, so no round finds its rows ready. */
async function reportsAt(teardown: Teardown, events: number) {
  const { platform, count, storage } = await openDemoLog(teardown, events);
  const program = wardlight(['start', '--demo'], { PORT: '0', ...storage });
  teardown.add(() => program.stop());
  const anonymous = new Client(await program.ready());
  const user = await anonymous.signIn('super');
  const to = instantAt(Date.now()).slice(0, 10);
  const period = { from: addToDay(to, { years: -1 }), to };
  const run = (name: ReportName) => user.call(getReport, { name, ...period });

  const coldMs = await timed(() => run('antimicrobial-use'));
  await setUpProgramme(user);
  for (const name of REPORT_NAMES) await run(name);
  const times = new Map(REPORT_NAMES.map((name): [ReportName, number[]] => [name, []]));
  const floors = [];
  for (let round = 0; round < ROUNDS; round++) {
    const file = `patient_number,drug,dose,unit,route,given\n1000001,Cefazolin,2,g,IV,${instantAt(Date.now())}`;
    await user.call(uploadFile, { kind: 'administrations', wait: true }, { file });
    for (const [name, own] of times) own.push(await timed(() => run(name)));
    floors.push(
      await timed(() => platform.database.pool.query('select drug_text, count(*) from administrations group by 1')),
    );
  }
  const apiMb = await apiMbAfterReports(teardown, storage, period);
  const p95s = [...times].map(([name, own]) => ({ name, ms: percentile(own, 95) })).sort((a, b) => b.ms - a.ms);
  console.error(`At ${count} events: ${p95s.map(({ name, ms }) => `${name} ${ms.toFixed()}`).join(', ')}`);
  return { anonymous, run, count, coldMs, apiMb, floorMs: median(floors), p95sMs: p95s.map(({ ms }) => ms) };
}

export async function measure(teardown: Teardown) {
  const early = new Teardown();
  const small = await reportsAt(early, 100_000).finally(() => early.run());
  const { anonymous, run, count, coldMs, apiMb, floorMs, p95sMs } = await reportsAt(teardown, 1_000_000);

  const { round } = await liveRound(teardown, anonymous);
  const live = { isOver: false };
  const reporting = async () => {
    for (let turn = 0; !live.isOver; turn++) await run(REPORT_NAMES[turn % REPORT_NAMES.length] ?? 'stays');
  };
  const [liveTimes] = await Promise.all([round().finally(() => (live.isOver = true)), reporting(), reporting()]);

  const [worstP95Ms = NaN, smallWorstP95Ms = NaN] = [p95sMs[0], small.p95sMs[0]];
  return {
    events: count,
    worstP95Ms,
    medianP95Ms: median(p95sMs),
    coldMs,
    floorMs,
    apiMb,
    smallApiMb: small.apiMb,
    memoryGrowth: apiMb / small.apiMb,
    smallWorstP95Ms,
    growth: worstP95Ms / smallWorstP95Ms,
    liveP95Ms: percentile(liveTimes, 95),
  };
}
