import { chromium } from '@playwright/test';
import pg from 'pg';
import { BACKGROUND, Dice, HOUR_MS, INFECTIONS } from '#demo/domain';
import { uploadFile } from '#intake/contract';
import { instantAt } from '#kernel';
import type { Teardown } from '#platform/time';
import { ALL_WARD_LISTS, getStewardshipSettings, pharmacyList, tuneRule, type WardList } from '#stewardship/contract';
import { CHROMIUM } from '#testing/browser';
import type { Client } from '#testing/client';
import { newDatabase } from '#testing/services';
import { startDemo } from './demo-program.js';
import { median, percentile, timed } from './method.js';

const BEDS = 2000;
const WARM_FETCHES = 40;
const COLD_FETCHES = 5;
const SCROLLED_FRAMES = 300;
const TESTS = {
  Creatinine: [60, 220, 'umol/L'],
  CRP: [5, 200, 'mg/L'],
  WCC: [4, 18, '10^9/L'],
  Platelets: [180, 300, '10^9/L'],
} as const;

/** Every bed is full. Four in ten patients are on an antimicrobial, and each has had bloods on up to four days. */
function hospital() {
  const dice = new Dice(7);
  const ago = (hours: number) => instantAt(Date.now() - hours * HOUR_MS);
  const files = {
    'ward-list': [
      'patient_number,ward,bed,family_name,date_of_birth,sex,admitted,weight_kg,height_cm,allergies,drug,dose,unit,route,frequency,start,indication',
    ],
    results: ['patient_number,test,value,unit,taken'],
    cultures: ['patient_number,collected,specimen,organism,antimicrobial,interpretation'],
  };
  for (let bed = 0; bed < BEDS; bed++) {
    const [number, hours] = [`B${bed}`, dice.between(2, 200)];
    const person = [
      number,
      `Ward ${Math.floor(bed / 30)}`,
      bed % 30,
      'Testcase',
      `${dice.between(1935, 2000)}-03-04`,
      dice.pick(['F', 'M']),
    ];
    person.push(
      ago(hours),
      dice.between(45, 125),
      dice.between(150, 190),
      dice.chance(12) ? 'Penicillin (rash)' : 'NKDA',
    );
    const illness = dice.chance(40) ? dice.pick(INFECTIONS) : undefined;
    const background = BACKGROUND.filter(([percent]) => dice.chance(percent)).map(([, choices]) => dice.pick(choices));
    const orders = [...background, ...(illness?.first ?? [])].map((order) => [
      ...order,
      ago(hours),
      `"${illness?.indication ?? ''}"`,
    ]);
    files['ward-list'].push(
      ...(orders.length > 0 ? orders : [Array<string>(7).fill('')]).map((order) => [...person, ...order].join()),
    );
    for (let back = 1; back < Math.min(hours, 96); back += 24) {
      for (const [test, [least, most, unit]] of Object.entries(TESTS))
        files.results.push([number, test, dice.between(least, most), unit, ago(back)].join());
    }
    files.results.push(
      `${number},Temperature,${dice.between(362, 386) / 10},C,${ago(1)}`,
      `${number},Heart rate,${dice.between(60, 110)},bpm,${ago(1)}`,
    );
    const isolate =
      illness && dice.chance(50) && `${number},${ago(hours)},${dice.pick(['Blood', 'Urine'])},Escherichia coli`;
    if (isolate)
      files.cultures.push(
        ...['CRO', 'CZO', 'GEN', 'MEM'].map((code) => `${isolate},${code},${dice.chance(85) ? 'S' : 'R'}`),
      );
  }
  return files;
}

async function repeated(count: number, work: () => Promise<unknown>, before?: (index: number) => Promise<unknown>) {
  const times: number[] = [];
  while (times.length < count) {
    await before?.(times.length);
    times.push(await timed(work));
  }
  return times;
}

/** The time between frames while the whole pharmacy list scrolls by a row or two a frame. */
async function frameTimes(teardown: Teardown, user: Client): Promise<number[]> {
  const page = await teardown
    .closing(await chromium.launch(CHROMIUM))
    .newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${user.url}/PharmacyWardList`);
  await page.getByRole('button', { name: /^sandbox@demo/ }).click();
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
  for (const [kind, lines] of Object.entries(hospital())) {
    const { rejected } = await user.call(
      uploadFile,
      { kind: kind as 'results', wait: true },
      { file: lines.join('\n') },
    );
    if (rejected.length > 0) throw new Error(`The ${kind} file was refused: ${JSON.stringify(rejected[0])}`);
  }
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
