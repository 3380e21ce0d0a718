import { replayList } from '#audit/contract';
import { Dice, LONGEST_STAY_DAYS } from '#demo/domain';
import { DAY_MS, instantAt } from '#kernel';
import type { Teardown } from '#platform/time';
import { Client } from '#testing/client';
import { wardlight } from '#testing/program';
import { DAYS, openDemoLog } from './demo-log.js';
import { median, percentile, timed } from './method.js';

const INSTANTS = 100;

/** A year of a million events fills a little over 500 beds. */
export async function measure(teardown: Teardown) {
  const { count, storage } = await openDemoLog(teardown, 1_000_000);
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
  const anInstant = () => instantAt(nowMs - dice.between(0, ((DAYS - LONGEST_STAY_DAYS) * DAY_MS) / 1000) * 1000);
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
    events: count,
    beds: median(pharmacy.map(({ rows }) => rows)),
    amsRows: median(ams.map(({ rows }) => rows)),
    listP95Ms: Math.max(amsP95Ms, pharmacyP95Ms),
    amsP95Ms,
    pharmacyP95Ms,
    firstMs: first.ms,
    floorMs: median(timesOf(present)),
  };
}
