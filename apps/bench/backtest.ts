import { replayList } from '#audit/contract';
import { daysBefore, instantAt } from '#kernel';
import { pause, type Teardown } from '#platform/time';
import { BACKTEST_DAYS, getBacktest, startBacktest, type TriedChange } from '#reports/contract';
import { Client } from '#testing/client';
import { wardlight } from '#testing/program';
import { openDemoLog } from './demo-log.js';
import { median, timed } from './method.js';

const LEAST_BEDS = 300;
/** A year of this many events fills a little over 300 beds. */
const EVENTS = 600_000;

const CHANGE: TriedChange = {
  kind: 'tuning',
  rule: { rule: 'reviewDue', isOn: true, weight: 35, thresholds: [{ name: 'hours', value: 24 }] },
};

/** The antimicrobial list, which has the most rules, from the request until its result can be read. */
export async function measure(teardown: Teardown) {
  const { count, storage } = await openDemoLog(teardown, EVENTS);
  const program = wardlight(['start', '--demo'], { PORT: '0', ...storage });
  teardown.add(() => program.stop());
  const user = await new Client(await program.ready()).signIn('super');

  let affected = 0;
  const ms = await timed(async () => {
    const { id } = await user.call(startBacktest, { drugClass: 'antimicrobial', change: CHANGE });
    for (; ; await pause(250)) {
      const { result } = await user.call(getBacktest, { id });
      if (!result) continue;
      if (result.days.length < BACKTEST_DAYS) throw new Error(`Only ${result.days.length} days were replayed.`);
      affected = result.gained.patients + result.sooner.patients;
      return;
    }
  });

  const [inBed, replays] = [[], []] as [number[], number[]];
  for (let back = 5; back < BACKTEST_DAYS; back += 10) {
    const at = daysBefore(instantAt(Date.now()), back);
    inBed.push((await user.call(replayList, { name: 'pharmacy', at })).rows.length);
    replays.push(await timed(() => user.call(replayList, { name: 'ams', at })));
  }
  const beds = median(inBed);
  if (beds < LEAST_BEDS) throw new Error(`The log fills only ${beds} beds. Raise EVENTS.`);
  return { events: count, beds, affected, seconds: ms / 1000, floorSeconds: (BACKTEST_DAYS * median(replays)) / 1000 };
}
