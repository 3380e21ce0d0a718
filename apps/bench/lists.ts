import { chromium } from '@playwright/test';
import pg from 'pg';
import type { Teardown } from '#platform/time';
import { ALL_WARD_LISTS, getStewardshipSettings, pharmacyList, tuneRule, type WardList } from '#stewardship/contract';
import { CHROMIUM, chooseDemoUser } from '#testing/browser';
import type { Client } from '#testing/client';
import { newDatabase } from '#testing/services';
import { startDemo } from './demo-program.js';
import { fillBeds } from './hospital.js';
import { median, percentile, repeated } from './method.js';

const BEDS = 2000;
const WARM_FETCHES = 40;
const COLD_FETCHES = 5;
const SCROLLED_FRAMES = 300;

/** The time between frames while the whole pharmacy list scrolls by a row or two a frame. */
async function frameTimes(teardown: Teardown, user: Client): Promise<number[]> {
  const page = await teardown
    .closing(await chromium.launch(CHROMIUM))
    .newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${user.url}/PharmacyWardList`);
  await chooseDemoUser(page, 'sandbox');
  await page.getByText('2,000 patients').waitFor();
  return page.evaluate(`(async () => {
    const [grid, times] = [document.querySelector('.grid'), []];
    for (let last = await new Promise(requestAnimationFrame); times.length < ${SCROLLED_FRAMES}; ) {
      grid.scrollTop += 120;
      const now = await new Promise(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    return times;
  })()`);
}

export async function measure(teardown: Teardown) {
  const { postgres, anonymous } = await startDemo(teardown);
  const user = await anonymous.signIn('sandbox');
  await fillBeds(user, BEDS);
  const floor = new pg.Client(await newDatabase(postgres.url));
  await floor.connect();
  teardown.add(() => floor.end());
  const fetchList = async ({ call }: WardList) =>
    (await (await user.send(call, {})).json()) as Record<string, unknown[]>;
  // Any change to the rules empties the cache.
  let weight = 1;
  const chill = async () => {
    await user.call(tuneRule, { rule: 'noIndication', isOn: true, weight: ++weight, thresholds: [] });
    await user.call(getStewardshipSettings);
  };

  const lists = [];
  for (const list of ALL_WARD_LISTS) {
    const rows = Object.values(await fetchList(list)).flat();
    await floor.query('drop table if exists list');
    await floor.query('create table list as select value as row from json_array_elements($1)', [JSON.stringify(rows)]);
    const cold = await repeated(COLD_FETCHES, () => fetchList(list), chill);
    const warm = await repeated(WARM_FETCHES, () => fetchList(list));
    const plain = await repeated(WARM_FETCHES, () => floor.query('select row from list'));
    lists.push({
      list,
      rows: rows.length,
      p95Ms: percentile(warm, 95),
      coldMs: median(cold),
      floorP95Ms: percentile(plain, 95),
    });
  }
  const worst = lists.reduce((a, b) => (b.p95Ms > a.p95Ms ? b : a));
  const frames = await frameTimes(teardown, user);
  return {
    rows: lists.find(({ list }) => list === pharmacyList)?.rows ?? 0,
    p95Ms: worst.p95Ms,
    floorP95Ms: worst.floorP95Ms,
    coldMs: Math.max(...lists.map(({ coldMs }) => coldMs)),
    amsP95Ms: lists[0]?.p95Ms ?? NaN,
    amsColdMs: lists[0]?.coldMs ?? NaN,
    frameP50Ms: median(frames),
    frameP95Ms: percentile(frames, 95),
  };
}
