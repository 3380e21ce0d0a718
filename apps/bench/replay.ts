import { replayList } from '#audit/contract';
import { DAY_MS, Dice, LONGEST_STAY_DAYS } from '#demo/domain';
import { instantAt } from '#kernel';
import type { Teardown } from '#platform/time';
import { Client } from '#testing/client';
import { wardlight } from '#testing/program';
import { EVENTS_PER_STAY, openDemoLog } from './demo-log.js';
import { median, percentile, timed } from './method.js';

const EVENTS = Number(process.env.BENCH_EVENTS ?? 1_000_000);
const INSTANTS = 100;
/** The demo's stays average 9 days, so this fills 500 beds. */
const ADMISSIONS_PER_DAY = 56;

export async function measure(teardown: Teardown) {
  const days = Math.ceil(EVENTS / EVENTS_PER_STAY / ADMISSIONS_PER_DAY);
  if (!(days > LONGEST_STAY_DAYS)) throw new Error('The beds never fill in so short a log. Raise BENCH_EVENTS.');
  const { count, storage } = await openDemoLog(teardown, EVENTS, days);
  const program = wardlight(['start', '--demo'], { PORT: '0', ...storage });
  teardown.add(() => program.stop());
  const auditor = await new Client(await program.ready()).signIn('auditor');

  async function replay(name: 'ams' | 'pharmacy', at?: string) {
    let rows = 0;
    const ms = await timed(async () => {
      const answer = await auditor.send(replayList, { name, at });
      if (!answer.ok) throw new Error(await answer.text());
      rows = ((await answer.json()) as { rows: unknown[] }).rows.length;
    });
    return { ms, rows };
  }

  // The hospital opens empty, so the instants come from after it has filled.
  const [dice, nowMs] = [new Dice(11), Date.now()];
  const anInstant = () => instantAt(nowMs - dice.between(0, ((days - LONGEST_STAY_DAYS) * DAY_MS) / 1000) * 1000);
  const first = await replay('ams', anInstant());
  const [ams, pharmacy, present] = [[], [], []] as [(typeof first)[], (typeof first)[], (typeof first)[]];
  for (let round = 0; round < INSTANTS; round++) {
    ams.push(await replay('ams', anInstant()));
    pharmacy.push(await replay('pharmacy', anInstant()));
    if (round % 10 === 0) present.push(await replay('ams'));
  }
  const timesOf = (replays: (typeof first)[]) => replays.map(({ ms }) => ms);
  const [amsP95Ms, pharmacyP95Ms] = [percentile(timesOf(ams), 95), percentile(timesOf(pharmacy), 95)];
  return {
    ...{ events: count, beds: median(pharmacy.map(({ rows }) => rows)), amsRows: median(ams.map(({ rows }) => rows)) },
    ...{ listP95Ms: Math.max(amsP95Ms, pharmacyP95Ms), amsP95Ms, pharmacyP95Ms },
    ...{ firstMs: first.ms, floorMs: median(timesOf(present)) },
  };
}
